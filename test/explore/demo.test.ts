import { execFile } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { DEMO_CITIES, demoPhotos } from '../../src/main/engine/corpus/demo/demo-corpus.ts';
import { metresBetween } from '../../src/main/methods/math/geo.ts';
import { addCorpus } from '../../src/main/workspace/write-photos.ts';
import { findTest } from '../../src/shared/significance.ts';
import { cicerone, newWorkspaceFile, openEngine } from '../support/engine.ts';
import { scratchFolder } from '../support/scratch.ts';
import { townWorkspace } from '../support/town.ts';

describe('the demo corpus', () => {
  const photos = [...demoPhotos({ taste: 1, seed: 1 })];
  const byCity = Map.groupBy(photos, (photo) => photo.city);
  const trips = (city) => Map.groupBy(byCity.get(city), (photo) => photo.user);

  test('has the users, POIs and photos of the paper’s Table I', () => {
    const counts = DEMO_CITIES.map(({ name, landmarks }) => [
      name,
      [trips(name).size, landmarks.length, byCity.get(name).length],
    ]);
    expect(Object.fromEntries(counts)).toEqual({
      Barcelona: [222, 31, 10_534],
      Berlin: [226, 32, 11_083],
      Chicago: [203, 28, 12_304],
      London: [568, 47, 33_838],
      'Los Angeles': [118, 25, 4907],
      'New York': [527, 37, 31_401],
      Paris: [524, 37, 20_196],
      Rome: [204, 34, 7594],
      'San Francisco': [300, 35, 18_244],
    });
  });

  test('has a pair that shares well over 100 users', () => {
    const newYork = trips('New York');
    const shared = [...trips('London')].filter(
      ([user, own]) => own.length > 5 && newYork.get(user)?.length > 5,
    );
    expect(shared.length).toBeGreaterThan(150);
  });

  test('follows from its seed', () => {
    const first = (seed) => demoPhotos({ taste: 1, seed }).take(500).toArray();
    expect(first(1)).toEqual(photos.slice(0, 500));
    expect(first(2)).not.toEqual(first(1));
  });

  test('is messy: unplaced, untagged, stray, pinned and camera-tagged photos', () => {
    const { centre } = DEMO_CITIES.find(({ name }) => name === 'London');
    const london = byCity.get('London');
    expect(london.filter((photo) => photo.lat === undefined).length).toBeGreaterThan(100);
    expect(london.filter((photo) => photo.tags.length === 0).length).toBeGreaterThan(100);
    expect(london.filter((photo) => photo.accuracy === 9).length).toBeGreaterThan(100);
    expect(london.filter((photo) => photo.lat === centre.lat).length).toBeGreaterThan(100);
    expect(london.filter((photo) => photo.tags.includes('nikon')).length).toBeGreaterThan(100);
  });

  test('is made of days out: in order, in waking hours, and with time to get from one landmark to the next', () => {
    const landmarks = new Map(
      DEMO_CITIES.find(({ name }) => name === 'Rome').landmarks.map(([name, lat, lon]) => [
        name,
        { lat, lon },
      ]),
    );
    for (const own of trips('Rome').values()) {
      const stops = own.filter((photo) => photo.label);
      for (const [index, photo] of stops.slice(1).entries()) {
        const metres = metresBetween(landmarks.get(stops[index].label), landmarks.get(photo.label));
        expect(photo.time - stops[index].time).toBeGreaterThanOrEqual(metres / 8);
      }
    }
    const atNight = photos.filter(({ time }) => time % 86_400 < 9 * 3600);
    expect(atNight.length / photos.length).toBeLessThan(0.002);
  });
});

describe('the strength of taste', () => {
  async function compared(taste, against) {
    const engine = openEngine();
    const photos = demoPhotos({ taste, seed: 1 }).filter(({ city }) => ['London', 'Paris'].includes(city));
    addCorpus(engine.workspace, 'Two cities', { photos });
    return engine
      .call('statistics.compare', { params: { iterations: 50 }, against })
      .finally(() => engine.close());
  }

  test('at zero, no method beats popularity', async () => {
    const { tests } = await compared(0, 'po');
    expect(tests.length).toBeGreaterThanOrEqual(4);
    expect(tests.filter(({ lower, p }) => lower === 'PO' && p < 0.05)).toEqual([]);
  });

  test('when it is strong, ATCF beats popularity and random neighbours', async () => {
    const comparison = await compared(2, 'atcf');
    for (const other of ['PO', 'Random neighbours']) {
      expect(findTest(comparison, 'ATCF', other)).toMatchObject({ higher: 'ATCF', significant: true });
    }
  });
});

test('two processes that start together share one demo file, which is then left alone', async () => {
  const home = scratchFolder();
  const script = `import { demoFile } from ${JSON.stringify(import.meta.resolve('../../src/main/engine/corpus/demo/demo-file.ts'))};
    import { statSync, writeFileSync } from 'node:fs';
    const slowly = async (file) => (await new Promise((done) => setTimeout(done, 500)), writeFileSync(file, 'whole'));
    console.log(statSync(await demoFile(undefined, slowly)).ino);`;
  const start = () =>
    promisify(execFile)(process.execPath, ['--input-type=module', '-e', script], {
      env: { ...process.env, CICERONE_HOME: home },
    });
  const outputs = [...(await Promise.all([start(), start()])), await start()];
  const [_folder, name, ...others] = readdirSync(home, { recursive: true });
  expect(others).toEqual([]);
  expect(outputs.map(({ stdout }) => Number(stdout))).toEqual(Array(3).fill(statSync(join(home, name)).ino));
}, 30_000);

test('`demo` refuses a workspace with photos and a taste out of range', async () => {
  expect(cicerone('demo', '--workspace', await townWorkspace()).stderr).toMatch(/holds photos already/);
  expect(cicerone('demo', '--taste', 'strong', '--workspace', newWorkspaceFile()).stderr).toMatch(
    /taste must be a number from 0 to 5/,
  );
});
