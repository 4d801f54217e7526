// Streams one feature of many image files, from the workspace where it is known and else from the workers.
// Each batch is stored as it ends, so an interrupted run resumes, and only a few batches are ever in memory.
import { stat } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { Readable } from 'node:stream';
import { chosenImages } from '../../../workspace/chosen-paths.ts';
import {
  imageReader,
  NOT_CHOSEN,
  sameStamp,
  writeImages,
  type FileStamp,
  type SeenImage,
} from '../../../workspace/images.ts';
import { writeIfPossible } from '../../../workspace/settings.ts';
import type { Job } from '../../core/job.ts';
import type { Context } from '../../core/stage.ts';
import { sceneViewOf } from './drawn.ts';
import { prepareModel, type ImageModel } from './model.ts';
import { formatCount } from '../../../../shared/wording.ts';

export type Feature =
  | { kind: 'sift' | 'colours' }
  | { kind: 'thumbnail'; side: number }
  | { kind: 'vector' | 'lastBlockInput'; model: ImageModel };

/** A handler's job shows progress; a stage's context has none to show. */
export type Viewer = Context & Partial<Pick<Job, 'progress'>>;

const LARGEST_BATCH = 8;
const NEVER_FOUND: FileStamp = { bytes: -1, modified: 0 };
const MISSING = 'The file is missing.';
const LABELS: Record<Feature['kind'], string> = {
  thumbnail: 'Making thumbnails',
  sift: 'Finding SIFT features',
  colours: 'Counting colours',
  vector: 'Running the image model',
  lastBlockInput: 'Running the image model',
};

/** Raise it whenever a feature would come out otherwise, or stored ones will be taken for new ones. */
const VERSION = 1;

export const featureKey = (feature: Feature): string =>
  [VERSION, feature.kind, 'model' in feature ? feature.model.id : 'side' in feature ? feature.side : ''].join(
    ':',
  );

export async function stampOf(file: string): Promise<FileStamp | undefined> {
  if (sceneViewOf(file)) return { bytes: 0, modified: 0 };
  const stats = await stat(file).catch(() => undefined);
  return stats?.isFile() ? { bytes: stats.size, modified: Math.floor(stats.mtimeMs) } : undefined;
}

/** Batches shrink toward the end, so that no thread is left to finish a long one alone. */
function* batchesOf(files: string[], threads: number): Generator<string[]> {
  for (let first = 0; first < files.length;) {
    const size = Math.min(LARGEST_BATCH, Math.ceil((files.length - first) / (2 * threads)));
    yield files.slice(first, (first += size));
  }
}

/** Gives each file's feature in order, or nothing for a file that cannot be read or that the user has not chosen. */
export async function* imageFeatures(
  viewer: Viewer,
  feature: Feature,
  files: string[],
): AsyncGenerator<[index: number, value: Uint8Array | undefined]> {
  const { workspace, signal } = viewer;
  const key = featureKey(feature);
  const readImage = imageReader(workspace, key);
  const chosen = chosenImages(workspace, files);
  const mayRead = (file: string): boolean => chosen.has(file) || sceneViewOf(file) !== undefined;
  let prepared: Promise<void> | undefined;

  async function featuresOf(batch: string[]): Promise<(Uint8Array | undefined)[]> {
    const stamps = await Promise.all(batch.map((file) => (mayRead(file) ? stampOf(file) : undefined)));
    signal.throwIfAborted();
    const fresh: SeenImage[] = [];
    const missing: SeenImage[] = [];
    const images = batch.map((file, at): { value?: Uint8Array } => {
      const [known, stamp] = [readImage(file), stamps[at]];
      // What is stored still serves when the file is away, as on an unplugged disk.
      if (known?.value && (!stamp || sameStamp(known, stamp))) return { value: known.value };
      const { bytes, modified } = stamp ?? known ?? NEVER_FOUND;
      const problem = stamp ? undefined : mayRead(file) ? MISSING : NOT_CHOSEN;
      const image: SeenImage = { file, bytes, modified, problem };
      if (stamp) fresh.push(image);
      else if (known?.problem !== problem) missing.push(image);
      return image;
    });
    if (fresh.length > 0) {
      if ('model' in feature) await (prepared ??= prepareModel(viewer, feature.model));
      const outcomes = await viewer.work('vision', 'extract', {
        feature,
        files: fresh.map(({ file }) => file),
      });
      outcomes.forEach((outcome, at) => Object.assign(fresh[at], outcome));
    }
    const seen = [...fresh, ...missing];
    if (seen.length > 0 && workspace.open)
      writeIfPossible(workspace, () => writeImages(workspace, key, seen));
    return images.map(({ value }) => value);
  }

  const threads = Math.min(availableParallelism(), 8);
  const batches = Readable.from(batchesOf(files, threads));
  let index = 0;
  for await (const values of batches.map(featuresOf, { concurrency: threads + 1 })) {
    for (const value of values) yield [index++, value];
    viewer.progress?.(
      `${LABELS[feature.kind]}: ${formatCount(index)} of ${formatCount(files.length)}`,
      index / files.length,
    );
  }
}
