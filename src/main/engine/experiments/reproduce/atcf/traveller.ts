// Table VI and Figure 13: one traveller's lists and photos.
import type { Table } from '../../../../../shared/figure.ts';
import { HIT_MARK, listsTable, photosTable } from '../../../../../shared/figures/traveller.ts';
import { scorer } from '../../../../methods/evaluate/measures.ts';
import { openTrial } from '../../../recommend/trial.ts';
import { comparisonStage } from '../../statistics/compare.ts';
import { comparedRecommenders } from '../../statistics/compared-methods.ts';
import { beatsClaim, type ReproduceItem } from '../item.ts';
import { largestPair, paperMethods, requireMining } from './needs.ts';
import { PUBLISHED_TRAVELLER, publishedTable } from './published.ts';

function publishedLists(): Table {
  const { visited, lists } = PUBLISHED_TRAVELLER;
  const rankings = Object.values(lists);
  const hits = rankings.map((list) =>
    Int32Array.from(list.keys()).filter((rank) => visited.includes(list[rank])),
  );
  const rows = [
    ...visited.map((_, rank) => [
      String(rank + 1),
      ...rankings.map((list, at) => `${hits[at].includes(rank) ? `${HIT_MARK} ` : ''}POI ${list[rank]}`),
    ]),
    ['Hits', ...hits.map(({ length }) => `${length} of ${visited.length}`)],
    ['AP@10', ...hits.map((ranks) => scorer('map@10')(ranks, ranks.length, visited.length).toFixed(4))],
  ];
  return publishedTable(
    'Table VI',
    ['Rank', ...Object.keys(lists)],
    rows,
    'AP@10 is Eq. 12, computed from its lists.',
  );
}

export const table6: ReproduceItem = {
  id: 'table-6',
  paper: 'atcf',
  label: 'Table VI',
  title: 'One traveller’s recommendations',
  about:
    'The paper shows one user who went from London to New York and visited ten POIs there. ATCF finds eight of them, and PO three.',
  async build(job, params) {
    const [pair, methods] = [await largestPair(job, params), await paperMethods(job, params)];
    const traveller = await job.call('traveller.recommend', {
      params,
      methods,
      from: pair.source,
      city: pair.target,
    });
    const trial = await openTrial(job, params, { pair });
    const rivals = comparedRecommenders(trial, ['po', methods.at(-1)!]);
    const [popular, personal] = rivals.map(({ style }) => style.label);
    const comparison = await job.get(comparisonStage(trial, rivals, 'map'));
    return {
      shown: [listsTable(traveller), publishedLists()],
      claims: [
        beatsClaim(
          `From ${traveller.from} to ${traveller.city}, personal lists beat the general one.`,
          comparison,
          personal,
          [popular],
        ),
      ],
      reasons: [
        'This traveller was chosen by the length of their trip alone. One list is an anecdote, and a traveller can be found to favour almost any method, so the claim is tested on all who made this journey.',
      ],
    };
  },
};

export const figure13: ReproduceItem = {
  id: 'figure-13',
  paper: 'atcf',
  label: 'Figure 13',
  title: 'That traveller’s photos and tags',
  about: 'Photos from the first city. Tags such as these are all that ATCF knows of the traveller.',
  async build(job, params) {
    await requireMining(job, params);
    const { source, target } = await largestPair(job, params);
    const traveller = await job.call('traveller.recommend', {
      params,
      methods: ['po'],
      from: source,
      city: target,
    });
    const table = photosTable(traveller);
    const pictured = traveller.past.photos.filter(({ file }) => file);
    const images = await job.call('photos.thumbnails', {
      files: pictured.map(({ file }) => file!),
      size: 'small',
    });
    const photos = pictured.flatMap(({ tags }, at) =>
      images[at] ? [{ image: images[at], caption: tags.join(', ') }] : [],
    );
    if (photos.length === 0)
      return {
        shown: [{ ...table, notes: [...table.notes, 'The corpus has no pixels for them.'] }],
        claims: [],
      };
    return { shown: [table], galleries: [{ title: table.title, photos }], claims: [] };
  },
};
