import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { afterAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { readCity } from '../../src/main/engine/corpus/importing/kernels.ts';
import { poisStage } from '../../src/main/engine/corpus/places/mining.ts';
import { listCities } from '../../src/main/workspace/cities.ts';
import { readCityPhotos } from '../../src/main/workspace/read-photos.ts';
import { markSynthetic } from '../../src/main/workspace/settings.ts';
import { defaultParams } from '../../src/shared/parameters/index.ts';
import { newWorkspaceFile, openEngine } from '../support/engine.ts';
import { scratchFolder } from '../support/scratch.ts';
import { csv, fileOf, folderOf, HEADER, imported, importedText, photoRows, storedPhotos } from './support.ts';

const engine = openEngine();
beforeEach(() => engine.open(newWorkspaceFile(), { create: true }));
afterAll(() => engine.close());

const table = (rows) => csv([HEADER, ...rows]);
const run = (rows, options = {}) =>
  engine.call('imports.run', { paths: [fileOf('photos.csv', table(rows))], ...options });
const cities = () => Object.fromEntries(listCities(engine.workspace).map((city) => [city.name, city]));

test('every row is imported, a duplicate, or rejected with its line and reason', async () => {
  const good = photoRows(12, { cities: ['Paris'] });
  const rows = [
    ...good.slice(0, 4),
    good[0],
    good[1].with(5, 'x'),
    good[4].with(2, '122.4'),
    good[5].with(3, '200'),
    good[6].with(2, '=cmd'),
    good[7].with(1, ''),
    good[8].with(2, '0').with(3, '0'),
    good[9].with(2, good[9][3]).with(3, good[9][2]),
    good[10].with(3, ''),
    [...good[11], 'spare'],
  ];
  const report = await run(rows);
  expect(report).toMatchObject({ imported: 6, duplicates: 2, rejected: 6, geotagged: 5 });
  expect(
    report.notes
      .toSorted((a, b) => a.line - b.line)
      .map(({ line, outcome, reason }) => `${line} ${outcome}: ${reason}`),
  ).toEqual([
    '6 duplicate: the same photo is there already',
    '7 duplicate: a photo with its id and user is there already, with other values',
    '8 rejected: latitude 122.4 is out of range, as if swapped with the longitude',
    '9 rejected: longitude 200 is out of range',
    '10 rejected: lat "=cmd" is not a coordinate',
    '11 rejected: it names no user',
    '12 imported: its position (0, 0) is taken to mean none',
    '13 imported: its latitude and longitude may be swapped',
    '14 rejected: it has a latitude but no longitude',
    '15 rejected: it has 8 cells under 7 column names',
  ]);
  const file = join(scratchFolder(), 'report.csv');
  await engine.call('imports.saveReport', { id: report.id, file });
  expect(readFileSync(file, 'utf8')).toContain('photos.csv,11,1,rejected,it names no user');
});

describe('what would give a wrong corpus is refused, and changes nothing', () => {
  const rows = photoRows(30);
  const swapped = rows.map((row) => row.with(2, row[3]).with(3, row[2]));
  const ambiguous = rows.map((row) => row.with(4, '01/02/2011'));

  test.each([
    ['swapped columns', swapped, 'latitude and longitude swapped'],
    ['rounded ids', [...rows, rows[0].with(0, '1.23457E+10')], 'line 32: a spreadsheet has rounded the id'],
    [
      'rounded ids saved again',
      rows.map((row) => row.with(0, '12345700000').with(1, 'ann')),
      'has rounded the id',
    ],
    ['ambiguous dates', ambiguous, 'line 2: "01/02/2011" may have the day or the month first'],
    ['no usable row', rows.map((row) => row.with(3, '999')), 'Every row was rejected. photos.csv, line 2'],
    ['no row', [], 'no photos, visits or POIs'],
  ])('%s', async (_name, bad, message) => {
    await expect(run(bad)).rejects.toThrow(message);
    expect([storedPhotos(engine.workspace), await engine.call('imports.list', {})]).toEqual([[], []]);
  });

  test('and each message’s remedy works', async () => {
    const clean = (await importedText(table(rows))).photos;
    expect(
      (await importedText(table(swapped), { map: { lat: 'longitude', lon: 'latitude' } })).photos,
    ).toEqual(clean);
    expect((await importedText(table(swapped), { map: { lat: 'latitude' } })).report.imported).toBe(30);
    expect((await importedText(table(ambiguous), { dateOrder: 'dmy' })).photos[0].time).toBe(
      Date.UTC(2011, 1, 1) / 1000,
    );
    expect(
      (await importedText(table(rows.map((row) => row.with(0, '1.2E+10'))), { map: { id: '' } })).report
        .imported,
    ).toBe(30);
  });

  test('one date far down settles the order', async () => {
    const many = photoRows(3000).map((row, at) => row.with(4, at < 2999 ? '01/02/2011' : '01/13/2011'));
    expect((await importedText(table(many))).photos[0].time).toBe(Date.UTC(2011, 0, 2) / 1000);
  });

  test('a missing column or file, a wrong --map, the demo', async () => {
    await expect(importedText('id,who,lat,lon\n1,a,48,2')).rejects.toThrow(
      'no column for user. Its columns are "id", "who", "lat", "lon"',
    );
    await expect(run(rows, { map: { user: 'who' } })).rejects.toThrow('No file has a column "who"');
    await expect(imported('no/such.csv')).rejects.toThrow('There is no file');
    markSynthetic(engine.workspace);
    await expect(run(rows)).rejects.toThrow('synthetic');
  });
});

test('importing twice adds nothing, even without ids or after a rename', async () => {
  const rows = photoRows(100);
  for (const options of [{}, { map: { id: '' } }]) {
    engine.open(newWorkspaceFile(), { create: true });
    const first = await run([...rows, rows[0].with(0, '1')], options);
    await engine.call('imports.renameCity', { city: 'paris', to: 'Lutetia' });
    const before = cities();
    expect([first.imported, await run([...rows, rows[0].with(0, '1')], options)]).toMatchObject([
      101,
      { imported: 0, duplicates: 101 },
    ]);
    expect(cities()).toEqual(before);
  }
});

test('the order of rows and files changes nothing that a method sees', async () => {
  const some = photoRows(150).map((row) => row.with(6, ''));
  const rows = [...some, ...some.slice(0, 9).map((row) => row.with(5, 'other tags'))];
  async function seen(order, cut) {
    engine.open(newWorkspaceFile(), { create: true });
    await engine.call('imports.run', {
      paths: [folderOf({ 'a.csv': table(order.slice(0, cut)), 'b.csv': table(order.slice(cut)) })],
    });
    return listCities(engine.workspace).map(({ id, name, fingerprint }) => ({
      name,
      fingerprint,
      ...readCityPhotos(engine.workspace, id),
      row: null,
    }));
  }
  const expected = await seen(rows, 1);
  expect(expected.map(({ name }) => name)).toEqual(['London', 'Paris']);
  const shuffled = fc.shuffledSubarray(rows, { minLength: rows.length });
  await fc.assert(
    fc.asyncProperty(
      shuffled,
      fc.nat(150),
      async (order, cut) => void expect(await seen(order, cut)).toEqual(expected),
    ),
    { seed: 1, numRuns: 8 },
  );
});

test('an import invalidates the stages of its own cities only, and undoing it brings the old ones back', async () => {
  const keys = () => listCities(engine.workspace).map((city) => poisStage(city, defaultParams).key);
  await run(photoRows(200));
  const [before, photos] = [keys(), storedPhotos(engine.workspace)];
  const { id } = await run([...photoRows(200), ...photoRows(1, { seed: 2, cities: ['Paris'] })]);
  expect(keys().map((key, at) => key === before[at])).toEqual([true, false]);
  await engine.call('imports.undo', { id });
  expect([keys(), storedPhotos(engine.workspace)]).toEqual([before, photos]);
  await expect(engine.call('imports.undo', { id })).rejects.toThrow(`There is no import ${id}`);
});

test('a city that changed after it was listed is not read under its old revision', async () => {
  await run(photoRows(20, { cities: ['Paris'] }));
  const input = { file: engine.workspace.name, city: cities().Paris };
  expect(readCity(input).row).toHaveLength(20);
  await run(photoRows(1, { seed: 2, cities: ['Paris'] }));
  expect(() => readCity(input)).toThrow('have just changed');
});

test('cities are renamed, merged and removed', async () => {
  const rows = photoRows(90, { cities: ['Paris', 'London', 'Rome'] });
  await run(rows);
  await expect(engine.call('imports.renameCity', { city: 'Rome', to: 'PARIS' })).rejects.toThrow(
    'Merge the two',
  );
  await engine.call('imports.mergeCity', { city: 'London', into: 'Paris' });
  await engine.call('imports.removeCity', { city: 'Rome' });
  const direct = await importedText(table(rows.filter((row) => row[6] !== 'Rome')), { city: 'Paris' });
  expect(listCities(engine.workspace)).toMatchObject(direct.fingerprints);
  expect(storedPhotos(engine.workspace)).toEqual(direct.photos);
});

test('cities are found and named offline; the paper’s filter keeps the photos whose tags name theirs', async () => {
  const places = [
    [40.758, -73.985, 'new york'],
    [40.69, -74.04, 'newyorkcity'],
    [40.7, -74, 'york'],
    [43.723, 10.396, 'pisa'],
    [33.66, -95.55, 'paris'],
    [48.86, 2.29, 'comparis'],
    [-40, -120, 'sea'],
  ];
  const text = csv([
    ['user', 'lat', 'lon', 'tags'],
    ...places.map((place) => ['ann', ...place]),
    ['ann', '', '', 'home'],
  ]);
  const names = ({ report }) => report.cities.map(({ name, photos }) => `${name} ${photos}`);
  expect(names(await importedText(text))).toEqual([
    '40°S 120°W 1',
    'New York City 3',
    'No position 1',
    'Paris 1',
    'Paris, TX 1',
    'Pisa 1',
  ]);
  const filtered = await importedText(text, { namedInTags: true });
  expect(names(filtered)).toEqual(['New York City 2', 'Paris, TX 1', 'Pisa 1']);
  expect(filtered.report).toMatchObject({
    imported: 4,
    rejected: 4,
    notes: [{ line: 4 }, { line: 7, rows: 3 }],
  });
});

test('a cancelled import leaves nothing', async () => {
  const controller = new AbortController();
  const paths = [fileOf('photos.csv', table(photoRows(100_000)))];
  await expect(
    engine.call(
      'imports.run',
      { paths },
      { signal: controller.signal, onProgress: () => controller.abort() },
    ),
  ).rejects.toThrow();
  // This one gets its turn only when the other has ended.
  await engine.call('imports.run', { paths: [fileOf('few.csv', table(photoRows(3, { seed: 2 })))] });
  expect(storedPhotos(engine.workspace)).toHaveLength(3);
});

test('on two threads, an import leaves one for other work', async () => {
  const paths = [fileOf('photos.csv', table(photoRows(3)))];
  // The import waits for this transaction, and would give up before a preview that waited for it.
  engine.workspace.exec('BEGIN IMMEDIATE');
  const importing = engine.call('imports.run', { paths });
  await engine.call('imports.list', {});
  expect(await engine.call('imports.preview', { paths })).toMatchObject({ files: 1 });
  engine.workspace.exec('ROLLBACK');
  expect(await importing).toMatchObject({ imported: 3 });
});

test('an upload stays inside its folder', async () => {
  const upload = (name, offset, text) =>
    engine.call('imports.upload', { drop, name, offset, base64: btoa(text) });
  const drop = crypto.randomUUID();
  await upload('/top/a.csv', 0, 'ab');
  expect(readFileSync(join(await upload('/top/a.csv', 2, 'c'), 'a.csv'), 'utf8')).toBe('abc');
  await expect(upload('/top/a.csv', 9, 'x')).rejects.toThrow('did not arrive whole');
  await expect(upload('../a.csv', 0, 'x')).rejects.toThrow('is not a file');
});

test('a report replaces only a report, and is not taken for photos', async () => {
  const content = csv([HEADER, ...photoRows(5)]);
  const folder = folderOf({ 'crawl.csv': content });
  const own = openEngine(undefined, 1);
  onTestFinished(() => own.close());
  const { id } = await own.call('imports.run', { paths: [folder] });
  const save = (name) => own.call('imports.saveReport', { id, file: join(folder, name) });
  await expect(save('crawl.csv')).rejects.toThrow('is not an import’s report');
  expect(readFileSync(join(folder, 'crawl.csv'), 'utf8')).toBe(content);
  await save('report.csv');
  await save('report.csv');
  expect(await own.call('imports.run', { paths: [folder] })).toMatchObject({ imported: 0, duplicates: 5 });
});
