import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { prepareModel, resnet, resnetWeightsFile } from '../../src/main/engine/corpus/vision/model.ts';
import { openNetwork } from '../../src/main/engine/corpus/vision/network.ts';
import { imageVectors, lastBlockInputs } from '../../src/main/engine/corpus/vision/vectors.ts';
import { dot } from '../../src/main/methods/math/vectors.ts';
import { resnetGraph } from '../../src/main/methods/vision/resnet-graph.ts';
import { readResnet } from '../../src/main/methods/vision/resnet-weights.ts';
import pytorch from '../fixtures/resnet.json' with { type: 'json' };
import { dataPath, noData } from '../support/data.ts';
import { openEngine } from '../support/engine.ts';
import { noModel } from '../support/model.ts';
import { scratchFolder } from '../support/scratch.ts';
import { seededPixels } from './pictures.ts';

describe.skipIf(noModel)('ResNet-50 with its real weights', () => {
  const engine = openEngine();
  afterAll(() => engine.close());
  const featuresBy = async (file) => (await openNetwork(file)).run(seededPixels(1));

  test('the graph that ships has a cosine of 0.999 with PyTorch', async () => {
    await engine.run((job) => prepareModel(job, resnet()));
    const [ours, theirs] = [await featuresBy(resnet().file), pytorch.features];
    expect(dot(ours, theirs) / Math.sqrt(dot(ours, ours) * dot(theirs, theirs))).toBeGreaterThan(0.999);
  });

  test('the graph for processors that cannot multiply bytes gives PyTorch’s values', async () => {
    const file = join(scratchFolder(), 'float.onnx');
    writeFileSync(file, resnetGraph(readResnet(readFileSync(resnetWeightsFile()))));
    const gaps = (await featuresBy(file)).map((value, at) => Math.abs(value - pytorch.features[at]));
    expect(Math.max(...gaps)).toBeLessThan(1e-3);
  });

  test('a photo gives 2,048 features, and 7 × 7 of as many to the last block', async () => {
    const files = ['drawn:0/day/mill', '/no/such.jpg'];
    const { width, found } = await engine.run((job) => imageVectors(job, files));
    const inputs = await engine.run((job) => lastBlockInputs(job, files));
    expect([width, ...found, ...inputs.map((input) => input?.length)]).toEqual([
      2048,
      1,
      0,
      49 * 2048,
      undefined,
    ]);
  });

  test.skipIf(noData)(
    'the shipped classifier tells day from night in photos that it has not seen',
    async () => {
      const { labelled, correct } = await engine.call('photos.dayNight', {
        paths: [dataPath('day-night/images/val')],
      });
      expect(labelled).toBe(200);
      expect(correct).toBeGreaterThanOrEqual(186);
    },
  );
});
