// From photos to a gallery: describes them as each selector needs, and runs it.
import { hash } from 'node:crypto';
import { serialize } from 'node:v8';
import type { Params } from '../../../../shared/parameters/index.ts';
import type { Selector } from '../../../../shared/selectors.ts';
import { sum } from '../../../methods/math/lists.ts';
import {
  denseRows,
  takeRows,
  type Album,
  type Candidate,
  type Rows,
} from '../../../methods/selection/album.ts';
import { tfIdf } from '../../../methods/text/tf-idf.ts';
import { words } from '../../../methods/text/words.ts';
import { visionRevision } from '../../../workspace/images.ts';
import type { Spot } from '../../../workspace/spots.ts';
import type { Job } from '../../core/job.ts';
import { deepFeatures } from '../matching/features.ts';
import { stage, type Stage, type Context } from '../../core/stage.ts';
import { hasImageModel, imageModel } from '../../corpus/vision/model.ts';
import {
  hasImportedVectors,
  imageVectors,
  importedVectors,
  type Vectors,
} from '../../corpus/vision/vectors.ts';
import { visualWords } from '../../corpus/vision/words.ts';
import { orLack } from './or-lack.ts';

export type PoolPhoto = Candidate & { sourceId: string; file: string | null };

/** The photos of one attraction or POI. */
export interface Pool<Photo extends PoolPhoto = PoolPhoto> {
  name: string;
  photos: Photo[];
  spot?: Spot;
}

/** `source` is what a note calls it. `usable` are the photos that have a row, in order. */
type Looks = Rows & { source: string; usable: number[] };

const VISUAL_WORDS = 'SIFT visual words';
/** Photos × words. The rows are dense, and every selector copies them. */
const MOST_CELLS = 2 ** 24;

const withFiles = (photos: PoolPhoto[]): number[] => [...photos.keys()].filter((photo) => photos[photo].file);

async function wordVectors(context: Context, files: string[], params: Params): Promise<Vectors> {
  const rows = await visualWords(context, files, { ...params, most: Math.floor(MOST_CELLS / files.length) });
  return {
    ...denseRows(rows),
    found: Uint8Array.from(files, (_, at) => Number(rows.start[at + 1] > rows.start[at])),
  };
}

/** The best description at hand: imported vectors if they cover as many photos as pixels do, else the image model's, else visual words. */
async function describe(context: Context, photos: PoolPhoto[], params: Params): Promise<Looks> {
  const { workspace } = context;
  const keep = (vectors: Vectors, source: string, places: number[]): Looks => {
    const rows = [...places.keys()].filter((row) => vectors.found[row]);
    return { ...takeRows(vectors, rows), source, usable: rows.map((row) => places[row]) };
  };
  const pictured = withFiles(photos);
  if (hasImportedVectors(workspace)) {
    const imported = keep(
      await importedVectors(
        workspace,
        photos.map(({ sourceId }) => sourceId),
      ),
      'imported descriptors',
      [...photos.keys()],
    );
    if (imported.usable.length >= pictured.length) return imported;
  }
  const files = pictured.map((photo) => photos[photo].file!);
  if (files.length === 0) return { width: 0, values: new Float32Array(), source: 'nothing', usable: [] };
  return hasImageModel(workspace)
    ? keep(await imageVectors(context, files), `${imageModel(workspace).name} features`, pictured)
    : keep(await wordVectors(context, files, params), VISUAL_WORDS, pictured);
}

function poolStage<Result>(
  job: Job,
  { name, photos }: Pool,
  params: Params,
  part: string,
  compute: (context: Context) => Promise<Result>,
): Stage<Result> {
  const { workspace } = job;
  return stage({
    name: 'pool',
    params,
    inputs: {},
    scope: [
      part,
      photos.map(({ sourceId, file }) => [sourceId, file]),
      visionRevision(workspace),
      hasImageModel(workspace),
      params.words,
      params.seed,
    ],
    label: `Looking at the photos of ${name}`,
    compute: (_inputs, _params, context) => compute(context),
  });
}

export interface Described<Photo> {
  /** Those of the pool that could be described. The album has the same. */
  photos: Photo[];
  album: Album;
  /** What the method saw of the pictures. */
  source: string;
}

export async function albumFor<Photo extends PoolPhoto>(
  job: Job,
  pool: Pool<Photo>,
  method: Selector,
  params: Params,
): Promise<Described<Photo>> {
  const looks = await job.get(
    poolStage(job, pool, params, 'looks', (context) => describe(context, pool.photos, params)),
  );
  const photos = looks.usable.map((photo) => pool.photos[photo]);
  const candidates = photos.map(({ text, author, level, rank, lat, lon, time }) => ({
    text,
    author,
    level,
    rank,
    lat,
    lon,
    time,
  }));
  const described = (rows: Partial<Album>, source = looks.source): Described<Photo> => ({
    photos,
    source,
    album: { name: pool.name, photos: candidates, ...rows },
  });
  if (photos.length === 0 || method === 'order') return described({}, 'nothing');
  if (method === 'coverage') return described({ looks });
  if (method === 'photorank' || method === 'crowdrank') {
    const deep =
      pool.spot &&
      params.rankOn === 'network' &&
      (await orLack(deepFeatures(job, params, pool.spot, photos), job));
    if (deep && !('lacks' in deep)) return described({ deep }, deep.source);
    const text = denseRows(tfIdf(photos.map((photo) => words(photo.text))));
    return described(
      { deep: { visual: looks, text } },
      `${looks.source} and TF-IDF${deep ? ', since this spot cannot train the CNN-RNN' : ''}`,
    );
  }
  if (withFiles(photos).length < photos.length) return described({ visualWords: looks });
  const files = photos.map(({ file }) => file!);
  const bags = await job.get(
    poolStage(job, pool, params, 'words', (context) => wordVectors(context, files, params)),
  );
  // Files that have gone missing have no words, and would all look alike.
  const areMostSeen = 2 * sum(bags.found) > files.length;
  return areMostSeen ? described({ visualWords: bags }, VISUAL_WORDS) : described({ visualWords: looks });
}

/** Albums come from many stages and from none, so results on them are cached by what they hold. */
export const contentKey = (value: unknown): string => hash('sha1', serialize(value));

/** `places` are the chosen photos' among `photos`. */
export async function chooseGallery<Photo extends PoolPhoto>(
  job: Job,
  pool: Pool<Photo>,
  method: Selector,
  params: Params,
): Promise<Omit<Described<Photo>, 'album'> & { chosen: Photo[]; places: number[] }> {
  const { album, photos, source } = await albumFor(job, pool, method, params);
  const { seed } = params;
  const gallery = stage({
    name: 'gallery',
    params,
    inputs: {},
    scope: [method, seed, contentKey(album)],
    compute: (_inputs, own, { work }) =>
      work('selection', 'select', { method, album, settings: { ...own, seed } }),
  });
  const places = photos.length > 0 ? await job.get(gallery) : [];
  return { photos, source, places, chosen: places.map((photo) => photos[photo]) };
}
