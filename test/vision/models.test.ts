import { once } from 'node:events';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { resnetWeightsFile } from '../../src/main/engine/corpus/vision/model.ts';
import { imageVectors } from '../../src/main/engine/corpus/vision/vectors.ts';
import { OnnxGraph } from '../../src/main/methods/vision/onnx-graph.ts';
import { chooseImages } from '../../src/main/workspace/chosen-paths.ts';
import { openEngine } from '../support/engine.ts';
import { noModel } from '../support/model.ts';
import { scratchFolder } from '../support/scratch.ts';
import { picture, savePicture } from './pictures.ts';

const installed = noModel ? '' : dirname(resnetWeightsFile());
let engine, folder;
beforeEach(() => {
  folder = scratchFolder();
  vi.stubEnv('CICERONE_MODELS', join(folder, 'models'));
  engine = openEngine(undefined, 1);
});
afterEach(() => (vi.unstubAllEnvs(), engine.close()));

function vectorsOf(...files) {
  chooseImages(engine.workspace, files);
  return engine.run((job) => imageVectors(job, files));
}
const isPresent = async () => (await engine.call('photos.status', {})).model.isPresent;

/** A model whose feature map is its input, so that its features are the mean of each colour. */
function colourModel(shape) {
  const graph = new OnnxGraph();
  graph.output('map', graph.input('image', shape));
  const file = join(folder, `${shape.join('x')}.onnx`);
  writeFileSync(file, graph.finish());
  return file;
}

test('with no model it says how to get one, and gives nothing in its place', async () => {
  await expect(vectorsOf('drawn:0/day/mill')).rejects.toThrow(/not installed.*photos model --download/);
});

test('weights with another hash are refused, from a server or a folder', async () => {
  const server = createServer((_request, response) => response.end('other weights')).listen(0, '127.0.0.1');
  await once(server, 'listening');
  vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${server.address().port}`);
  await expect(engine.call('photos.installModel', {}).finally(() => server.close())).rejects.toThrow(/hash/);
  await expect(engine.call('photos.installModel', { from: folder })).rejects.toThrow(
    /no file .*model.safetensors/,
  );
  writeFileSync(join(folder, 'model.safetensors'), 'other weights');
  await expect(engine.call('photos.installModel', { from: folder })).rejects.toThrow(/hash/);
  expect(readdirSync(dirname(resnetWeightsFile()))).toEqual([]);
  expect(await isPresent()).toBe(false);
});

test.skipIf(noModel)('ResNet-50 installs from a folder', async () => {
  await engine.call('photos.installModel', { from: installed });
  expect(await isPresent()).toBe(true);
  expect((await vectorsOf('drawn:0/day/mill')).width).toBe(2048);
});

test.for([[[1, 3, 32, 48]], [[1, 32, 48, 3]]])(
  'an own model of shape %j gets ImageNet’s normalisation',
  async ([shape]) => {
    const file = join(folder, 'red.png');
    await picture('mill').linear([0, 0, 0], [255, 0, 0]).toFile(file);
    await engine.call('photos.chooseModel', { file: colourModel(shape) });
    const expected = [(1 - 0.485) / 0.229, -0.456 / 0.224, -0.406 / 0.225];
    expect([...(await vectorsOf(file)).values]).toEqual(expected.map((value) => expect.closeTo(value, 3)));
  },
);

test('a file that is no image model is refused, and one that has gone is named', async () => {
  const file = colourModel([1, 3, 8, 8]);
  await engine.call('photos.chooseModel', { file });
  writeFileSync(join(folder, 'text.onnx'), 'text');
  await expect(engine.call('photos.chooseModel', { file: join(folder, 'text.onnx') })).rejects.toThrow(
    /Cannot run .*text.onnx/,
  );
  await expect(engine.call('photos.chooseModel', { file: colourModel([1, 7]) })).rejects.toThrow(
    /one float tensor/,
  );
  rmSync(file);
  await expect(vectorsOf('drawn:0/day/mill')).rejects.toThrow(/1x3x8x8.onnx is gone/);
});

test('day or night is trained for an own model, and then follows its examples', async () => {
  await engine.call('photos.chooseModel', { file: colourModel([1, 3, 8, 8]) });
  const files = ['drawn:9/day/gate', 'drawn:9/night/gate', '/no/such.jpg'];
  await expect(engine.call('photos.dayNight', { files })).rejects.toThrow(/not been trained/);
  for (let view = 0; view < 5; view++) await savePicture(join(folder, 'Day', `${view}.jpg`), 'mill', view);
  await expect(engine.call('photos.trainDayNight', { paths: [folder] })).rejects.toThrow(/Found 5 and 0/);
  for (let view = 0; view < 5; view++)
    await savePicture(join(folder, 'NIGHT', `${view}.jpg`), 'mill', view, true);
  writeFileSync(join(folder, 'Day', 'empty.jpg'), '');
  expect(await engine.call('photos.trainDayNight', { paths: [folder] })).toEqual({
    day: 5,
    night: 5,
    unreadable: [join(folder, 'Day', 'empty.jpg')],
  });
  const { photos } = await engine.call('photos.dayNight', { files });
  expect(photos.map(({ daytime }) => daytime)).toEqual(['day', 'night', null]);
});
