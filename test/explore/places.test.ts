import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { cicerone, ciceroneJson } from '../support/engine.ts';
import { scratchFolder } from '../support/scratch.ts';
import { townEngine } from '../support/town.ts';
import { harbourPhotos, PIER } from './harbour.ts';
import { writeSetting } from '../../src/main/workspace/settings.ts';
import { rasterMap, vectorMap } from './street-map-file.ts';

const city = 'Harbour';
let engine;
beforeEach(() => (engine = townEngine(harbourPhotos(), 1)));
afterEach(() => engine.close());

const names = async (params) =>
  (await engine.call('places.list', { city, params })).pois.map(({ name }) => name);
const keyAt = ({ lat, lon }) => `@${lat.toFixed(6)},${lon.toFixed(6)}`;
const rename = (at, name, params) => engine.call('places.rename', { city, poi: keyAt(at), name, params });

test('`pois` lists each POI with its place and counts', () => {
  const workspace = ['--workspace', engine.workspace.name];
  const { pois, descriptor } = ciceroneJson('pois', '--city', 'harbour', ...workspace);
  expect(descriptor).toBe('tags');
  expect(pois.map(({ name }) => name)).toEqual(['Pier', 'Chapel', 'Fort', 'Mill', 'Zoo', 'Farm']);
  expect(pois[0]).toMatchObject({
    city,
    lat: 50,
    lon: expect.closeTo((0.003 * 36) / 84, 9),
    photos: 84,
    users: 12,
    visitors: 13,
    clusters: 2,
  });
  expect(cicerone('pois', '--city', city, '--poi', 'moon', ...workspace).stderr).toMatch(
    /^error: There is no POI "moon"/,
  );
});

test('ε decides which photos are visits', async () => {
  const { strays, pois } = await engine.call('places.city', { city, params: { epsilon: 0.003 } });
  const { lon } = await engine.call('places.photos', { city });
  expect(lon.filter((_, photo) => strays[photo] === '1')).toEqual([-0.004]);
  expect(pois[0].visitors).toBe(12);
});

test('a POI’s story has every accept and reject, with the photos behind it', async () => {
  const stories = [];
  for (let seed = 1; seed <= 8; seed++)
    stories.push(
      (await engine.call('places.city', { city, poi: keyAt(PIER[1]), params: { miningSeed: seed } })).story,
    );
  for (const { steps, threshold, turnedDownBy, first } of stories) {
    expect(steps.filter((step) => step.accepted).map(({ cluster }) => cluster.poiName)).toEqual(['Pier']);
    expect(steps.every(({ accepted, distance }) => accepted === distance < threshold)).toBe(true);
    // Whichever of the two grew first tried the other.
    expect([
      ...turnedDownBy,
      ...steps.filter((step) => !step.accepted).map(({ cluster }) => cluster.poiName),
    ]).toEqual(['Chapel']);
    expect(first.files.toSorted()).toEqual([0, 1, 2].map((view) => `drawn:${view}/day/pier`));
  }
  expect(new Set(stories.map(({ turnedDownBy }) => turnedDownBy.length))).toEqual(new Set([0, 1]));
});

test('plain mean shift at 0.001° loses the chapel beside the pier', async () => {
  const { pois } = await engine.call('places.list', { city, comparePlain: true });
  expect(pois.filter((poi) => poi.missedByPlain).map(({ name }) => name)).toEqual(['Chapel']);
});

test('a name outlasts re-mining and reopening, and can be taken back', async () => {
  await rename(PIER[0], 'Grand <b>Pier</b>');
  engine.open(engine.workspace.name);
  for (const params of [
    { mining: 'm3' },
    { bandwidth: 0.0002 },
    { bandwidth: 0.002 },
    { seed: 5, userCap: 15, minPhotos: 5, minUsers: 5 },
  ]) {
    expect((await names(params)).filter((name) => name === 'Grand <b>Pier</b>')).toHaveLength(1);
  }
  expect((await names({ mining: 'm3' }))[0]).toBe('Grand <b>Pier</b>');
  await expect(rename({ lat: 50.0008, lon: 0 }, 'Grand <b>Pier</b>')).rejects.toThrow(
    'Another POI of Harbour is called',
  );
  expect(await rename(PIER[0], ' ')).toMatchObject({ name: 'Pier', renamed: false });
});

test('two named places that merge keep both names for when they part', async () => {
  await rename(PIER[0], 'West', { mining: 'm3' });
  await rename(PIER[1], 'East', { mining: 'm3' });
  expect((await names())[0]).toBe('East');
  expect((await names({ mining: 'm3' })).slice(0, 2)).toEqual(['West', 'East']);
});

test('a street map is checked when chosen, and read by ranges', async () => {
  const file = vectorMap('water');
  await engine.call('places.chooseStreetMap', { file: await rasterMap('red') });
  expect((await engine.call('places.streetMap', {})).layers).toBeUndefined();
  await engine.call('places.chooseStreetMap', { file });
  const bytes = await engine.call('places.streetMapBytes', { offset: 100, length: 16_384 });
  expect(Buffer.from(bytes, 'base64')).toEqual(readFileSync(file).subarray(100));

  const notes = join(scratchFolder(), 'notes.pmtiles');
  writeFileSync(notes, 'Not a map.');
  await expect(engine.call('places.chooseStreetMap', { file: notes })).rejects.toThrow(
    'cannot be read as a PMTiles street map',
  );
  expect(await engine.call('places.streetMap', {})).toEqual({ file, maxZoom: 12, layers: ['water'] });
  rmSync(file);
  await expect(engine.call('places.streetMap', {})).rejects.toThrow(`There is no street map at ${file}.`);
});

test('a street map that only the workspace names is not read', async () => {
  writeSetting(engine.workspace, 'streetMap', await rasterMap('blue'));
  expect(await engine.call('places.streetMap', {})).toBeNull();
  await expect(engine.call('places.streetMapBytes', { offset: 0, length: 16 })).rejects.toThrow(
    'No street map has been chosen.',
  );
});

test('a street map converted from MBTiles has its layers found', async () => {
  const file = vectorMap('roads', [], (metadata) => ({ json: JSON.stringify(metadata) }));
  await engine.call('places.chooseStreetMap', { file });
  expect((await engine.call('places.streetMap', {})).layers).toEqual(['roads']);
});
