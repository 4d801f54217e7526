// The contract that every recommender in the table meets, under every task and split.
import { afterAll, describe, expect, test } from 'vitest';
import { allRecommenders } from '../../src/main/engine/recommend/recommenders/index.ts';
import { methods } from '../../src/main/methods/recommend/index.ts';
import { listsOf } from '../support/lists.ts';
import { SIGHTS, townEngine } from '../support/town.ts';
import { casesFile, changed, CUTOFF, TOUR_PARAMS, tourCases, tourPhotos } from './tour.ts';

const names = Object.keys(allRecommenders());
const cases = tourCases();
const engines = [];
const open = (photos, threads) => engines[engines.push(townEngine(photos, threads)) - 1];
afterAll(() => Promise.all(engines.map((engine) => engine.close())));

const engine = open(tourPhotos());
const given = cases.filter(({ user, isHome, city }) => !isHome && city !== 'Alton' && user.length === 2);
const isOf = (stay) => (query) => query.user === stay.user && query.target === stay.city;

const canRun = (name, { split = 'loo', seen = 0 }) =>
  !(split === 'loo' && methods[name]?.leaveOneOut === 'never') &&
  !(seen === 0 && methods[name]?.needs?.includes('seen'));

const PROTOCOLS = [
  { task: 'pairs', split: 'loo' },
  { task: 'pairs', split: 'loo', ns: 500, popularity: 'pair', mining: 'm2', seen: 1 },
  { task: 'away', split: 'loo', history: 'all', share: 0.5, metric: 'hamming' },
  { task: 'away', split: 'folds', seen: 1 },
  { task: 'pairs', split: 'folds', history: 'all', share: 0.5, ties: 'chance' },
  { task: 'away', split: 'time' },
  { task: 'pairs', split: 'time', history: 'all', seen: 1 },
  { task: 'away', split: 'given' },
];

describe.each(PROTOCOLS)('under %o', (protocol) => {
  const params = { ...TOUR_PARAMS, ...protocol, cases: casesFile(given) };
  let altered;

  /** An engine on the corpus with some hidden cases changed, and which queries those were hidden from. */
  async function alter() {
    const firstFold = (await listsOf(engine, 'po', params)).filter(({ fold }) => fold === 0);
    const isHidden = {
      loo: ({ user, city }) => user === 'u7' && city === 'Corfe',
      folds: (stay) => firstFold.some(isOf(stay)),
      time: ({ start }) => start > CUTOFF,
      given: (stay) => given.includes(stay),
    }[protocol.split];
    const hidden = cases.filter(isHidden);
    return {
      other: open(tourPhotos(cases.map((stay) => (isHidden(stay) ? changed(stay) : stay)))),
      pick: (queries) => queries.filter((query) => hidden.some((stay) => isOf(stay)(query))),
    };
  }

  test.each(names.filter((name) => canRun(name, protocol)))(
    '%s lists each POI once, whatever is hidden',
    async (name) => {
      const { other, pick } = await (altered ??= alter());
      const [before, after] = (
        await Promise.all([engine, other].map((each) => listsOf(each, name, params)))
      ).map(pick);
      expect(before.length).toBeGreaterThan(0);
      for (const { list, seen } of before) {
        expect(seen).toHaveLength(protocol.seen ?? 0);
        expect([...list, ...seen].sort((a, b) => a - b)).toEqual([...Array(SIGHTS).keys()]);
      }
      expect(after.map(({ truth }) => truth)).not.toEqual(before.map(({ truth }) => truth));
      expect(after.map(({ list }) => list)).toEqual(before.map(({ list }) => list));
    },
  );

  test('Traveller gives a query the list that it has in the evaluation', async () => {
    const usable = names.filter((name) => canRun(name, protocol));
    const lists = await Promise.all(usable.map(async (name) => (await listsOf(engine, name, params)).at(-2)));
    const [{ user, source, target }] = lists;
    const shown = await engine.call('traveller.recommend', {
      params,
      user,
      from: source,
      city: target,
      methods: usable,
      top: SIGHTS,
    });
    expect(
      Object.fromEntries(shown.lists.map(({ method, ranking }) => [method, ranking.map((poi) => poi - 1)])),
    ).toEqual(Object.fromEntries(usable.map((name, at) => [name, lists[at].list])));
  });
});

test('the check above would catch a user who is their own neighbour', async () => {
  const isOwn = ({ user, city }) => user === 'u7' && city === 'Corfe';
  const other = open(tourPhotos(cases.map((stay) => (isOwn(stay) ? changed(stay) : stay))));
  const [before, after] = await Promise.all(
    [engine, other].map(async (each) =>
      (await listsOf(each, 'cf', { ...TOUR_PARAMS, selfNeighbour: true }))
        .filter(isOf(cases.find(isOwn)))
        .map(({ list }) => list),
    ),
  );
  expect(after).not.toEqual(before);
});

const single = open(tourPhotos().reverse(), 1);

describe.each(names)('%s', (name) => {
  const params = { ...TOUR_PARAMS, split: 'folds', seen: 1 };

  test('gives the same lists on one thread, from rows in another order', async () => {
    expect(await listsOf(single, name, params)).toEqual(await listsOf(engine, name, params));
  });

  test('gives a pair the same lists alone as among all', async () => {
    const among = (await listsOf(engine, name, params)).filter(
      ({ source, target }) => source === 'Corfe' && target === 'Alton',
    );
    expect(await listsOf(engine, name, params, { source: 'Corfe', target: 'Alton' })).toEqual(among);
  });

  test('plans a trip', async () => {
    const plan = await engine.call('trip.plan', {
      params: TOUR_PARAMS,
      city: 'Brill',
      interests: ['art1'],
      hours: 8,
      ranker: name,
    });
    expect(plan.stops.length).toBeGreaterThan(1);
    expect(plan.evidence.find(({ about }) => about === 'Ranking').text).toContain(
      allRecommenders()[name].label,
    );
  });
});

describe.each(names.filter((name) => canRun(name, { split: 'folds' })))('%s', (name) => {
  test.each([
    ['typed tags', { tags: ['art1', 'sight4'] }],
    ['tags that nobody uses', { tags: ['zzz'] }],
    ['nothing at all', { tags: [] }],
    ['a user who has never been there', { user: 'Alton-local0-0' }],
    ['a user who is no query', { user: 'u7', params: { ...TOUR_PARAMS, pairUsers: 1000 } }],
  ])('answers %s', async (_, who) => {
    const { lists } = await engine.call('traveller.recommend', {
      params: TOUR_PARAMS,
      city: 'Brill',
      methods: [name],
      top: SIGHTS,
      ...who,
    });
    expect(new Set(lists[0].ranking).size).toBe(SIGHTS);
  });
});

test('a method that cannot run is left out with its reason, and stops no other', async () => {
  const {
    methods: scored,
    leftOut,
    notes,
  } = await engine.call('lab.evaluate', { params: TOUR_PARAMS, methods: ['po', 'ials', 'nearby'] });
  expect(Object.keys(scored)).toEqual(['po']);
  expect(leftOut).toEqual({
    ials: expect.stringContaining('folds, time or given'),
    nearby: expect.stringContaining('during the trip'),
  });
  expect(notes.filter((note) => note.startsWith('Left out'))).toHaveLength(2);
  await expect(engine.call('lab.evaluate', { params: TOUR_PARAMS, methods: ['ials'] })).rejects.toThrow(
    /cannot run/,
  );
});
