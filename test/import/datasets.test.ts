import { hash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import catalogue from '../../resources/datasets.json' with { type: 'json' };
import { download } from '../../src/main/import/download.ts';
import { dataPath, noData } from '../support/data.ts';
import { openEngine } from '../support/engine.ts';
import { scratchFolder } from '../support/scratch.ts';

const asked = [];
const server = createServer(({ url }, response) => {
  asked.push(url);
  const shared = dataPath(url.includes('SPOT-Trip') ? 'check-ins/yelp-trips' : 'trajectories', basename(url));
  if (url === '/hello') response.end('hello\n');
  else if (url === '/slow') response.writeHead(200, { 'content-length': 100 }).write('some');
  else if (url.endsWith('poi-Toro.csv')) response.end('not the real file');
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

describe('a download', () => {
  // What `echo hello | git hash-object --stdin` prints.
  const gitBlob = 'ce013625030ba8dba906f756967f9e9ca394464a';

  test.each([{ gitBlob }, { sha256: hash('sha256', 'hello\n') }])(
    'is checked, reports progress and is not repeated (%#)',
    async (expected) => {
      const [file, progress, before] = [join(scratchFolder(), 'deep/file'), [], asked.length];
      for (const _ of [1, 2])
        await download({
          url: `${origin}/hello`,
          file,
          hash: expected,
          onProgress: (...both) => progress.push(both),
        });
      expect([readFileSync(file, 'utf8'), progress, asked.length - before]).toEqual(['hello\n', [[6, 6]], 1]);
    },
  );

  test.each([
    ['/hello', 'its hash is not the expected one'],
    ['/gone', 'the server answered 404'],
    ['/slow', 'Stopped'],
  ])('of %s that fails leaves nothing', async (path, message) => {
    const [folder, controller] = [scratchFolder(), new AbortController()];
    const onProgress = () => path === '/slow' && controller.abort(new Error('Stopped'));
    const attempt = download({
      url: origin + path,
      file: join(folder, 'file'),
      hash: { gitBlob: '0' },
      signal: controller.signal,
      onProgress,
    });
    await expect(attempt).rejects.toThrow(message);
    expect(readdirSync(folder)).toEqual([]);
  });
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
