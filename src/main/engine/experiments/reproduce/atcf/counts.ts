// Table I and Figures 5 and 6: how much data there is.
import type { PairCensus } from '../../../../../shared/api/corpus.ts';
import { UserError } from '../../../../../shared/errors.ts';
import { PALETTE, type Cell, type SeriesFigure } from '../../../../../shared/figure.ts';
import type { Params } from '../../../../../shared/parameters/index.ts';
import { formatCount } from '../../../../../shared/wording.ts';
import { sum } from '../../../../methods/math/lists.ts';
import type { Job } from '../../../core/job.ts';
import { usersStage } from '../../../corpus/places/histories.ts';
import { poisStage } from '../../../corpus/places/mining.ts';
import type { ReproduceItem } from '../item.ts';
import { requireCities, requirePairs } from './needs.ts';
import { PUBLISHED_CITIES, publishedTable } from './published.ts';
import { miningNotes } from '../../../corpus/trial-notes.ts';

const COLUMNS = ['City', 'Users', 'POIs', 'Photos'];
const MOST_BARS = 40;

const withTotal = (rows: [string, ...number[]][]): Cell[][] => [
  ...rows,
  ['Total', ...[1, 2, 3].map((column) => sum(rows.map((row) => row[column] as number)))],
];

export const table1: ReproduceItem = {
  id: 'table-1',
  paper: 'atcf',
  label: 'Table I',
  title: 'Users, POIs and photos in each city',
  about: 'The paper mines POIs in nine cities, from Flickr photos that have both tags and a position.',
  async build(job, params) {
    const cities = requireCities(job).sort((a, b) => a.name.localeCompare(b.name, 'en'));
    const rows = await Promise.all(
      cities.map(async (city): Promise<[string, ...number[]]> => {
        const [{ photos }, pois] = await Promise.all([
          job.get(usersStage(city, params)),
          job.get(poisStage(city, params)),
        ]);
        return [city.name, photos.filter(Boolean).length, pois.lat.length, sum(photos)];
      }),
    );
    const notes = [
      'Only the photos that experiments use. A user counts once in each city.',
      ...miningNotes(params, cities),
    ];
    return {
      shown: [
        { title: 'This corpus', columns: COLUMNS, rows: withTotal(rows), notes },
        publishedTable('Table I', COLUMNS, withTotal(PUBLISHED_CITIES), 'Its text says 307 POIs.'),
      ],
      claims: [],
    };
  },
};

async function cityGroups(job: Job, params: Params): Promise<PairCensus[]> {
  const { pairs, pairRule } = await job.call('corpus.summary', { params });
  if (pairs.length === 0) throw new UserError(`It has no pair of cities. ${pairRule}`);
  return pairs;
}

function groupFigure(
  groups: PairCensus[],
  title: string,
  bars: { name: string; colour: string; y: number[] }[],
): SeriesFigure {
  const x = groups.slice(0, MOST_BARS).map(({ cities }) => cities.join(' – '));
  return {
    kind: 'stacked',
    title: `${title} in each pair of cities`,
    x: { title: 'Pair of cities' },
    y: { title },
    series: bars.map(({ y, ...bar }) => ({ ...bar, x, y: y.slice(0, MOST_BARS) })),
    notes: groups.length > MOST_BARS ? [`The ${MOST_BARS} largest of ${groups.length} pairs.`] : [],
  };
}

export const figure5: ReproduceItem = {
  id: 'figure-5',
  paper: 'atcf',
  label: 'Figure 5',
  title: 'Users in each pair of cities',
  about:
    'Methods are tested on users who photographed two cities. The paper keeps 23 pairs, each used in both directions, and 1,156 users.',
  async build(job, params) {
    const groups = await cityGroups(job, params);
    const y = groups.map(({ users }) => users);
    const pairs = await requirePairs(job, params);
    const travellers = formatCount(new Set(pairs.flatMap(({ users }) => users)).size);
    return {
      shown: [groupFigure(groups, 'Users', [{ name: 'Users', colour: PALETTE.blue, y }])],
      claims: [],
      reasons: [
        `This corpus has ${groups.length} such ${groups.length > 1 ? 'pairs' : 'pair'}, of ${formatCount(y.at(-1)!)} to ${formatCount(y[0])} users each, and ${travellers} distinct users among them. A pair’s users are the only ones who can be each other’s neighbours.`,
      ],
    };
  },
};

export const figure6: ReproduceItem = {
  id: 'figure-6',
  paper: 'atcf',
  label: 'Figure 6',
  title: 'Photos in each pair of cities',
  about: 'The photos that a pair’s users took in each of its two cities.',
  async build(job, params) {
    const groups = await cityGroups(job, params);
    const bars = [
      { name: 'First city', colour: PALETTE.blue, y: groups.map(({ photos }) => photos[0]) },
      { name: 'Second city', colour: PALETTE.vermilion, y: groups.map(({ photos }) => photos[1]) },
    ];
    return { shown: [groupFigure(groups, 'Photos', bars)], claims: [] };
  },
};
