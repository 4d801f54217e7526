// Names are labels: whatever a city, a POI or a spot is called, its numbers, marks and votes stay its own.
import { expect, onTestFinished, test } from 'vitest';
import { poiKey } from '../../src/main/cli/names.ts';
import { addCorpus } from '../../src/main/workspace/write-photos.ts';
import { addToSpot } from '../../src/main/workspace/write-spot.ts';
import { harbourPhotos } from '../explore/harbour.ts';
import { parkEngine } from '../selection/park.ts';
import { readImportedRuns, writeImportedRuns } from '../../src/main/workspace/imported-runs.ts';
import { ciceroneJson, openEngine } from '../support/engine.ts';
import { scratchFolder } from '../support/scratch.ts';
import { folderOf } from '../support/spot.ts';
import { TOWN_PARAMS, townEngine, townPhotos } from '../support/town.ts';

process.env.CICERONE_MODELS = scratchFolder();

function closing(engine) {
  onTestFinished(() => engine.close());
  return engine;
}
const rename = (engine, city, to) => engine.call('imports.renameCity', { city, to });
const citiesOf = async (engine) =>
  (await engine.call('imports.cities', {})).map(({ key, name, photos }) => [key, name, photos]);

test('two cities may even swap names, and no score, POI or hash moves', async () => {
  const [plain, swapped] = [closing(townEngine()), closing(townEngine())];
  const params = { ...TOWN_PARAMS, share: 0.7, ties: 'chance' };
  await swapped.call('corpus.summary', { params });
  for (const [city, to] of [
    ['Alton', 'Zed'],
    ['Corfe', 'Alton'],
    ['Alton', 'Corfe'],
  ])
    await rename(swapped, city, to);
  async function numbersOf(engine) {
    const { methods, provenance } = await engine.call('lab.evaluate', {
      params,
      methods: ['po', 'cf', 'atcf', 'kindred', 'random'],
    });
    const { pois } = await engine.call('places.list', { params });
    return [Object.values(methods).map(({ map }) => map), provenance.corpusHash, pois.map(({ key }) => key)];
  }
  expect(await numbersOf(swapped)).toEqual(await numbersOf(plain));

  const counted = async (engine) =>
    (await engine.call('corpus.summary', { params })).cities.map(({ name }) => name);
  await rename(swapped, 'Brill', 'Bray');
  expect(await counted(swapped)).toEqual(['Alton', 'Bray', 'Corfe']);
  const firstPoi = (city) =>
    ciceroneJson('pois', '--city', city, '--workspace', swapped.workspace.name).pois[0];
  expect(['alton', 'Brill'].map(firstPoi).map(({ city, lat }) => [city, Math.round(lat)])).toEqual([
    ['Alton', 52],
    ['Bray', 51],
  ]);
});

test('an import joins the city that has the name, else the one that had it; a merge takes names and marks along', async () => {
  const engine = closing(townEngine(townPhotos({ users: 1 })));
  let id = 0;
  const add = (city) =>
    addCorpus(engine.workspace, city, {
      photos: [{ city, id: `${id++}`, user: 'new', lat: 50, lon: 0, tags: ['a'] }],
    });
  await engine.call('workspace.operate', {
    do: 'mark',
    city: 'Corfe',
    kind: 'done',
    place: '@52.0,0.0',
    name: 'Keep',
  });
  await rename(engine, 'Alton', 'Middle');
  await rename(engine, 'Alton', 'Last');
  await engine.call('imports.mergeCity', { city: 'Corfe', into: 'Alton' });
  ['alton', 'Middle', 'Last', 'Corfe'].forEach(add);
  await rename(engine, 'Brill', 'Alton');
  add('Alton');
  expect(await citiesOf(engine)).toEqual([
    ['Brill', 'Alton', 13],
    ['Alton', 'Last', 28],
  ]);
  expect((await engine.call('workspace.info', {})).state.marks).toMatchObject([
    { city: 'Alton', name: 'Keep' },
  ]);
  await engine.call('imports.removeCity', { city: 'Alton' });
  expect((await engine.call('workspace.info', {})).state.marks).toEqual([]);
});

test('a tick stays on its POI under a new name and other parameters', async () => {
  const engine = closing(townEngine(harbourPhotos()));
  const [city, apart] = ['Harbour', { mining: 'm3' }];
  const [west, east] = (await engine.call('places.list', { city, params: apart })).pois;
  await engine.call('places.rename', { city, params: apart, poi: west.key, name: 'West' });
  const day = (params, done) => engine.call('trip.plan', { params, done: [done], ranker: 'po' });
  expect((await day(apart, west.key)).stops[0]).toMatchObject({ name: 'West', key: west.key, done: true });
  // Merged, the two are one POI.
  expect((await day({}, east.key)).located).toEqual({ [east.key]: west.key });
  await expect(day({}, '@10.0,10.0')).rejects.toThrow('Harbour has no POI');
});

test('POIs of a visit log that share a position and a name are told apart', async () => {
  const engine = closing(openEngine());
  const folder = folderOf({
    'poi-Vien.csv': 'poiID,poiName,lat,long\n1,Belvedere,48.19,16.38\n2,Belvedere,48.19,16.38\n',
    'userVisits-Vien.csv': 'photoID,userID,dateTaken,poiID,seqID\n1,a,1300000000,1,1\n2,a,1300000900,2,1\n',
  });
  await engine.call('imports.run', { paths: [folder] });
  const [, { key }] = (await engine.call('places.list', {})).pois;
  await engine.call('places.rename', { city: 'Vien', poi: key, name: 'Upper' });
  const { pois, story } = await engine.call('places.city', { city: 'Vien', poi: key });
  expect([pois.map(({ name }) => name), story.poi.number]).toEqual([['Belvedere', 'Upper'], 2]);
});

test('the command line takes a POI’s exact name first, and refuses an ambiguous one', () => {
  const pois = ['sunrise', 'Sunrise', 'Stone Gate', '1'].map((name, at) => ({
    name,
    id: `${at + 1}`,
    key: `@${at}`,
  }));
  expect(
    ['Sunrise', 'sunrise', '3', 'stone-gate.', 'gate', '@3'].map((typed) => poiKey(pois, typed)),
  ).toEqual(['@1', '@0', '@2', '@2', '@2', '@3']);
  expect(() => poiKey(pois, 'SUNRISE')).toThrow('could be sunrise (1), Sunrise (2)');
  expect(() => poiKey(pois, '1')).toThrow('could be sunrise (@0), 1 (@3)');
  expect(() => poiKey(pois, 'Zoo')).toThrow('no POI "Zoo"');
});

test('votes follow a renamed spot, and do not count for a new spot of a removed one’s name', async () => {
  const engine = closing(parkEngine());
  const asked = { spot: 'Park', voter: 'ann', params: { r: 3, rankOn: 'plain' } };
  const { ballot } = await engine.call('selection.ballot', asked);
  await engine.call('selection.vote', { ...asked, ballot: ballot.id, choice: 0 });
  await engine.call('travelogues.rename', { spot: 'Park', to: 'Green' });
  expect(await engine.call('selection.tally', {})).toMatchObject({ spot: 'Green', voters: 1 });
  await engine.call('travelogues.remove', { spot: 'Park', import: 1 });
  const attractions = [{ name: ballot.attraction, aliases: [] }];
  addToSpot(
    engine.workspace,
    { spot: 'Park', label: 'new' },
    { attractions, albumPhotos: [], travelogues: [] },
  );
  expect(await engine.call('selection.tally', {})).toMatchObject({ spot: 'Park', voters: 0 });
});

test('a removed city takes nothing of the city whose key is its name', async () => {
  const engine = closing(townEngine());
  const operate = (operation) => engine.call('workspace.operate', operation);
  await operate({ do: 'mark', city: 'Alton', kind: 'done', place: '@50.0,0.0', name: 'Keep' });
  await operate({ do: 'keep', name: 'city', value: 'Alton' });
  const kept = ['Corfe/Alton/u1', ['a']];
  writeImportedRuns(
    engine.workspace,
    [{ name: 'mine', lists: new Map([kept, ['Corfe/Brill/u1', ['b']]]) }],
    {},
  );
  await rename(engine, 'Alton', 'Old Alton');
  await rename(engine, 'Brill', 'Alton');
  await engine.call('imports.removeCity', { city: 'Brill' });
  const { state } = await engine.call('workspace.info', {});
  expect(state).toMatchObject({ marks: [{ city: 'Alton', name: 'Keep' }], kept: { city: 'Alton' } });
  expect(JSON.parse(readImportedRuns(engine.workspace)[0].lists)).toEqual([kept]);
});

test('a removed city’s POI names leave with its saved routes, and other runs stay', async () => {
  const engine = closing(townEngine(townPhotos().map((photo, at) => ({ ...photo, time: 1.3e9 + 600 * at }))));
  const params = { ...TOWN_PARAMS, routeStops: 2 };
  const save = async (name, call, input) =>
    engine.call('runs.save', { name, result: await engine.call(call, { ...input, params }) });
  for (const { key } of (await engine.call('places.list', { city: 'Alton', params })).pois)
    await engine.call('places.rename', { city: 'Alton', params, poi: key, name: `Secret ${key}` });
  await save('gone', 'routes.recommend', { city: 'Alton' });
  await save('routes', 'routes.recommend', { city: 'Brill' });
  await save('scores', 'lab.evaluate', { methods: ['po'] });
  const holdsNames = () => engine.workspace.serialize().includes('Secret');
  expect(engine.workspace.prepare('SELECT outcome FROM runs').pluck().get()).toContain('Secret');
  await engine.call('imports.removeCity', { city: 'Alton' });
  expect(holdsNames()).toBe(false);
  expect((await engine.call('runs.list', {})).map(({ name }) => name)).toEqual(['scores', 'routes']);
});
