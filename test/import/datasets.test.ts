import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import catalogue from '../../resources/datasets.json' with { type: 'json' };
import { dataPath, noData } from '../support/data.ts';
import { openEngine } from '../support/engine.ts';
import { scratchFolder } from '../support/scratch.ts';

const asked = [];
const server = createServer(({ url }, response) => {
  asked.push(url);
  const shared = dataPath(url.includes('SPOT-Trip') ? 'check-ins/yelp-trips' : 'trajectories', basename(url));
  if (url.endsWith('poi-Toro.csv')) response.end('not the real file');
  else if (existsSync(shared)) response.end(readFileSync(shared));
  else response.writeHead(404).end();
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const origin = `http://127.0.0.1:${server.address().port}`;
process.env.CICERONE_DATASET_MIRROR = origin;
process.env.CICERONE_HOME = scratchFolder();
const engine = openEngine(undefined, 1);
afterAll(async () => {
  server.close().closeAllConnections();
  await engine.close();
});

test('listing the datasets fetches nothing', async () => {
  const before = asked.length;
  const datasets = await engine.call('datasets.list', {});
  expect(datasets.map(({ name, cities, usual }) => [name, cities.length, usual.length])).toEqual([
    ['parks', 62, 37],
    ['city-visits', 9, 9],
    ['trajectories', 5, 5],
    ...['foursquare', 'gowalla', 'yelp', 'foursquare-timed', 'yelp-trips', 'on-tour'].map((name) => [
      name,
      0,
      0,
    ]),
  ]);
  expect(asked).toHaveLength(before);
});

test('a dataset with a wrong file imports nothing', async () => {
  await expect(engine.call('datasets.get', { name: 'trajectories', cities: ['Toro'] })).rejects.toThrow(
    'hash',
  );
  expect(await engine.call('imports.list', {})).toEqual([]);
});

test.skipIf(noData)(
  'a dataset is fetched from its pinned commit and imported with its credit, a city a file',
  async () => {
    const report = await engine.call('datasets.get', { name: 'trajectories', cities: ['glas', 'Osaka'] });
    expect(report).toMatchObject({
      imported: 2749 + 1372,
      cities: [{ name: 'Glasgow' }, { name: 'Osaka' }],
      label: expect.stringContaining('Chen, Ong and Xie'),
    });
    expect(asked.at(-1)).toMatch(/^\/computationalmedia\/tour-cikm16\/[\da-f]{40}\/data\/traj-Osak.csv$/);
    expect((await engine.call('datasets.list', {}))[2].downloaded).toEqual(['Glas', 'Osak']);
    const { cities, checkIns } = await engine.call('workspace.info', {});
    expect([cities.map(({ key }) => key), checkIns]).toEqual([['Glas', 'Osak'], false]);
  },
);

test.skipIf(noData)(
  'a set of check-ins comes whole',
  async () => {
    const other = openEngine(undefined, 1);
    await expect(other.call('datasets.get', { name: 'yelp-trips', cities: ['Reno'] })).rejects.toThrow(
      'whole',
    );
    expect(await other.call('datasets.get', { name: 'yelp-trips' })).toMatchObject({ imported: 78_882 });
    await other.close();
  },
  60_000,
);

test.skipIf(noData)(
  'a dataset opens in a workspace of its own, and one that fails leaves the open one',
  async () => {
    const other = openEngine(undefined, 1);
    const before = other.workspace.name;
    await expect(other.call('datasets.open', { name: 'trajectories' })).rejects.toThrow('hash');
    expect(other.workspace.name).toBe(before);
    await other.call('datasets.open', { name: 'yelp-trips' });
    const [requests, { name }] = [asked.length, await other.call('workspace.info', {})];
    await other.call('datasets.open', { name: 'yelp-trips' });
    expect([name, asked.length]).toEqual(['yelp-trips', requests]);
    expect(await other.call('imports.list', {})).toMatchObject([{ imported: 78_882 }]);
    await other.close();
  },
  60_000,
);

test.skipIf(noData)('the catalogue has the addresses and hashes of the list of downloads', () => {
  const listed = readFileSync(dataPath('downloads.csv'), 'utf8').trim().split(/\r?\n/).slice(1);
  const ours = catalogue.flatMap(({ name, repository, commit, folder, blobs }) =>
    Object.entries(blobs).map(
      ([file, blob]) =>
        `${name},https://raw.githubusercontent.com/${repository}/${commit}/${folder}/${file},${blob}`,
    ),
  );
  expect(ours.toSorted()).toEqual(listed.toSorted());
});
