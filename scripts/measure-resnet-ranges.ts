// Makes resources/resnet-ranges.bin: how high each channel of ResNet-50's quantised blocks goes, and its mean.
// node scripts/measure-resnet-ranges.ts DATA/nepal DATA/day-night/images/train DATA/tagged-photos
import { mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { resourceFile } from '../src/main/engine/core/locations.ts';
import { labelledImages } from '../src/main/engine/corpus/vision/day-night.ts';
import { centreCropOf } from '../src/main/engine/corpus/vision/decode.ts';
import { drawnPicture } from '../src/main/engine/corpus/vision/drawn.ts';
import { requireResnetWeights } from '../src/main/engine/corpus/vision/model.ts';
import { openNetwork } from '../src/main/engine/corpus/vision/network.ts';
import { OnnxGraph } from '../src/main/methods/vision/onnx-graph.ts';
import { floatBlock, floatBlocks, QUANTISED, stemOf } from '../src/main/methods/vision/resnet-graph.ts';
import { readResnet } from '../src/main/methods/vision/resnet-weights.ts';

const EVERY = 5;
const DRAWINGS = 12;

const resnet = readResnet(readFileSync(requireResnetWeights()));
const graph = new OnnxGraph();
let tensor = floatBlocks(graph, stemOf(graph, resnet), resnet.blocks.slice(0, QUANTISED[0]));
const pooled: string[] = [];
const isHighest: boolean[] = [];
for (const block of resnet.blocks.slice(...QUANTISED)) {
  const { inputs, output } = floatBlock(graph, tensor, block);
  [block.reduce, block.spatial, block.expand].forEach((layer, index) => {
    for (const pool of ['GlobalMaxPool', 'GlobalAveragePool']) {
      pooled.push(graph.node(pool, [inputs[index]]));
      isHighest.push(...Array(layer.inputs).fill(pool === 'GlobalMaxPool'));
    }
  });
  tensor = output;
}
graph.output('ranges', graph.node('Concat', pooled, { axis: 1 }));

const photos = (await labelledImages(process.argv.slice(2))).filter((_, index) => index % EVERY === 0);
const drawings = Array.from({ length: DRAWINGS }, (_, view) =>
  drawnPicture({ scene: `${view}`, view, night: view % 3 === 0 }),
);
const files = [...photos.map(({ file }) => file), ...drawings];
using folder = mkdtempDisposableSync(join(tmpdir(), 'cicerone-'));
writeFileSync(join(folder.path, 'ranges.onnx'), graph.finish());
const network = await openNetwork(join(folder.path, 'ranges.onnx'));
const ranges = new Float32Array(isHighest.length);
for (const file of files) {
  (await network.run(await centreCropOf(file, 224, 224))).forEach((value, at) => {
    ranges[at] = isHighest[at] ? Math.max(ranges[at], value) : ranges[at] + value / files.length;
  });
}
writeFileSync(resourceFile('resnet-ranges.bin'), new Float16Array(ranges));
console.log(`Measured on ${files.length} pictures.`);
