import { renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { SMALL_CLUSTERS } from '../../bench/invented-city.ts';
import { mergeCountsStage } from '../../src/main/engine/experiments/reproduce/atcf/merging.ts';
import { importedVectors } from '../../src/main/engine/corpus/vision/vectors.ts';
import { listCities } from '../../src/main/workspace/cities.ts';
import { defaultParams } from '../../src/shared/parameters/index.ts';
import { cicerone, ciceroneJson, openEngine } from '../support/engine.ts';
import { noModel } from '../support/model.ts';
import { scratchFolder } from '../support/scratch.ts';
import { addTown } from './pictures.ts';

const [engine, folder] = [openEngine(), scratchFolder()];
let photos;
beforeAll(async () => void (photos = await addTown(engine.workspace, join(folder, 'old'))));
afterAll(() => engine.close());

/** Five landmarks of three clusters make 15 pairs. */
const PERFECT = { merged: 15, same: 15, correct: 15 };

const merge = (descriptor) =>
  engine.run((job) =>
    job.get(
      mergeCountsStage(job.workspace, listCities(job.workspace)[0], {
        ...defaultParams,
        ...SMALL_CLUSTERS,
        nuV: 0,
        mergeLimit: 0.004,
        descriptor,
      }),
    ),
  );

function table(name, ...lines) {
  writeFileSync(join(folder, name), lines.join('\n'));
  return join(folder, name);
}
const importTables = (...files) => engine.call('photos.importVectors', { files, replace: true });
const valuesOf = async (...ids) => [...(await importedVectors(engine.workspace, ids)).values];

test('SIFT merges each landmark’s clusters, once their moved folder is relinked', async () => {
  renameSync(join(folder, 'old'), join(folder, 'new'));
  await expect(merge('sift')).rejects.toThrow(/image that can be read/);
  const workspace = ['--workspace', engine.workspace.name];
  expect(cicerone('photos', 'status', ...workspace).stdout).toMatch(/mill.3.jpg +The file is missing/);
  expect(ciceroneJson('photos', 'relink', join(folder, 'new'), ...workspace)).toMatchObject({
    relinked: 75,
    missing: 0,
  });
  expect(await merge('sift')).toEqual(PERFECT);
});

test.skipIf(noModel)('ResNet merges them too', async () => {
  const { correct, merged } = await merge('resnet');
  expect(correct).toBe(15);
  expect(correct / merged).toBeGreaterThan(0.6);
});

test('merging follows the vectors that were imported last', async () => {
  await expect(merge('imported')).rejects.toThrow(/No vectors have been imported/);
  const labels = [...new Set(photos.map(({ label }) => label))];
  const rows = photos.map(({ id, label }) => [id, ...labels.map((each) => Number(each === label))]);
  await importTables(table('looks.csv', 'photo_id,a,b,c,d,e', ...rows));
  expect(await merge('imported')).toEqual(PERFECT);
  await importTables(table('others.csv', 'photo_id,a', 'unknown,1'));
  await expect(merge('imported')).rejects.toThrow(/has an imported vector/);
});

test('the photos most like one are of its landmark, under the chosen descriptor', async () => {
  const file = join(folder, 'new', 'mill', '0.jpg');
  const alike = async (descriptor, count) =>
    (await engine.call('photos.alike', { file, count, params: { descriptor } })).photos;
  const bySift = await alike('sift', 5);
  expect(bySift.map((photo) => basename(dirname(photo.file)))).toEqual(Array(5).fill('mill'));
  expect(bySift.map((photo) => photo.file)).not.toContain(file);

  await importTables(table('alike.csv', 'id,a,b', 'mill-0,1,0', 'gate-1,3,4', 'hall-2,4,3', 'mill-1,0,1'));
  expect(await alike('imported', 5)).toEqual([
    { file: join(folder, 'new', 'hall', '2.jpg'), cosine: 0.8 },
    { file: join(folder, 'new', 'gate', '1.jpg'), cosine: 0.6 },
  ]);
});

test('vectors read the same however they are written, and labels stay out of them', async () => {
  const tables = [
    table('plain.csv', 'photo_id,label,v0,v1', 'a,3,0.5,-2'),
    table('european.csv', 'My features', '', 'Photo ID;Place;V0;V1', 'a;Rome;0,5;-2'),
    table('lists.csv', ',id,embedding', '0,a,"[0.5, -2]"'),
    table('records.jsonl', '{"id":"a","vector":[0.5,-2]}'),
  ];
  for (const file of tables) {
    await importTables(file);
    expect(await valuesOf('a'), file).toEqual([0.5, -2]);
  }
});

test('tables of other photos continue a part, and tables of the same photos add one', async () => {
  const [first, more] = [table('1.csv', 'id,x', 'a,1'), table('2.csv', 'id,x', 'b,3')];
  expect(await importTables(first, more)).toMatchObject({ width: 1, photos: 2 });
  expect(await importTables(first, more, table('3.csv', 'id,x', 'a,500', 'b,100', 'c,300'))).toMatchObject({
    width: 2,
    photos: 2,
  });
  const spread = Math.sqrt(1.5);
  expect(await valuesOf('a', 'b', 'c')).toEqual(
    [-1, spread, 1, -spread, 0, 0].map((value) => expect.closeTo(value, 5)),
  );
});

test('a faulty table is refused by line, and loses nothing', async () => {
  await importTables(table('good.csv', 'id,x,y', 'a,1,2'));
  await expect(importTables(table('gap.csv', 'id,x,y', 'a,1,2', 'b,1,'))).rejects.toThrow(
    /gap.csv, line 3: a value is missing/,
  );
  await expect(importTables(table('ids.csv', 'id,x', '1.23457E+10,1'))).rejects.toThrow(/rounded the id/);
  await expect(importTables(table('bare.csv', 'id,name', 'a,b'))).rejects.toThrow(/no numbers/);
  expect(await valuesOf('a')).toEqual([1, 2]);
});
