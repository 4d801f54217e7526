import type { Lists } from '../../../methods/math/lists.ts';
import { Random } from '../../../methods/math/random.ts';
import type { SparseRows } from '../../../methods/text/tf-idf.ts';
import { trainDayNight, type DayNightClassifier } from '../../../methods/vision/day-night.ts';
import { centredRows, unitRows, wordHistograms } from '../../../methods/vision/histograms.ts';
import {
  growTree,
  split,
  trunkOf,
  wordsOf,
  type Branch,
  type VocabularyTree,
} from '../../../methods/vision/vocabulary-tree.ts';
import type { VectorTable } from '../../../workspace/imported-vectors.ts';
import type { Control } from '../../core/control.ts';
import { textSource } from '../../../import/table/source.ts';

export { extract } from './extract.ts';
export { buildResnet, copyResnet, lastBlock, tryModel } from './model-files.ts';

export const vectorTable = async (
  { file, encoding }: { file: string; encoding?: string },
  control: Control,
): Promise<VectorTable> =>
  (await import('./vector-table.ts')).readVectorTable(textSource(file, encoding), control);

interface Sample {
  descriptors: Uint8Array;
  words: number;
  seed: number;
}

export function vocabulary({ descriptors, words, seed }: Sample, control: Control): VocabularyTree {
  const random = new Random(seed, 'vocabulary');
  return growTree(descriptors, trunkOf(descriptors, words, random), random, control.checkpoint);
}

/** The first level of a vocabulary, whose branches can then grow side by side. */
export function vocabularyTop({ descriptors, words, seed }: Sample): ReturnType<typeof split> {
  const random = new Random(seed, 'vocabulary');
  return split(descriptors, trunkOf(descriptors, words, random), random);
}

export const vocabularyBranch = (
  { descriptors, seed, child, ...branch }: Sample & Branch & { child: number },
  control: Control,
): VocabularyTree => growTree(descriptors, branch, new Random(seed, 'vocabulary', child), control.checkpoint);

export const nameWords = ({ tree, photos }: { tree: VocabularyTree; photos: Uint8Array[] }): Uint16Array[] =>
  wordsOf(tree, photos);

interface Bags {
  photos: Uint16Array[];
  groups: Lists;
  words: number;
}

export const photoHistograms = ({ photos, groups, words }: Bags): SparseRows =>
  unitRows(wordHistograms(photos, groups, words), words);

export const clusterHistograms = ({ photos, groups, words }: Bags): SparseRows =>
  centredRows(wordHistograms(photos, groups, words), words);

export const dayNight = (
  { photos, isNight }: { photos: Float32Array[]; isNight: boolean[] },
  control: Control,
): DayNightClassifier => trainDayNight(photos, isNight, control.checkpoint);
