import { randomUUID } from 'node:crypto';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { Lists } from '../../methods/math/lists.ts';
import { Random } from '../../methods/math/random.ts';
import type { SparseRows } from '../../methods/text/tf-idf.ts';
import { trainDayNight, type DayNightClassifier } from '../../methods/vision/day-night.ts';
import { wordHistograms } from '../../methods/vision/histograms.ts';
import { resnetGraph } from '../../methods/vision/resnet-graph.ts';
import { readResnet, type Bottleneck } from '../../methods/vision/resnet-weights.ts';
import { growTree, wordsOf, type VocabularyTree } from '../../methods/vision/vocabulary-tree.ts';
import type { VectorTable } from '../../workspace/imported-vectors.ts';
import type { Control } from '../control.ts';

export { extract } from '../vision/extract.ts';

export function buildResnet({ weights, file }: { weights: string; file: string }): void {
  const draft = `${file}.${randomUUID()}`;
  writeFileSync(draft, resnetGraph(readResnet(readFileSync(weights))));
  renameSync(draft, file);
}

export const lastBlock = (weights: string): Bottleneck => readResnet(readFileSync(weights)).blocks.at(-1)!;

export const vectorTable = async (file: string, control: Control): Promise<VectorTable> =>
  (await import('../vision/vector-table.ts')).readVectorTable(file, control);

export const vocabulary = (
  { descriptors, words, seed }: { descriptors: Uint8Array; words: number; seed: number },
  control: Control,
): VocabularyTree => growTree(descriptors, words, new Random(seed, 'vocabulary'), control.checkpoint);

export const nameWords = ({ tree, photos }: { tree: VocabularyTree; photos: Uint8Array[] }): Uint16Array[] =>
  wordsOf(tree, photos);

export const histograms = ({
  photos,
  groups,
  words,
}: {
  photos: Uint16Array[];
  groups: Lists;
  words: number;
}): SparseRows => wordHistograms(photos, groups, words);

export const dayNight = (
  { day, night }: Record<'day' | 'night', Float32Array[]>,
  control: Control,
): DayNightClassifier => trainDayNight(day, night, control.checkpoint);
