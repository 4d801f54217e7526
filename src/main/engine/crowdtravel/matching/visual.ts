// What the classifiers see of a photo: imported vectors, an image model's, or a bag of SIFT words.
import { hash } from 'node:crypto';
import { param, UserError, worded } from '../../../../shared/errors.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { Random } from '../../../methods/math/random.ts';
import type { VocabularyTree } from '../../../methods/vision/vocabulary-tree.ts';
import { listVectorParts } from '../../../workspace/imported-vectors.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import { sceneViewOf } from '../../corpus/vision/drawn.ts';
import { imageFeatures, type Viewer } from '../../corpus/vision/features.ts';
import { imageModel, resnet } from '../../corpus/vision/model.ts';
import { eachImageVector, eachImportedVector } from '../../corpus/vision/vectors.ts';
import { inSharedMemory } from '../../core/shared-memory.ts';
import {
  bestDescriptor,
  descriptorName,
  type ImageDescriptor,
  type Pictured,
} from '../../corpus/vision/descriptor-choice.ts';

export interface VisualSource {
  kind: ImageDescriptor;
  name: string;
  /** Vectors made under another id mean something else. */
  id: string;
  /** For SIFT, once it has been learnt. */
  tree?: VocabularyTree;
}

/** Few enough to be dense, as classifiers of small sets want them. */
const VISUAL_WORDS = 512;
const SAMPLED_PHOTOS = 200;
/** Each photo's input to ResNet's last block takes 200 KB of memory. */
const MOST_TUNED = 5000;

export function sourceOf(workspace: Workspace, kind: VisualSource['kind']): VisualSource {
  const ids = {
    sift: 'sift',
    imported: hash('sha1', JSON.stringify(listVectorParts(workspace))),
    resnet: imageModel(workspace).id,
  };
  return { kind, name: descriptorName(workspace, kind), id: ids[kind] };
}

export function chooseSource(
  workspace: Workspace,
  photos: Pictured[],
  { visualInput, fineTune }: Params,
): VisualSource {
  const kind = visualInput === 'auto' && fineTune > 0 ? 'resnet' : visualInput;
  const source = sourceOf(workspace, kind === 'auto' ? bestKind(workspace, photos) : kind);
  if (source.kind !== 'imported' && !photos.some(({ file }) => file))
    throw new UserError(`The labelled photos have no image files, which ${source.name} need.`);
  if (fineTune > 0 && source.id !== resnet().id)
    throw new UserError(
      worded`Only ResNet-50 can be fine-tuned. Set ${param('visualInput')} to resnet, or ${param('fineTune')} to 0.`,
    );
  if (fineTune > 0 && photos.length > MOST_TUNED)
    throw new UserError(
      `Fine-tuning takes up to ${MOST_TUNED} labelled photos, and there are ${photos.length}.`,
    );
  return source;
}

function bestKind(workspace: Workspace, photos: Pictured[]): VisualSource['kind'] {
  const best = bestDescriptor(workspace, photos);
  if (!best)
    throw new UserError(
      'The labelled photos have no images and no vectors. Import albums with their files, or add vectors in the Photos view or with "cicerone photos vectors FILE".',
    );
  // The model has seen nothing like the demo's drawings.
  return best === 'resnet' && photos.every(({ file }) => !file || sceneViewOf(file)) ? 'sift' : best;
}

/** The source, with what it must learn from the training photos. */
export async function learnSource(
  viewer: Viewer,
  source: VisualSource,
  photos: Pictured[],
  seed: number,
): Promise<VisualSource> {
  if (source.kind !== 'sift') return source;
  const files = new Random(seed, 'visual words').shuffle(photos.flatMap(({ file }) => file ?? []));
  const sample: Uint8Array[] = [];
  for await (const [, found] of imageFeatures(viewer, { kind: 'sift' }, files.slice(0, SAMPLED_PHOTOS)))
    if (found) sample.push(found);
  const input = { descriptors: Buffer.concat(sample), words: VISUAL_WORDS, seed };
  return { ...source, tree: await viewer.work('vision', 'vocabulary', input) };
}

/** Each file's share of each visual word. A photo with no features, such as a blank wall, has none. */
async function* eachBag(
  viewer: Viewer,
  files: string[],
  tree: VocabularyTree,
): AsyncGenerator<[number, Float32Array]> {
  for await (const [index, descriptors] of imageFeatures(viewer, { kind: 'sift' }, files)) {
    if (!descriptors) continue;
    const [words] = await viewer.work('vision', 'nameWords', { tree, photos: [descriptors] });
    const shares = new Float32Array(tree.words);
    for (const word of words) shares[word] += 1 / words.length;
    yield [index, shares];
  }
}

/** Nothing for a photo that has no vector, or no image that can be read. */
export async function vectorsOf(
  viewer: Viewer,
  { kind, tree }: VisualSource,
  photos: Pictured[],
): Promise<(Float32Array | undefined)[]> {
  const asked = [...photos.keys()].filter((photo) => kind === 'imported' || photos[photo].file);
  const files = asked.map((photo) => photos[photo].file!);
  const stream =
    kind === 'imported'
      ? eachImportedVector(
          viewer.workspace,
          photos.map(({ sourceId }) => sourceId),
        )
      : tree
        ? eachBag(viewer, files, tree)
        : eachImageVector(viewer, files);
  const vectors = photos.map((): Float32Array | undefined => undefined);
  for await (const [index, vector] of stream) vectors[asked[index]] = vector;
  return inSharedMemory(vectors);
}
