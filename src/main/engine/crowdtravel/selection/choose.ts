// From photos to a gallery: describes them as each selector needs, and runs it.
import { hash } from 'node:crypto';
import { serialize } from 'node:v8';
import type { Params } from '../../../../shared/parameters/index.ts';
import { type Selector, SELECTORS } from '../../../../shared/selectors.ts';
import { sum } from '../../../methods/math/lists.ts';
import {
  denseRows,
  takeRows,
  type DescribedAlbum,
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
import { hasImageModel } from '../../corpus/vision/model.ts';
import { imageVectors, importedVectors, type Vectors } from '../../corpus/vision/vectors.ts';
import { visualWords } from '../../corpus/vision/words.ts';
import { catchUserError } from '../../core/catch-user-error.ts';
import { bestDescriptor, descriptorName, type Pictured } from '../../corpus/vision/descriptor-choice.ts';

export type AlbumPhoto = Candidate & Pictured;

/** The photos of one attraction or POI. */
export interface Album<Photo extends AlbumPhoto = AlbumPhoto> {
  name: string;
  photos: Photo[];
  spot?: Spot;
}

/** `source` is what a note calls it. `usable` are the photos that have a row, in order. */
type Descriptors = Rows & { source: string; usable: number[] };

/** Photos × words. The rows are dense, and every selector copies them. */
const MOST_CELLS = 2 ** 24;

const withFiles = (photos: AlbumPhoto[]): number[] =>
  [...photos.keys()].filter((photo) => photos[photo].file);

async function wordVectors(context: Context, files: string[], params: Params): Promise<Vectors> {
  const rows = await visualWords(context, files, { ...params, most: Math.floor(MOST_CELLS / files.length) });
  return {
    ...denseRows(rows),
    found: Uint8Array.from(files, (_, at) => Number(rows.start[at + 1] > rows.start[at])),
  };
}

async function describe(context: Context, photos: AlbumPhoto[], params: Params): Promise<Descriptors> {
  const { workspace } = context;
  const best = bestDescriptor(workspace, photos);
  if (!best) return { width: 0, values: new Float32Array(), source: 'nothing', usable: [] };
  const asked = best === 'imported' ? [...photos.keys()] : withFiles(photos);
  const files = asked.map((photo) => photos[photo].file!);
  const vectors = await {
    imported: () =>
      importedVectors(
        workspace,
        photos.map(({ sourceId }) => sourceId),
      ),
    resnet: () => imageVectors(context, files),
    sift: () => wordVectors(context, files, params),
  }[best]();
  const rows = [...asked.keys()].filter((row) => vectors.found[row]);
  return {
    ...takeRows(vectors, rows),
    source: descriptorName(workspace, best),
    usable: rows.map((row) => asked[row]),
  };
}

function albumStage<Result>(
  job: Job,
  { name, photos }: Album,
  params: Params,
  part: string,
  compute: (context: Context) => Promise<Result>,
): Stage<Result> {
  const { workspace } = job;
  return stage({
    name: 'album',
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
  /** Those that could be described, in the order of `album`. */
  photos: Photo[];
  album: DescribedAlbum;
  /** What the method saw of the pictures. */
  source: string;
}

export async function describeAlbum<Photo extends AlbumPhoto>(
  job: Job,
  album: Album<Photo>,
  method: Selector,
  params: Params,
): Promise<Described<Photo>> {
  const descriptors = await job.get(
    albumStage(job, album, params, 'descriptors', (context) => describe(context, album.photos, params)),
  );
  const photos = descriptors.usable.map((photo) => album.photos[photo]);
  const candidates = photos.map(({ text, author, level, rank, lat, lon, time }) => ({
    text,
    author,
    level,
    rank,
    lat,
    lon,
    time,
  }));
  const described = (rows: Partial<DescribedAlbum>, source = descriptors.source): Described<Photo> => ({
    photos,
    source,
    album: { name: album.name, photos: candidates, ...rows },
  });
  const { needs } = SELECTORS[method];
  if (photos.length === 0 || !needs) return described({}, 'nothing');
  if (needs === 'descriptors') return described({ descriptors });
  if (needs === 'deep') {
    const deep =
      album.spot &&
      params.rankOn === 'network' &&
      (await catchUserError(deepFeatures(job, params, album.spot, photos), job));
    if (deep && !('lacks' in deep)) return described({ deep }, deep.source);
    const text = denseRows(tfIdf(photos.map((photo) => words(photo.text))));
    return described(
      { deep: { visual: descriptors, text } },
      `${descriptors.source} and TF-IDF${deep ? ', since this spot cannot train the CNN-RNN' : ''}`,
    );
  }
  if (withFiles(photos).length < photos.length) return described({ visualWords: descriptors });
  const files = photos.map(({ file }) => file!);
  const bags = await job.get(
    albumStage(job, album, params, 'words', (context) => wordVectors(context, files, params)),
  );
  // Files that have gone missing have no words, and would all look alike.
  const areMostSeen = 2 * sum(bags.found) > files.length;
  return areMostSeen
    ? described({ visualWords: bags }, descriptorName(job.workspace, 'sift'))
    : described({ visualWords: descriptors });
}

/** An album is no stage's result and has no key, so what is computed from it is cached by a hash of its content. */
export const contentKey = (value: unknown): string => hash('sha1', serialize(value));

/** `places` are the chosen photos' among `photos`. */
export async function chooseGallery<Photo extends AlbumPhoto>(
  job: Job,
  album: Album<Photo>,
  method: Selector,
  params: Params,
): Promise<Omit<Described<Photo>, 'album'> & { chosen: Photo[]; places: number[] }> {
  const { album: described, photos, source } = await describeAlbum(job, album, method, params);
  const { seed } = params;
  const gallery = stage({
    name: 'gallery',
    params,
    inputs: {},
    scope: [method, seed, contentKey(described)],
    compute: (_inputs, own, { work }) =>
      work('selection', 'select', { method, album: described, settings: { ...own, seed } }),
  });
  const places = photos.length > 0 ? await job.get(gallery) : [];
  return { photos, source, places, chosen: places.map((photo) => photos[photo]) };
}
