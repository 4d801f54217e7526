// Tables III and IV: a city's POIs, and which of them plain mean shift misses.
import type { Poi } from '../../../../../shared/api/places.ts';
import { poisTable } from '../../../../../shared/figures/places.ts';
import type { ReproduceItem } from '../item.ts';
import { likeThePaper, requireMining, requirePois } from './needs.ts';
import { PUBLISHED_PARIS, publishedTable } from './published.ts';

const missedOf = (pois: Poi[]): Poi[] => pois.filter(({ missedByPlain }) => missedByPlain);
const fiveMostVisited = (pois: Poi[]): Poi[] => pois.toSorted((a, b) => b.visitors - a.visitors).slice(0, 5);

export const table3: ReproduceItem = {
  id: 'table-3',
  paper: 'atcf',
  label: 'Table III',
  title: 'Famous and lesser POIs',
  about:
    'The paper lists five famous POIs of Paris, and five lesser ones that plain mean shift at 0.001° misses.',
  async build(job, params) {
    const cities = await requireMining(job, params);
    const city = likeThePaper(cities, 'Paris');
    const lists = await Promise.all(
      cities.map(({ key }) => job.call('places.list', { params, city: key, comparePlain: true })),
    );
    const all = lists.flatMap((list) => list.pois);
    const { pois, notes } = lists[cities.indexOf(city)];
    const chosen = [
      ...fiveMostVisited(pois.filter(({ missedByPlain }) => !missedByPlain)),
      ...fiveMostVisited(missedOf(pois)),
    ];
    return {
      shown: [
        poisTable({ pois: chosen, notes: ['Up to five of each kind, the most visited first.', ...notes] }),
        publishedTable(
          'Table III',
          ['Name', 'Latitude', 'Longitude', 'Plain mean shift'],
          PUBLISHED_PARIS,
          'Spellings, and the last latitude’s lost digit, are corrected.',
        ),
      ],
      claims: [
        {
          claim: 'Coarse-to-fine mining finds POIs that plain mean shift misses.',
          verdict: missedOf(all).length > 0 ? 'holds' : 'fails',
          evidence: `Plain mean shift misses ${missedOf(pois).length} of ${pois.length} POIs in ${city.name}, and ${missedOf(all).length} of ${all.length} in all cities together.`,
        },
      ],
    };
  },
};

export const table4: ReproduceItem = {
  id: 'table-4',
  paper: 'atcf',
  label: 'Table IV',
  title: 'All of a city’s POIs',
  about: 'The paper lists the 37 POIs that it mined in New York.',
  async build(job, params) {
    const { isVisitLog, key } = likeThePaper(await requirePois(job, params), 'New York');
    const comparePlain = !isVisitLog;
    return {
      shown: [poisTable(await job.call('places.list', { params, city: key, comparePlain }))],
      claims: [],
    };
  },
};
