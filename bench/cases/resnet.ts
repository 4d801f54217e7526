// From JPEG to ResNet-50 vector on one thread, against ONNX Runtime in Python with Pillow. The peer runs the
// network in float32, and also our own graph, whose middle blocks have 8 bits where the processor has VNNI.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { resnet } from '../../src/main/engine/corpus/vision/model.ts';
import { buildResnet } from '../../src/main/engine/corpus/vision/model-files.ts';
import { resnetGraph } from '../../src/main/methods/vision/resnet-graph.ts';
import { readResnet } from '../../src/main/methods/vision/resnet-weights.ts';
import { scratchFolder } from '../../test/support/scratch.ts';
import { assertClose, cpuClock, timed, versus, type Result } from '../harness.ts';
import { python } from '../peers.ts';
import { largeCopies, modelWeights, smallPhotos } from '../photo-files.ts';
import { cosine, vectorsOf } from '../resnet-vectors.ts';

const repeats = 3;

type Runs = Record<string, { seconds: number; vectors: number[][] }>;

async function race(files: string[], models: Record<string, string>): Promise<Result> {
  const ours = await timed(() => vectorsOf(files), repeats, cpuClock);
  const { output, versions } = python<Runs>('onnx_resnet.py', {
    needs: ['onnxruntime', 'pillow', 'numpy'],
    input: { models, files, repeats },
  });
  const runs = Object.entries(output);
  const leastCosine = Math.min(
    ...runs.flatMap(([, { vectors }]) => vectors.map((vector, photo) => cosine(vector, ours.value[photo]))),
  );
  // Each side decodes and resizes in its own way.
  assertClose('the least cosine', leastCosine, 1, 0.05);
  return {
    ...versus(ours.seconds, Object.fromEntries(runs.map(([name, { seconds }]) => [name, seconds]))),
    peers: versions,
    photos: files.length,
    leastCosine,
  };
}

export default async function (): Promise<Result> {
  const weights = modelWeights();
  const [own, float] = [resnet().file, join(scratchFolder(), 'float32.onnx')];
  await buildResnet({ weights, file: own });
  writeFileSync(float, resnetGraph(readResnet(readFileSync(weights))));
  const models = { 'onnxruntime, float32': float, 'onnxruntime, our graph': own };
  return {
    ...(await race(smallPhotos(20), models)),
    ourPrecision: statSync(own).size < statSync(float).size ? 'float32 with 8-bit middle blocks' : 'float32',
    twelveMegapixel: await race(await largeCopies(smallPhotos(10)), models),
  };
}
