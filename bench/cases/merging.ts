// Quality, not speed: precision and recall of merging against ν_t, for each descriptor. ν_v is chosen
// on Div150Cred's 15 western landmarks, and scored on its 15 eastern ones and on Paris6k.
import { globSync } from 'node:fs';
import type { Engine } from '../../src/main/engine/engine.ts';
import { mergeCountsStage } from '../../src/main/engine/experiments/reproduce/atcf/merging.ts';
import { readTable } from '../../src/main/import/table/table.ts';
import { meanInterval } from '../../src/main/methods/evaluate/statistics.ts';
import { sum } from '../../src/main/methods/math/lists.ts';
import { Random } from '../../src/main/methods/math/random.ts';
import { mergeScore, type MergeCounts } from '../../src/main/methods/places/merge-score.ts';
import { listCities } from '../../src/main/workspace/cities.ts';
import { addCorpus, type NewPhoto } from '../../src/main/workspace/write-photos.ts';
import { defaultParams, type Params } from '../../src/shared/parameters/index.ts';
import { openEngine } from '../../test/support/engine.ts';
import { data, timed, type Result } from '../harness.ts';
import { inventedCity, parisPhotos, SMALL_CLUSTERS, type LandmarkPhoto } from '../invented-city.ts';
import { modelWeights, smallPhotos } from '../photo-files.ts';

const LAYOUTS = 10;
const CLUSTERS_EACH = 5;
const NU_T = [0, 1, 2, 4, 8, 20, 50];
const NU_V = [0, 1, 2, 3, 5, 7.5, 10, 15, 20, 30, 50, 100];

async function landmarkHalves(): Promise<LandmarkPhoto[][]> {
  const places = await readTable(data('landmarks/landmarks.csv'), { label: [], lon: [] });
  const westToEast = places.rows
    .sort((a, b) => a.degrees('lon')! - b.degrees('lon')!)
    .map((row) => row.text('label'));
  const { rows } = await readTable(data('landmarks/photos.csv.gz'), {
    id: ['photo_id'],
    user: ['user_id'],
    label: [],
    tags: [],
    lat: [],
    lon: [],
  });
  const photos = rows.map((row) => ({
    id: row.text('id'),
    user: row.text('user'),
    label: row.text('label'),
    tags: row.text('tags').split(' '),
    lat: row.degrees('lat'),
    lon: row.degrees('lon'),
  }));
  return [westToEast.slice(0, 15), westToEast.slice(15)].map((half) =>
    photos.filter(({ label }) => half.includes(label)),
  );
}

const layouts = (name: string, photos: LandmarkPhoto[]): NewPhoto[] =>
  Array.from({ length: LAYOUTS }, (_, layout) =>
    inventedCity(`${name} ${layout}`, photos, CLUSTERS_EACH, new Random(layout, name)),
  ).flat();

function countsIn(engine: Engine, name: string, settings: Partial<Params>): Promise<MergeCounts[]> {
  const params = { ...defaultParams, ...SMALL_CLUSTERS, ...settings };
  const cities = listCities(engine.workspace).filter((city) => city.name.startsWith(name));
  return engine.run((job) =>
    Array.fromAsync(cities, (city) => job.get(mergeCountsStage(job.workspace, city, params))),
  );
}

const f1Of = (counts: MergeCounts[]): number =>
  (2 * sum(counts.map(({ correct }) => correct))) / sum(counts.map(({ merged, same }) => merged + same));

/** Pooled over layouts, with a 95% bootstrap interval over them. */
function shown(counts: MergeCounts[], score: 'precision' | 'recall'): string {
  const pooled = mergeScore(counts)[score]?.toFixed(3) ?? '–';
  const weights = counts.map(({ merged, same }) => (score === 'precision' ? merged : same));
  if (counts.length === 1 || sum(weights) === 0) return pooled;
  const { low, high } = meanInterval(
    counts.map(({ correct }, at) => correct / (weights[at] || 1)),
    { weights },
  );
  return `${pooled} (${low.toFixed(3)}–${high.toFixed(3)})`;
}

const entriesOf = async <Key, Value>(keys: Key[], valueOf: (key: Key) => Promise<Value>) =>
  Object.fromEntries(await Array.fromAsync(keys, async (key) => [key, await valueOf(key)]));

async function measure(engine: Engine): Promise<object> {
  const [west, east] = await landmarkHalves();
  const real = east.map((photo) => ({ ...photo, city: 'real' }));
  const photos = [
    ...layouts('west', west),
    ...layouts('east', east),
    ...layouts('paris', parisPhotos(smallPhotos(250))),
    ...real,
  ];
  addCorpus(engine.workspace, 'Landmarks', { photos });
  await engine.call('photos.importVectors', { files: globSync(`${data('landmarks/descriptors')}/*`).sort() });

  const curves = async (name: string, descriptors: Params['descriptor'][]) => {
    const scores = async (settings: Partial<Params>) => {
      const counts = await countsIn(engine, name, settings);
      return `precision ${shown(counts, 'precision')}, recall ${shown(counts, 'recall')}`;
    };
    return entriesOf(descriptors, (descriptor) => entriesOf(NU_T, (nuT) => scores({ descriptor, nuT })));
  };
  return {
    f1ByNuVOnWesternLandmarks: await entriesOf(['tags', 'imported'] as Params['descriptor'][], (descriptor) =>
      entriesOf(NU_V, async (nuV) => f1Of(await countsIn(engine, 'west', { descriptor, nuV }))),
    ),
    nuV: defaultParams.nuV,
    parisAtInventedPositions: await curves('paris', ['sift', 'resnet']),
    easternAtInventedPositions: await curves('east', ['tags', 'imported']),
    easternAtRealPositions: await curves('real', ['tags', 'imported']),
  };
}

export default async function (): Promise<Result> {
  modelWeights();
  const engine = openEngine();
  const { seconds, value } = await timed(() => measure(engine)).finally(() => engine.close());
  return { timings: { cicerone: seconds }, ...value };
}
