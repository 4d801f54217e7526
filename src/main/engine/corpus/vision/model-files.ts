// On a worker: checking, copying and building the files of image models.
import { createHash, hash } from 'node:crypto';
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../../../shared/errors.ts';
import { writeOut } from '../../../export/write.ts';
import { fileSource } from '../../../import/table/source.ts';
import { OnnxGraph } from '../../../methods/vision/onnx-graph.ts';
import { unpackRanges } from '../../../methods/vision/quantise.ts';
import { QUANTISED, resnetGraph } from '../../../methods/vision/resnet-graph.ts';
import { readResnet, type Bottleneck } from '../../../methods/vision/resnet-weights.ts';
import { resourceFile } from '../../core/locations.ts';
import { RESNET_SHA256 } from './model.ts';
import { loadRuntime, openNetwork } from './network.ts';

const RESNET_BYTES = 102_482_854;

function checkedWeights(file: string): Uint8Array {
  const bytes = fileSource(file).size === RESNET_BYTES ? readFileSync(file) : undefined;
  if (bytes && hash('sha256', bytes) === RESNET_SHA256) return bytes;
  throw new UserError(`${file} is not the model.safetensors of microsoft/resnet-50: its hash differs.`);
}

export async function copyResnet({ from, file }: { from: string; file: string }): Promise<void> {
  const isFolder = statSync(from, { throwIfNoEntry: false })?.isDirectory();
  await writeOut(file, checkedWeights(isFolder ? join(from, 'model.safetensors') : from));
}

/** Without VNNI, an x86 processor adds products of bytes in 16 bits, which overflow. */
async function multipliesBytesExactly(): Promise<boolean> {
  const { InferenceSession, Tensor } = await loadRuntime();
  const graph = new OnnxGraph();
  const one = graph.constant(Float32Array.of(1));
  const counts = graph.node('QuantizeLinear', [graph.input('counts', [16, 64]), one]);
  const weights = graph.constant(new Int8Array(64 * 64).fill(127), [64, 64]);
  graph.output('sums', graph.node('MatMulIntegerToFloat@com.microsoft', [counts, weights, one, one]));
  const session = await InferenceSession.create(graph.finish(), { intraOpNumThreads: 1 });
  const { sums } = await session.run({ counts: new Tensor(new Float32Array(16 * 64).fill(255), [16, 64]) });
  return sums.data[0] === 64 * 255 * 127;
}

export async function buildResnet({ weights, file }: { weights: string; file: string }): Promise<void> {
  const resnet = readResnet(checkedWeights(weights));
  const packed = new Float16Array(new Uint8Array(readFileSync(resourceFile('resnet-ranges.bin'))).buffer);
  const ranges = (await multipliesBytesExactly())
    ? unpackRanges(packed, resnet.blocks.slice(...QUANTISED))
    : undefined;
  await writeOut(file, resnetGraph(resnet, ranges));
}

export const lastBlock = (weights: string): Bottleneck => readResnet(checkedWeights(weights)).blocks.at(-1)!;

/** Gives the file's hash if it turns a grey picture into numbers. */
export async function tryModel(file: string): Promise<string> {
  const { width, height, run } = await openNetwork(fileSource(file).path!);
  const features = await run(new Uint8Array(3 * width * height).fill(128));
  if (features.length < 2 || !features.every(Number.isFinite))
    throw new UserError(`${file} gives no vector of features for a picture.`);
  return (await createReadStream(file).pipe(createHash('sha1').setEncoding('hex')).toArray()).join('');
}
