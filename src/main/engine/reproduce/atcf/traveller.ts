// Table VI and Figure 13: one traveller's lists and photos.
import type { Cell } from '../../../../shared/figure.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { studyNotes } from '../../../../shared/study-notes.ts';
import { scorer } from '../../../methods/evaluate/measures.ts';
import { listAt } from '../../../methods/math/lists.ts';
import { readPhotoFile } from '../../../workspace/merge-truth.ts';
import type { Job } from '../../job.ts';
import { photoPoisStage } from '../../stages/histories.ts';
import { photosStage } from '../../stages/photos.ts';
import { poiTagsStage } from '../../stages/places.ts';
import { designStage, requireQueries } from '../../stages/scores.ts';
import { openStudy, type Study } from '../../stages/study.ts';
import { comparisonStage } from '../../statistics/compare.ts';
import { ownEntrants } from '../../statistics/entrants.ts';
import { beatsClaim, type ReproduceItem } from '../item.ts';
import { largestPair, paperMethods, requireMining } from './needs.ts';
import { PUBLISHED_TRAVELLER, publishedTable } from './published.ts';

const COLUMNS = ['Method', 'Its list (* visited)', 'Hits', 'AP (Eq. 12)'];

interface Traveller {
  study: Study;
  query: number;
  user: string;
  visited: number[];
}

/** In the largest pair, the first who visited nearest to the paper's ten POIs. Scores play no part in the choice. */
async function chooseTraveller(job: Job, params: Params): Promise<Traveller> {
  const study = await openStudy(job, params, await largestPair(job, params));
  requireQueries(await job.get(designStage(study)));
  const [{ users, asking, truth }] = await job.get(study.queries);
  const off = (query: number): number =>
    Math.abs(listAt(truth, query).length - PUBLISHED_TRAVELLER.visited.length);
  const query = [...asking.keys()].reduce((best, each) => (off(each) < off(best) ? each : best));
  return { study, query, user: users[asking[query]], visited: [...listAt(truth, query)] };
}

function listRows(visited: number[], lists: [string, number[]][], nameOf: (poi: number) => string): Cell[][] {
  const rows = lists.map(([method, whole]) => {
    const list = whole.slice(0, visited.length);
    const hits = Int32Array.from(list.flatMap((poi, rank) => (visited.includes(poi) ? [rank] : [])));
    const named = list.map((poi, rank) => nameOf(poi) + (hits.includes(rank) ? '*' : ''));
    return [method, named.join(', '), hits.length, scorer('map')(hits, hits.length, visited.length)];
  });
  return [['Visited', visited.map(nameOf).join(', '), null, null], ...rows];
}

export const table6: ReproduceItem = {
  id: 'table-6',
  paper: 'atcf',
  label: 'Table VI',
  title: 'One traveller’s recommendations',
  about:
    'The paper shows one user who went from London to New York and visited ten POIs there. ATCF finds eight of them, and PO three.',
  async build(job, params) {
    const { study, query, user, visited } = await chooseTraveller(job, params);
    const [{ source, target }] = study.pairs;
    const entrants = ownEntrants(study, await paperMethods(job, params));
    const { names } = await job.get(poiTagsStage(target, params));
    const lists = await Promise.all(
      entrants.map(async ({ style, rankings }): Promise<[string, number[]]> => [
        style.label,
        [...listAt((await job.get(rankings))[0], query)],
      ]),
    );
    const ends = [entrants[0], entrants.at(-1)!];
    const [popular, personal] = ends.map(({ style }) => style.label);
    const comparison = await job.get(comparisonStage(study, ends, 'map'));
    return {
      shown: [
        {
          title: `Lists for ${user} in ${target.name}`,
          columns: COLUMNS,
          rows: listRows(visited, lists, (poi) => names[poi]),
          notes: studyNotes(params, { source: source.name, target: target.name }),
        },
        publishedTable(
          'Table VI',
          COLUMNS,
          listRows(PUBLISHED_TRAVELLER.visited, Object.entries(PUBLISHED_TRAVELLER.lists), String),
          'Hits and AP are computed from its lists.',
        ),
      ],
      claims: [
        beatsClaim(
          `Personal lists beat the general one (tested on all who went from ${source.name} to ${target.name}).`,
          comparison,
          personal,
          [popular],
        ),
      ],
      reasons: [
        'This traveller was chosen only for having visited about ten POIs. One list is an anecdote, and a traveller can be found to favour almost any method, so the claim is tested on the whole pair.',
      ],
    };
  },
};

export const figure13: ReproduceItem = {
  id: 'figure-13',
  paper: 'atcf',
  label: 'Figure 13',
  title: 'That traveller’s photos and tags',
  about: 'Four photos from the first city. Tags such as these are all that ATCF knows of the traveller.',
  async build(job, params) {
    await requireMining(job, params);
    const { study, user } = await chooseTraveller(job, params);
    const [{ source }] = study.pairs;
    const [photos, poiOf, { names }] = await Promise.all([
      job.get(photosStage(source, params)),
      job.get(photoPoisStage(source, params)),
      job.get(poiTagsStage(source, params)),
    ]);
    const own = [...photos.user.keys()].filter((photo) => photos.users[photos.user[photo]] === user);
    const chosen = [...Map.groupBy(own, (photo) => poiOf[photo])]
      .sort(([a, some], [b, others]) => Number(a < 0) - Number(b < 0) || others.length - some.length)
      .slice(0, 4)
      .map(([poi, [photo, ...more]]) => ({
        place: names[poi] ?? 'No POI',
        count: more.length + 1,
        tags: Array.from(listAt(photos.tags, photo), (tag) => photos.tagNames[tag]).join(', '),
        file: readPhotoFile(job.workspace, photos.row[photo]),
      }));
    const pictured = chosen.filter(({ file }) => file);
    const images = await job.call('photos.thumbnails', {
      files: pictured.map(({ file }) => file!),
      size: 'small',
    });
    const gallery = pictured.flatMap(({ tags }, at) =>
      images[at] ? [{ image: images[at], caption: tags }] : [],
    );
    const title = `Photos by ${user} in ${source.name}`;
    const notes = [
      `One from each of the places that they photographed most, of ${own.length} photos in all.`,
      ...(gallery.length > 0 ? [] : ['The corpus has no pixels for them.']),
    ];
    return {
      shown: [
        {
          title,
          columns: ['POI', 'Photos there', 'Tags of one'],
          rows: chosen.map(({ place, count, tags }) => [place, count, tags]),
          notes,
        },
      ],
      galleries: gallery.length > 0 ? [{ title, photos: gallery }] : [],
      claims: [],
    };
  },
};
