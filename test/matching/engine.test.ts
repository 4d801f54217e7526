import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { deepFeatures } from '../../src/main/engine/crowdtravel/matching/features.ts';
import { openTable } from '../../src/main/engine/crowdtravel/matching/evaluation.ts';
import { textStage, visualStage } from '../../src/main/engine/crowdtravel/matching/networks.ts';
import { matchingTask } from '../../src/main/engine/experiments/sweeps/matching-task.ts';
import { hasImageModel } from '../../src/main/engine/corpus/vision/model.ts';
import { mean, sum } from '../../src/main/methods/math/lists.ts';
import { argmax } from '../../src/main/methods/matching/scores.ts';
import { addVectors, clearVectors } from '../../src/main/workspace/imported-vectors.ts';
import { findSpot } from '../../src/main/workspace/spots.ts';
import { addToSpot } from '../../src/main/workspace/write-spot.ts';
import { defaultParams } from '../../src/shared/parameters/index.ts';
import { dataPath, noData } from '../support/data.ts';
import { cicerone, ciceroneJson, newWorkspaceFile, openEngine } from '../support/engine.ts';
import { folderOf } from '../support/spot.ts';
import { savePicture } from '../vision/pictures.ts';
import { addGarden, NAMES, quick as params } from './garden.ts';

const engine = openEngine();
const { call } = engine;
afterAll(() => engine.close());

function openGarden(options) {
  const file = newWorkspaceFile();
  engine.open(file, { create: true });
  addGarden(engine.workspace, options);
  return file;
}

describe('Table I', () => {
  const photo = (sourceId, attraction, more) => ({ sourceId, attraction, text: '', ...more });
  const extra = [
    photo('twice', NAMES[0], { alsoIn: [NAMES[1]] }),
    photo('stray', NAMES[0], { relevant: 0 }),
    photo('unseen', NAMES[0]),
    photo('lonely', 'Kiosk'),
  ];

  test('counts what it leaves out, streams curves, and opens the photos behind each cell', async () => {
    openGarden({ extra });
    const partials = [];
    const table = await call(
      'matching.evaluate',
      { params },
      { onPartial: (partial) => partials.push(partial) },
    );
    expect(table).toMatchObject({ photos: 60, authors: 30, attractions: NAMES });
    expect(Object.values(table.leftOut)).toEqual([1, 1, 1, 1]);
    expect(partials[0].scores).toEqual({});
    expect(partials[0].curves.shown.flat()).toHaveLength(1);

    const accuracy = (names, method) =>
      table.scores[names].comparison.estimates.find(({ name }) => name === method).mean;
    for (const method of ['tsl', 'svm'])
      expect(accuracy('shown', method)).toBeGreaterThan(accuracy('masked', method) + 0.05);
    expect(accuracy('masked', 'vsl')).toBe(accuracy('shown', 'vsl'));
    const { confusion } = table.scores.masked;
    expect(sum(confusion.map((row, at) => row[at])) / 60).toBeCloseTo(accuracy('masked', 'cnnRnn'));
    for (const [row, truth] of NAMES.entries()) {
      const photos = await call('matching.confused', {
        params,
        names: 'masked',
        truth,
        answer: 'moon_bridge',
      });
      expect(photos.map(({ sourceId }) => sourceId.slice(1) % 3)).toEqual(
        new Array(confusion[row][1]).fill(row),
      );
    }
    const swept = await engine.run((job) => matchingTask(job, { ...defaultParams, ...params }));
    expect(mean(swept.scores.cnnRnn)).toBeCloseTo(accuracy('masked', 'cnnRnn'));
  });

  test('stands in Reproduce beside the published figures', async () => {
    const { items } = await call('reproduce.run', { params, only: ['crowdtravel-table-1'] });
    expect(items[0].shown[0].rows.map((row) => row.at(-1))).toEqual([0.7, 0.7, 0.7, 0.75, 0.72, 0.78, 0.8]);
    expect(items[0].claims).toHaveLength(4);
  });

  test('is the same on the command line, on one thread and with nothing cached', async () => {
    const { scores } = await call('matching.evaluate', { params, names: 'masked' });
    const settings = Object.entries(params).flatMap(([name, value]) => ['--set', `${name}=${value}`]);
    const words = ['photos', 'match', 'evaluate', '--names', 'masked', '--threads', '1', ...settings];
    expect(ciceroneJson(...words, '--workspace', openGarden({ extra })).scores).toEqual(scores);
  });
});

test('a saved model labels travelogue photos, abstains, and yields to corrections', async () => {
  const file = openGarden();
  await expect(call('matching.label', {})).rejects.toThrow('Garden has no model yet');
  await call('matching.train', { params });
  const { id } = await call('matching.train', { params });
  engine.open(file);
  expect((await call('matching.models', {})).map((model) => model.id)).toEqual([id]);
  expect(await call('matching.label', { params: { minConfidence: 0.7 } })).toMatchObject({
    labelled: 3,
    unsure: 1,
  });
  const labels = async () => (await call('matching.labels', {})).photos.sort((a, b) => a.id - b.id);
  const photos = await labels();
  expect(photos.map(({ attraction }) => attraction)).toEqual([...NAMES, null]);

  await call('matching.correct', { photo: photos[0].id, attraction: null });
  await call('matching.correct', { photo: photos[3].id, attraction: 'moon bridge' });
  await call('matching.label', { params: { minConfidence: 0 } });
  expect((await labels()).map(({ attraction }) => attraction)).toEqual([null, NAMES[1], NAMES[2], NAMES[1]]);
  expect((await call('matching.train', { params })).photos).toBe(60);
  await call('matching.correct', { photo: photos[0].id });
  expect((await labels())[0].attraction).toBe(NAMES[0]);

  addVectors(engine.workspace, { name: 'vectors.csv', width: 3, ids: ['t3'], values: new Float32Array(3) });
  await expect(call('matching.label', {})).rejects.toThrow('which have changed since');
  expect((await call('matching.train', { params })).photos).toBe(61);
});

test('a saved model still knows an attraction that a list has renamed', async () => {
  openGarden();
  await call('matching.train', { params });
  const paths = [folderOf({ 'list.csv': 'name,aliases\nJade Belt,moon bridge\n' })];
  await call('travelogues.import', { paths, spot: 'Garden' });
  await call('matching.label', { params: { minConfidence: 0.7 } });
  expect(await call('matching.labels', { attraction: 'Jade Belt' })).toMatchObject({ total: 1 });
});

test('different images with one id are not one photo with several labels', async () => {
  const extra = NAMES.map((attraction) => ({
    attraction,
    sourceId: '1.jpg',
    fingerprint: attraction,
    text: '',
  }));
  openGarden({ extra });
  expect((await call('matching.train', { params })).photos).toBe(63);
});

test('f_v follows the picture alone, and f_t the text alone', async () => {
  openGarden();
  const photos = [
    ['a0', 'arch'],
    ['a0', 'storeys'],
    ['a1', 'arch'],
  ].map(([sourceId, text]) => ({ sourceId, text, file: null }));
  const features = await engine.run((job) =>
    deepFeatures(job, { ...defaultParams, ...params }, findSpot(job.workspace), photos),
  );
  const row = (branch, at) => features[branch].values.subarray(16 * at, 16 * at + 16);
  expect(row('visual', 0)).toEqual(row('visual', 1));
  expect(row('visual', 0)).not.toEqual(row('visual', 2));
  expect(row('text', 0)).toEqual(row('text', 2));
  expect(row('text', 0)).not.toEqual(row('text', 1));
});

test('what cannot be done is refused in a line', async () => {
  const file = openGarden({ each: 4 });
  await expect(call('matching.evaluate', {})).rejects.toThrow('two attractions with at least 5');
  await expect(call('matching.train', { params: { fineTune: 1 } })).rejects.toThrow('no image files');
  await expect(call('matching.train', { params: { fineTune: 1, visualInput: 'imported' } })).rejects.toThrow(
    'Only ResNet-50',
  );
  await expect(call('matching.correct', { photo: 999, attraction: null })).rejects.toThrow(
    'has no photo 999',
  );
  await expect(call('matching.correct', { photo: 1, attraction: 'Zoo' })).rejects.toThrow(
    'no attraction "Zoo"',
  );
  expect(cicerone('photos', 'match', 'correct', '1', '--workspace', file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Give one of'),
  });
  clearVectors(engine.workspace);
  await expect(call('matching.train', {})).rejects.toThrow('no images and no vectors');
});

test.skipIf(!hasImageModel(engine.workspace) && !process.env.CI)(
  'a fine-tuned model is saved with its block, and labels by it',
  async () => {
    openGarden({ each: 5, pictures: true });
    const { visual } = await call('matching.train', { params: { fineTune: 1 } });
    expect(visual).toBe('ResNet-50 features');
    await call('matching.label', { params: { minConfidence: 0 } });
    const { photos } = await call('matching.labels', { state: 'labelled' });
    expect(
      photos
        .sort((a, b) => a.id - b.id)
        .map(({ attraction }) => attraction)
        .slice(0, 3),
    ).toEqual(NAMES);
  },
);

test.skipIf(noData)(
  'on a fold of the landmarks with names masked, fusion beats both its branches',
  async () => {
    engine.open(newWorkspaceFile(), { create: true });
    await call('travelogues.import', { paths: [dataPath('landmarks')], spot: 'Landmarks' });
    const [visual, text, joint] = await engine.run(async (job) => {
      const table = await openTable(job, { params: defaultParams });
      expect(table.data.photos).toHaveLength(6256);
      const tested = table.data.photos.filter(({ fold }) => fold === 0);
      const stages = [
        visualStage(table, 0),
        ...[false, true].map((isJoint) => textStage(table, { fold: 0, isMasked: true, isJoint })),
      ];
      return (await Promise.all(stages.map(job.get))).map(({ chances }) => {
        return mean(tested.map(({ label }, at) => Number(argmax(chances[at]) === label)));
      });
    });
    expect(visual).toBeGreaterThan(0.3);
    expect(text).toBeGreaterThan(0.7);
    expect(joint).toBeGreaterThan(text);
  },
);

describe('with image files missing', () => {
  function openAlbums() {
    const [file, folder] = [newWorkspaceFile(), folderOf({})];
    const albumPhotos = Array.from({ length: 12 }, (_, at) => ({
      attraction: NAMES[at % 2],
      sourceId: `a${at}`,
      text: '',
      file: join(folder, `${at}.jpg`),
    }));
    engine.open(file, { create: true });
    addToSpot(
      engine.workspace,
      { spot: 'Garden', label: 'test' },
      { attractions: [], albumPhotos, travelogues: [] },
    );
    return { file, albumPhotos };
  }

  test('stored folds are not taken for those of more photos once a file is back', async () => {
    const { file, albumPhotos } = openAlbums();
    const save = (photo, view) => savePicture(photo.file, photo.attraction, view);
    const request = { names: 'shown', params: { ...params, epochs: 1, visualInput: 'sift' } };
    await Promise.all(albumPhotos.slice(1).map(save));
    expect((await call('matching.evaluate', request)).photos).toBe(11);
    await save(albumPhotos[0], 20);
    engine.open(file);
    const restored = await call('matching.evaluate', request);
    expect(restored.photos).toBe(12);
    engine.workspace.exec('DELETE FROM stage_results');
    engine.open(file);
    expect(await call('matching.evaluate', request)).toEqual(restored);
  });

  test('TML reads the imported vectors, and not empty bags of words', async () => {
    const ids = openAlbums().albumPhotos.map(({ sourceId }) => sourceId);
    addVectors(engine.workspace, {
      name: 'v.csv',
      width: 1,
      ids,
      values: Float32Array.from(ids, (_, at) => at % 2),
    });
    const { visual } = await call('matching.evaluate', { names: 'shown', params });
    expect(visual.traditional).toBe('imported vectors');
  });
});
