import { randomUUID } from 'node:crypto';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { resnetGraph } from '../../methods/vision/resnet-graph.ts';
import { readResnet, type Bottleneck } from '../../methods/vision/resnet-weights.ts';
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
