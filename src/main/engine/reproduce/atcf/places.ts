// Tables III and IV: a city's POIs, and which of them plain mean shift misses.
import type { Cell } from '../../../../shared/figure.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { miningNote } from '../../../../shared/study-notes.ts';
import { sum } from '../../../methods/math/lists.ts';
import { nearestCentreOfEach } from '../../../methods/places/nearest.ts';
import type { City } from '../../../workspace/cities.ts';
import type { Job } from '../../job.ts';
import { historiesStage } from '../../stages/histories.ts';
import { clustersStage, poisStage, poiTagsStage } from '../../stages/places.ts';
import type { ReproduceItem } from '../item.ts';
import { likeThePaper, requireMining, requirePois } from './needs.ts';
import { PUBLISHED_PARIS, publishedTable } from './published.ts';

const PLAIN_BANDWIDTH = 0.001;
const COLUMNS = ['POI', 'Latitude', 'Longitude', 'Plain mean shift'];
const HOW_MISSED = `Each cluster of plain mean shift at ${PLAIN_BANDWIDTH}° stands for the POI nearest to it; the other POIs are missed.`;

interface Mined {
  /** From the most visited to the least. */
  pois: { missed: boolean; row: Cell[] }[];
  /** The plain clusters that have none of our clusters within their own bandwidth. */
  onlyPlain: number;
}

async function minedIn(job: Job, city: City, params: Params): Promise<Mined> {
  const [{ lat, lon, poiOfCluster }, clusters, plain, { names }, { visitors }] = await Promise.all([
    job.get(poisStage(city, params)),
    job.get(clustersStage(city, params)),
    job.get(clustersStage(city, { ...params, bandwidth: PLAIN_BANDWIDTH })),
    job.get(poiTagsStage(city, params)),
    job.get(historiesStage(city, params)),
  ]);
  const { centre, distance } = nearestCentreOfEach(plain, clusters);
  const near = centre.filter((_, at) => distance[at] <= PLAIN_BANDWIDTH);
  const found = new Set(near.map((cluster) => poiOfCluster[cluster]));
  const mark = (poi: number): Cell => (clusters.listed ? null : found.has(poi) ? 'found' : 'missed');
  return {
    pois: [...names.keys()]
      .sort((a, b) => visitors[b] - visitors[a])
      .map((poi) => ({
        missed: !found.has(poi),
        row: [names[poi], lat[poi], lon[poi], mark(poi), visitors[poi]],
      })),
    onlyPlain: centre.length - near.length,
  };
}

export const table3: ReproduceItem = {
  id: 'table-3',
  paper: 'atcf',
  label: 'Table III',
  title: 'Famous and lesser POIs',
  about:
    'The paper lists five famous POIs of Paris, and five lesser ones that only its small bandwidth finds.',
  async build(job, params) {
    const cities = await requireMining(job, params);
    const city = likeThePaper(cities, 'Paris');
    const mined = await Promise.all(cities.map((each) => minedIn(job, each, params)));
    const all = mined.flatMap((each) => each.pois);
    const allMissed = all.filter((poi) => poi.missed).length;
    const { pois } = mined[cities.indexOf(city)];
    const missed = pois.filter((poi) => poi.missed);
    const rows = [...pois.filter((poi) => !poi.missed).slice(0, 5), ...missed.slice(0, 5)].map(
      ({ row }) => row,
    );
    return {
      shown: [
        {
          title: `POIs in ${city.name}`,
          columns: [...COLUMNS, 'Visitors'],
          rows,
          notes: ['The five most visited of each kind.', HOW_MISSED, miningNote(params)],
        },
        publishedTable(
          'Table III',
          COLUMNS,
          PUBLISHED_PARIS,
          'Spellings, and the last latitude’s lost digit, are corrected.',
        ),
      ],
      claims: [
        {
          claim: 'Coarse-to-fine mining finds POIs that plain mean shift misses.',
          verdict: allMissed > 0 ? 'holds' : 'fails',
          evidence: `In ${city.name}, plain mean shift misses ${missed.length} of ${pois.length} POIs, and in all cities together ${allMissed} of ${all.length}. The other way round, it finds ${sum(mined.map(({ onlyPlain }) => onlyPlain))} places that coarse-to-fine mining misses.`,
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
    const city = likeThePaper(await requirePois(job, params), 'New York');
    const { pois } = await minedIn(job, city, params);
    const rows = pois.map(({ row }) => row);
    return {
      shown: [
        {
          title: `The ${rows.length} POIs in ${city.name}`,
          columns: [...COLUMNS, 'Visitors'],
          rows,
          notes: [HOW_MISSED, miningNote(params)],
        },
      ],
      claims: [],
    };
  },
};
