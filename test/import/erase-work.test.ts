// A removal takes the user's work that quotes the removed data, and says so. It takes no other.
import { readFileSync } from 'node:fs';
import { afterEach, expect, test } from 'vitest';
import { drawnPicture } from '../../src/main/engine/corpus/vision/drawn.ts';
import { addVectors } from '../../src/main/workspace/imported-vectors.ts';
import { addToSpot } from '../../src/main/workspace/write-spot.ts';
import { addGarden, NAMES, quick } from '../matching/garden.ts';
import { parkEngine } from '../selection/park.ts';
import { openEngine } from '../support/engine.ts';
import { csv, fileOf, HEADER } from './support.ts';

let engine;
afterEach(() => engine.close());

const inBytes = (pattern) => pattern.test(readFileSync(engine.workspace.name, 'latin1'));
const undo = async (id) => (await engine.call('imports.undo', { id })).alsoDeleted;
const save = async (name, call, input) =>
  engine.call('runs.save', { name, result: await engine.call(call, input) });
const addTo = (spot, parts) =>
  addToSpot(
    engine.workspace,
    { spot, label: 'more' },
    { attractions: [], albumPhotos: [], travelogues: [], ...parts },
  );

test('votes count on without the names of removed photos and attractions, and go with their spot', async () => {
  engine = parkEngine();
  const albumPhotos = ['Secret Pond', 'Old Mill'].flatMap((attraction) =>
    Array.from({ length: 30 }, (_, view) => ({
      attraction,
      sourceId: `secret ${attraction} ${view}`,
      file: drawnPicture({ scene: attraction, view: 12 + view }),
      text: '',
      relevant: 1,
      diversityCluster: view % 3,
    })),
  );
  addTo('Park', { albumPhotos });
  const params = { r: 3, rankOn: 'plain' };
  const asked = { voter: 'Zebedee', params };
  for (const choice of [0, 0, null]) {
    const { ballot } = await engine.call('selection.ballot', asked);
    await engine.call('selection.vote', { ...asked, ballot: ballot.id, choice });
  }
  await save('Scores', 'selection.evaluate', { params, methods: ['coverage'] });
  const { methods, votes } = await engine.call('selection.tally', {});
  expect(JSON.stringify(votes)).toMatch(/secret Old Mill/);

  expect(await undo(2)).toEqual(['run 1 (Scores)']);
  expect([inBytes(/secret/i), inBytes(/zebedee/)]).toEqual([false, true]);
  expect(await engine.call('selection.tally', {})).toMatchObject({ methods, votes: { length: 3 } });

  await engine.call('workspace.operate', { do: 'keep', name: 'sweep plan', value: { spot: 'Park' } });
  expect(await undo(1)).toEqual(['3 votes']);
  expect(inBytes(/zebedee|Old Mill|Stone Gate|"Park"/)).toBe(false);
});

test('a trained model and a run of matching go only with the words or attractions that they hold', async () => {
  engine = openEngine();
  addGarden(engine.workspace);
  const ids = ['p0', 'p1', 'p2'];
  const albumPhotos = ids.map((sourceId) => ({
    attraction: NAMES[1],
    sourceId,
    author: sourceId,
    text: 'secret',
  }));
  await engine.call('matching.train', { params: quick });
  await save('Table', 'matching.evaluate', { params: quick, names: 'shown' });
  addTo('Garden', { albumPhotos });
  addVectors(engine.workspace, { name: 'vectors.csv', width: 3, ids, values: new Float32Array(9) });
  await engine.call('matching.train', { params: quick });
  expect(await undo(2)).toEqual(['1 trained model']);
  expect(inBytes(/secret/)).toBe(false);
  expect(await undo(1)).toEqual(['run 1 (Table)', '1 trained model']);
  expect(inBytes(new RegExp(NAMES.join('|'), 'i'))).toBe(false);
});

test('a spot’s saved routes go with the list that placed their stops', async () => {
  engine = openEngine();
  const load = (name, text) =>
    engine.call('travelogues.import', { paths: [fileOf(name, text)], spot: 'Lake' });
  const logs = Array.from({ length: 12 }, (_, at) => [`Day ${at}`, 'We walked.', 'Mill>Gate>Pond']);
  await load('logs.csv', csv([['title', 'text', 'route'], ...logs]));
  const input = { params: { routeStops: 3 } };
  await save('Unplaced', 'routes.recommend', input);
  await load('sights.csv', 'attraction,lat,lon\nMill,48.87654,2.3');
  await save('Placed', 'routes.recommend', input);
  expect(await undo(2)).toEqual(['run 2 (Placed)']);
  expect(inBytes(/48\.87654/)).toBe(false);
});

const walkers = (tags, lat) =>
  Array.from({ length: 8 }, (_, user) =>
    tags.map((tag, at) => [
      `${tag}${user}`,
      `u${user}`,
      lat + at / 100,
      2.3,
      1.3e9 + lat * 1e6 + 1800 * at,
      tag,
      'Paris',
    ]),
  ).flat();
const load = (rows) => engine.call('imports.run', { paths: [fileOf('photos.csv', csv([HEADER, ...rows]))] });
const input = { city: 'Paris', params: { minPhotos: 5, minUsers: 3, routeStops: 2 } };

test('a run stays when a later import is undone, unless its rows have passed to that one', async () => {
  engine = openEngine();
  const secret = walkers(['secretpond', 'secretlawn'], 48.75);
  await load(secret);
  await save('Early', 'routes.recommend', input);
  await load(walkers(['mill'], 48.5));
  await load(walkers(['gate'], 48.6));
  expect(await undo(3)).toEqual([]);
  expect(await undo(2)).toEqual([]);
  const { id } = await load(secret);
  expect(await undo(1)).toEqual([]);
  await load(walkers(['mill'], 48.5));
  expect(await undo(id)).toEqual(['run 1 (Early)']);
  expect(inBytes(/secret/i)).toBe(false);
});

test('a POI keeps its name when the one photo at its centre goes', async () => {
  engine = openEngine();
  const shore = Array.from({ length: 16 }, (_, at) => [
    `p${at}`,
    `u${at}`,
    48.5 + 0.002 * Math.sin((at * Math.PI) / 8),
    2.3 + 0.002 * Math.cos((at * Math.PI) / 8),
    1.3e9,
    'lake',
    'Paris',
  ]);
  const wide = { ...input, params: { ...input.params, bandwidth: 0.005 } };
  await load(shore);
  const [{ key }] = (await engine.call('places.list', wide)).pois;
  await engine.call('places.rename', { ...wide, poi: key, name: 'My lake' });
  await load([['boat', 'u0', 48.5, 2.3, 1.3e9, 'lake', 'Paris']]);
  expect(await undo(2)).toEqual([]);
  expect((await engine.call('places.list', wide)).pois).toMatchObject([{ name: 'My lake' }]);
});

test('an undo of part of a city takes the routes, names and marks that rest on that part', async () => {
  engine = openEngine();
  await load(walkers(['mill', 'gate'], 48.5));
  await save('Before', 'routes.recommend', input);
  await load(walkers(['secretpond', 'secretlawn'], 48.75));
  for (const { key, lat } of (await engine.call('places.list', input)).pois) {
    const name = lat > 48.7 ? `Secret ${key}` : `Open ${key}`;
    await engine.call('places.rename', { ...input, poi: key, name });
    await engine.call('workspace.operate', { do: 'mark', city: 'Paris', kind: 'done', place: key, name });
  }
  await save('After', 'routes.recommend', input);
  expect(await undo(2)).toEqual(['run 2 (After)', '2 POI names', '2 trip marks']);
  expect([inBytes(/secret|48\.7[56]/i), inBytes(/Open @48\.5/)]).toEqual([false, true]);
});
