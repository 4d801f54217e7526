// Bags of visual words. Descriptors stream by twice: once to be sampled for the vocabulary, once to be named.
import type { ParamsOf } from '../../../../shared/parameters/index.ts';
import { MOST_WORDS } from '../../../../shared/parameters/vision.ts';
import { packLists, type Lists } from '../../../methods/math/lists.ts';
import { Random } from '../../../methods/math/random.ts';
import type { SparseRows } from '../../../methods/text/tf-idf.ts';
import { DESCRIPTOR_WIDTH } from '../../../methods/vision/sift.ts';
import { graft, type VocabularyTree } from '../../../methods/vision/vocabulary-tree.ts';
import { imageFeatures, type Viewer } from './features.ts';
import { Numbering } from '../../../methods/math/numbering.ts';

/** `most` bounds a vocabulary that is sized to the photos. */
export type WordParams = ParamsOf<'visualWords'> & { seed: number; most?: number };

const DESCRIPTORS_A_WORD = 16;
const MOST_SAMPLED = 8 * MOST_WORDS;
const BATCH = 200;

async function vocabularyOf(
  viewer: Viewer,
  files: string[],
  { words, seed, most = MOST_WORDS }: WordParams,
): Promise<VocabularyTree> {
  const random = new Random(seed, 'vocabulary sample');
  // Reservoir sampling. The system gives a buffer its pages only as they are written.
  const sample = new Uint8Array(new SharedArrayBuffer(MOST_SAMPLED * DESCRIPTOR_WIDTH));
  let seen = 0;
  for await (const [, descriptors = new Uint8Array()] of imageFeatures(viewer, { kind: 'sift' }, files)) {
    for (let at = 0; at < descriptors.length; at += DESCRIPTOR_WIDTH) {
      const slot = seen++ < MOST_SAMPLED ? seen - 1 : random.below(seen);
      if (slot < MOST_SAMPLED)
        sample.set(descriptors.subarray(at, at + DESCRIPTOR_WIDTH), slot * DESCRIPTOR_WIDTH);
    }
  }
  const input = {
    descriptors: sample.subarray(0, seen * DESCRIPTOR_WIDTH),
    words: words || Math.min(1 + Math.floor(seen / DESCRIPTORS_A_WORD), most, MOST_WORDS),
    seed,
  };
  const top = await viewer.work('vision', 'vocabularyTop', input);
  if (!top) return viewer.work('vision', 'vocabulary', input);
  let grown = 0;
  const trees = top.branches.map(async (branch, child) => {
    const tree = await viewer.work('vision', 'vocabularyBranch', { ...input, ...branch, child });
    viewer.progress?.('Learning visual words', (grown += branch.words) / input.words);
    return tree;
  });
  return graft(top.centres, await Promise.all(trees));
}

/** The words in each file, from a vocabulary learnt on these files. */
export async function bagsOfWords(
  viewer: Viewer,
  files: string[],
  params: WordParams,
): Promise<{ photos: Uint16Array[]; words: number }> {
  const tree = await vocabularyOf(viewer, files, params);
  const photos: Uint16Array[] = [];
  let batch: Uint8Array[] = [];
  for await (const [index, descriptors] of imageFeatures(viewer, { kind: 'sift' }, files)) {
    if (batch.push(descriptors ?? new Uint8Array()) < BATCH && index < files.length - 1) continue;
    photos.push(...(await viewer.work('vision', 'nameWords', { tree, photos: batch })));
    batch = [];
  }
  return { photos, words: tree.words };
}

/** The distinct files, and each group's members as indices among them. */
export function distinctFiles(groups: string[][]): { files: string[]; groups: Lists } {
  const files = new Numbering(groups.flat());
  return {
    files: files.names,
    groups: packLists(groups.map((group) => group.map((file) => files.get(file)!))),
  };
}

/** One unit TF-IDF row a file, in a vocabulary learnt from these files. An unreadable file's row is empty. */
export async function visualWords(
  viewer: Viewer,
  photoFiles: string[],
  params: WordParams,
): Promise<SparseRows> {
  const { files, groups } = distinctFiles(photoFiles.map((file) => [file]));
  return viewer.work('vision', 'photoHistograms', { ...(await bagsOfWords(viewer, files, params)), groups });
}
