// Undoing and removing: nothing that another import holds is lost, and nothing that is removed stays in the file.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import * as fc from 'fast-check';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { listAllCities } from '../../src/main/workspace/cities.ts';
import { applyEdit } from '../../src/main/workspace/edit-corpus.ts';
import { writeImportedRuns } from '../../src/main/workspace/imported-runs.ts';
import { changeWorkspace } from '../../src/main/workspace/workspace.ts';
import { newWorkspaceFile, openEngine } from '../support/engine.ts';
import { plainJpeg } from '../support/spot.ts';
import { csv, fileOf, folderOf, HEADER, imported, photoRows, storedPhotos } from './support.ts';

const engine = openEngine(undefined, 1);
beforeEach(() => engine.open(newWorkspaceFile(), { create: true }));
afterAll(() => engine.close());

const table = (rows, name = 'photos.csv') => fileOf(name, csv([HEADER, ...rows]));
const run = (paths, options = {}) => engine.call('imports.run', { paths: [paths].flat(), ...options });
const undo = (id) => engine.call('imports.undo', { id });
const fingerprints = () =>
  listAllCities(engine.workspace).map(({ name, fingerprint }) => ({ name, fingerprint }));
const params = { minPhotos: 5, minUsers: 3 };
const poisOf = async (city) => (await engine.call('places.list', { city, params })).pois;

const VISITS = ['user', 'poi', 'lat', 'lon', 'time'];
const visitRows = (count) =>
  Array.from({ length: count }, (_, at) => [
    `v${at % 7}`,
    `p${at % 5}`,
    48.85 + (at % 5) / 100,
    2.3,
    1.3e9 + at * 9000,
  ]);
const log = (rows, name = 'log.csv') => fileOf(name, csv([VISITS, ...rows]));

test('after any undo, the corpus is what the other imports alone give', async () => {
  const rows = photoRows(8);
  const versions = rows.flatMap((row, at) => [
    row,
    row.with(5, `retagged${at}`),
    row.with(6, 'Elsewhere'),
    row.with(2, '41.89').with(3, '12.49').with(4, '2001-01-01 10:00:00'),
  ]);
  const files = fc.array(fc.shuffledSubarray(versions, { minLength: 1 }), { minLength: 3, maxLength: 3 });
  async function corpusOf(parts, undone = []) {
    const file = newWorkspaceFile();
    for (const part of parts) await imported(table(part), {}, file);
    for (const id of undone) await changeWorkspace(file, (workspace) => applyEdit(workspace, { undo: id }));
    // The last part again, which must find all its rows.
    const last = parts.findLast((_, at) => !undone.includes(at + 1));
    const { report, fingerprints } = await imported(table(last), {}, file);
    return [report.imported, fingerprints];
  }
  await fc.assert(
    fc.asyncProperty(
      files,
      fc.shuffledSubarray([1, 2, 3], { minLength: 1, maxLength: 2 }),
      async (parts, undone) => {
        const expected = await corpusOf(parts.filter((_, at) => !undone.includes(at + 1)));
        expect(await corpusOf(parts, undone)).toEqual([0, expected[1]]);
      },
    ),
    { seed: 1, numRuns: 15 },
  );
});

test('an import that takes over the rows of an undone one counts them as its own', async () => {
  const rows = photoRows(30, { cities: ['Paris'] });
  for (const part of [rows.slice(0, 20), rows]) await run(table(part));
  await undo(1);
  expect(await engine.call('imports.report', { id: 2 })).toMatchObject({
    imported: 30,
    duplicates: 0,
    cities: [{ name: 'Paris', photos: 30 }],
  });
});

describe('a visit log in two parts', () => {
  const rows = visitRows(40);
  const parts = () => [log(rows.slice(0, 3), 'a.csv'), log(rows.slice(3), 'b.csv')];

  test('gives the whole log, together or one after the other, in either order', async () => {
    const { fingerprints: whole } = await imported(log(rows));
    for (const paths of [parts(), parts().reverse()]) {
      expect((await imported(paths)).fingerprints).toEqual(whole);
      expect((await imported(paths[1], {}, (await imported(paths[0])).file)).fingerprints).toEqual(whole);
    }
  });

  test('keeps the POIs of the second when the first is undone', async () => {
    const [first, second] = parts();
    await run(first);
    await run(second);
    await undo(1);
    expect(fingerprints()).toEqual((await imported(second)).fingerprints);
  });

  test('keeps a list that came with the first, if the second names it', async () => {
    const list = fileOf('POI-Town.csv', 'poi,name,lat,lon\n1,Mill,48.85,2.3\n2,Gate,48.86,2.3');
    const [first, second] = ['ann,1', 'bob,2'].map((row) =>
      fileOf('visits-Town.csv', `user,poi,time\n${row},1300000000`),
    );
    await run([list, first]);
    await run(second);
    await undo(1);
    expect(fingerprints()).toEqual((await imported([list, second])).fingerprints);
  });
});

describe('a city keeps its POIs', () => {
  const photos = photoRows(300, { cities: ['Paris'] });

  test('when one tagged photo joins untagged ones', async () => {
    await run(table(photos.map((row) => row.with(5, ''))));
    await run(table(photoRows(1, { seed: 2, cities: ['Paris'] })));
    expect(await poisOf('Paris')).toHaveLength(6);
  });

  test('when a visit log is imported or merged into its photos', async () => {
    await run(table(photos));
    const before = await poisOf('Paris');
    const report = await run(log(visitRows(2)), { city: 'Paris' });
    expect(report.cities).toEqual([{ name: 'Paris (visits)', photos: 2 }]);
    expect(report.notes[0].reason).toContain('these visits are in the city "Paris (visits)"');
    for (const [city, into] of [
      ['Paris (visits)', 'Paris'],
      ['Paris', 'Paris (visits)'],
    ])
      await expect(engine.call('imports.mergeCity', { city, into })).rejects.toThrow(
        'would replace those mined',
      );
    expect([await poisOf('Paris'), (await poisOf('Paris (visits)')).length]).toEqual([before, 2]);
  });

  test('when photos are imported into its visit log', async () => {
    await run(log(visitRows(10)), { city: 'Paris' });
    await run(table(photos));
    expect([(await poisOf('Paris')).length, (await poisOf('Paris (photos)')).length]).toEqual([5, 6]);
  });
});

test('travelogues are in the one history, and outlive the first import that brought them', async () => {
  const files = async (more) => ({
    'logs.csv': `title,text,route\nOne,We walked.,Mill>Gate\n,,\n${more}`,
    'sights.csv': 'attraction,aliases,lat,lon\nMill,Old Mill,48.8,2.3',
    'Gate/a.jpg': await plainJpeg('tan'),
  });
  await run(table(photoRows(3)));
  const [first, second] = [folderOf(await files('')), folderOf(await files('Two,We ran.,Gate>Mill'))];
  for (const folder of [first, second])
    await engine.call('travelogues.import', { paths: [folder], spot: 'Lake' });
  expect(await engine.call('imports.list', {})).toMatchObject([
    { id: 3, spot: 'Lake', imported: 1, pois: 0, duplicates: 3 },
    { id: 2, spot: 'Lake', imported: 2, pois: 1, duplicates: 0 },
    { id: 1, spot: null },
  ]);
  expect((await engine.call('imports.report', { id: 3 })).notes).toContainEqual(
    expect.objectContaining({ file: expect.stringMatching(/logs.csv$/), line: 2, outcome: 'duplicate' }),
  );
  await undo(2);
  const spot = await engine.call('travelogues.spot', {});
  expect(spot).toMatchObject({
    travelogues: 2,
    albumPhotos: 1,
    imports: [{ id: 3, travelogues: 2, albumPhotos: 1 }],
  });
  expect(spot.sights).toContainEqual(
    expect.objectContaining({ name: 'Mill', aliases: ['Old Mill'], lat: 48.8 }),
  );
  expect(await engine.call('photos.files', { first: 0, count: 9 })).toEqual([join(second, 'Gate/a.jpg')]);
  await engine.call('travelogues.remove', { import: 3 });
  expect([await engine.call('travelogues.spots', {}), storedPhotos(engine.workspace).length]).toEqual([
    [],
    3,
  ]);
});

test('a format 1 import is not undone under a later one whose duplicates are unknown', async () => {
  const file = newWorkspaceFile();
  new Database(file)
    .exec(readFileSync(join(import.meta.dirname, '../fixtures/workspace-1.sql'), 'utf8'))
    .exec(`INSERT INTO imports VALUES (2, 'again.csv', 0, '{"duplicates":5,"cities":[],"files":[]}')`)
    .close();
  engine.open(file);
  await expect(undo(1)).rejects.toThrow('Undo import 2 first');
  for (const id of [2, 1, 3]) await undo(id);
  expect([fingerprints(), await engine.call('travelogues.spots', {})]).toEqual([[], []]);
});

test.each([
  ['an undo', () => undo(2)],
  ['removing the city', () => engine.call('imports.removeCity', { city: 'Secretville' })],
])('after %s, nothing of it is in the bytes', async (_name, remove) => {
  await run(table(photoRows(200)));
  const rows = photoRows(200, { seed: 2, cities: ['Rome'] }).map((row) => [
    `secret${row[0]}`,
    `secret${row[1]}`,
    ...row.slice(2, 5),
    `secrettag ${row[5]}`,
    'Secretville',
    'secret.jpg',
  ]);
  const folder = folderOf({
    'secret.csv': csv([[...HEADER, 'file'], ...rows]),
    'secret.jpg': await plainJpeg('tan'),
  });
  await run(join(folder, 'secret.csv'));
  const [thumbnail] = await engine.call('photos.thumbnails', { files: [join(folder, 'secret.jpg')] });
  await engine.call('places.rename', {
    city: 'Secretville',
    params,
    poi: (await poisOf('Secretville'))[0].key,
    name: 'Secret home',
  });
  await engine.call('photos.importVectors', {
    files: [fileOf('vectors.csv', `id,v0,v1\n${rows[0][0]},1,2`)],
  });
  writeImportedRuns(
    engine.workspace,
    [{ name: 'mine', lists: new Map([[`Paris/Secretville/${rows[0][1]}`, []]]) }],
    {},
  );
  await engine.call('corpus.summary', { params });
  const traces = () => {
    const copy = newWorkspaceFile();
    copyFileSync(engine.workspace.name, copy);
    const bytes = readFileSync(copy);
    return [
      /secret/i.test(bytes.toString('latin1')),
      bytes.includes(Buffer.from(thumbnail.split(',')[1], 'base64')),
    ];
  };
  expect(traces()).toEqual([true, true]);
  await remove();
  expect([traces(), storedPhotos(engine.workspace).length]).toEqual([[false, false], 200]);
});

test('a workspace reads only the images that this user has imported into it or pointed to', async () => {
  const [theirs, mine] = [
    folderOf({ 'a.jpg': await plainJpeg('tan') }),
    folderOf({ 'private.jpg': await plainJpeg('tan') }),
  ];
  await imported(mine);
  await run(theirs);
  const file = join(mine, 'private.jpg');
  engine.workspace.prepare('UPDATE photos SET file = ?').run(file);
  const thumbnails = () => engine.call('photos.thumbnails', { files: [file] });
  expect(await thumbnails()).toEqual([null]);
  expect((await engine.call('workspace.info', {})).unchosenImage).toBe(file);
  await expect(engine.call('photos.relink', { to: theirs })).rejects.toThrow('None of the missing photos');
  await engine.call('photos.relink', { to: mine });
  expect(await thumbnails()).toEqual([expect.stringMatching(/^data:image/)]);
  expect((await engine.call('workspace.info', {})).unchosenImage).toBeUndefined();
});
