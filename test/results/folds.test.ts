// Folds for other programs, checked against the cases that the corpus was made of.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { afterAll, expect, test } from 'vitest';
import { TOUR_PARAMS, tourCases, tourPhotos } from '../recommend/tour.ts';
import { scratchFolder } from '../support/scratch.ts';
import { sightAt, townEngine } from '../support/town.ts';

const engine = townEngine(tourPhotos());
afterAll(() => engine.close());
const params = { ...TOUR_PARAMS, task: 'away', split: 'folds' };
const FOLDS = ['fold-1', 'fold-2', 'fold-3'];

async function exported(what, changes = {}, out = scratchFolder()) {
  await engine.call('exports.data', { what, out, params: { ...params, ...changes } });
  const read = (...names) =>
    Papa.parse(readFileSync(join(out, ...names), 'utf8'), { header: true, skipEmptyLines: true }).data;
  return Object.assign(read, { out });
}
const caseOf = ({ user, city }) => `${user} ${city}`;

test('a fold holds every case but those that it asks for, and the answers hold those', async () => {
  const read = await exported('split', { seen: 1 });
  const answers = Map.groupBy(read('answers.csv'), ({ query }) => query);
  const asked = FOLDS.flatMap((fold) => {
    const queries = new Map(read(fold, 'queries.csv').map((query) => [caseOf(query), query]));
    const trained = Map.groupBy(read(fold, 'train.csv'), caseOf);
    const pois = new Map(read(fold, 'pois.csv').map((poi) => [poi.poi, poi]));
    const sightOf = ({ poi }) => Number(pois.get(poi).name.replace('Sight', ''));
    const tagged = new Set(read(fold, 'tags.csv').map(({ user, poi }) => caseOf({ user, ...pois.get(poi) })));
    for (const stay of tourCases()) {
      const query = queries.get(caseOf(stay));
      expect([trained.has(caseOf(stay)), tagged.has(caseOf(stay))]).toEqual([!query, !query]);
      const visits = query ? [{ poi: query.seen }, ...answers.get(query.query)] : trained.get(caseOf(stay));
      expect(visits.map(sightOf).sort()).toEqual(stay.sights.toSorted());
      const first = visits.find((visit) => sightOf(visit) === stay.sights[0]);
      expect(first).toMatchObject(query ? { poi: query.seen } : { count: '2', time: String(stay.start) });
    }
    return [...queries.keys()];
  });
  expect(asked.sort()).toEqual(
    tourCases()
      .filter(({ isHome }) => !isHome)
      .map(caseOf)
      .sort(),
  );
});

test('a fold’s files do not tell which POI the hidden visits made the largest', async () => {
  const before = await exported('split');
  const [{ user, city }] = before('fold-1', 'queries.csv');
  const hidden = Array.from({ length: 60 }, (_, shot) => ({
    city,
    id: `more-${shot}`,
    user,
    ...sightAt(city, 11),
    tags: ['sight11'],
  }));
  const other = townEngine([...tourPhotos(), ...hidden], 1);
  const out = scratchFolder();
  const { pois } = await other.call('places.list', { params, city });
  await other.call('exports.data', { what: 'split', out, params }).finally(() => other.close());
  expect(pois[0].photos).toBe(19 + 60);
  // A centre is a mean of photos, so its last digits move.
  const read = (folder, name) =>
    readFileSync(join(folder, 'fold-1', name), 'utf8').replaceAll(/\d+\.\d+/g, (degrees) =>
      Number(degrees).toFixed(8),
    );
  for (const name of ['train.csv', 'pois.csv', 'tags.csv', 'queries.csv'])
    expect(read(out, name)).toBe(read(before.out, name));
});

test('thinner histories are thinner in the files of those who ask', async () => {
  const [whole, thin] = await Promise.all([exported('split'), exported('split', { share: 0.5 })]);
  const askers = new Set(whole('fold-1', 'queries.csv').map(({ user }) => user));
  const count = (read, asks) =>
    read('fold-1', 'train.csv').filter(({ user }) => askers.has(user) === asks).length;
  expect(count(thin, true) / count(whole, true)).toBeCloseTo(0.5, 1);
  expect(count(thin, false)).toBe(count(whole, false));
});

test('RecBole’s training and validation files part the fold’s visits, and its test file has the answers', async () => {
  const [split, recbole] = await Promise.all([exported('split'), exported('recbole', { split: 'loo' })]);
  const rows = (part) =>
    recbole('fold-2', `fold-2.${part}.inter`).map((row) => `${row['user_id:token']} ${row['item_id:token']}`);
  expect([...rows('train'), ...rows('valid')].sort()).toEqual(
    split('fold-2', 'train.csv')
      .map(({ user, poi }) => `${user} ${poi}`)
      .sort(),
  );
  expect(rows('valid').length / rows('train').length).toBeCloseTo(0.1, 1);
  const users = new Map(split('fold-2', 'queries.csv').map(({ query, user }) => [query, user]));
  const answers = split('answers.csv').filter(({ query }) => users.has(query));
  expect(rows('test')).toEqual(answers.map(({ query, poi }) => `${users.get(query)} ${poi}`));
});

test('an export is whole or absent, and is not mixed with older folds', async () => {
  const { out } = await exported('split');
  await expect(exported('split', { folds: 2 }, out)).rejects.toThrow(/fold-3 is left from/);
  const blocked = scratchFolder();
  writeFileSync(join(blocked, 'fold-3'), '');
  await expect(exported('split', {}, blocked)).rejects.toThrow(/Cannot write/);
  expect(readdirSync(blocked)).toEqual(['fold-3']);
  expect(existsSync(join(out, 'fold-3/train.csv'))).toBe(true);
});

test('an imported run that knows the answers is questioned, and an honest one is not', async () => {
  const read = await exported('split');
  const { files } = await engine.call('exports.data', {
    what: 'trec',
    out: read.out,
    params,
    methods: ['userknn'],
  });
  const leaky = join(read.out, 'leaky.run');
  writeFileSync(
    leaky,
    read('answers.csv')
      .map(({ query, poi }) => `${query} Q0 ${poi} 1 1 leaky`)
      .join('\n'),
  );
  const doubts = [];
  for (const file of [files[1], leaky])
    doubts.push((await engine.call('statistics.importRun', { file, params }))[0].doubt);
  expect(doubts).toEqual([undefined, expect.stringMatching(/"leaky" scores implausibly well: nDCG@10 1.00/)]);
  const { notes } = await engine.call('statistics.compare', { params, methods: ['po'] });
  expect(notes.filter((note) => note.includes('implausibly'))).toEqual([doubts[1]]);
});
