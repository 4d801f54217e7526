// The measures beyond accuracy, against brute force on the rows of a small visit log.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { visitsStage } from '../../src/main/engine/recommend/folds.ts';
import { openTrial } from '../../src/main/engine/recommend/trial.ts';
import { mean, sum } from '../../src/main/methods/math/lists.ts';
import { deriveSeed, Random } from '../../src/main/methods/math/random.ts';
import { paramsSchema } from '../../src/shared/parameters/index.ts';
import { describeTest } from '../../src/shared/significance.ts';
import { openEngine } from '../support/engine.ts';
import { listsOf } from '../support/lists.ts';
import { scratchFolder } from '../support/scratch.ts';
import { TOWN_PARAMS, townEngine } from '../support/town.ts';

const CITIES = ['Alton', 'Brill', 'Corfe'];
const KINDS = ['museum', 'garden', 'tower', 'market'];
const random = new Random(1, 'log');
// A city's POIs lie on one meridian, where a degree is 111.195 km.
const pois = CITIES.flatMap((city, at) =>
  Array.from({ length: 20 }, (_, poi) => ({
    poi: `${city}${poi}`,
    city,
    lat: 40 + 5 * at + poi ** 2 / 4000,
    kinds: KINDS.filter(() => random.below(2)),
  })),
);
const visits = Array.from({ length: 60 }, (_, user) =>
  pois
    .filter(({ city }, at) => random.next() < (city === CITIES[user % 3] ? 0.9 : 1.5 / (2 + (at % 20))))
    .map((poi) => ({ user: `u${user}`, ...poi })),
).flat();

const engine = openEngine();
afterAll(() => engine.close());
beforeAll(async () => {
  const folder = scratchFolder();
  const write = (name, lines) => writeFileSync(join(folder, name), lines.join('\n'));
  write('pois.csv', [
    'poi,city,lat,lon,categories',
    ...pois.map((p) => `${p.poi},${p.city},${p.lat},3,${p.kinds.join(';')}`),
  ]);
  write('visits.csv', ['user,poi', ...visits.map(({ user, poi }) => `${user},${poi}`)]);
  await engine.call('imports.run', { paths: [folder] });
});

/** Each query with its first five POIs and its answers as rows of `pois`, and the visits that it may be trained on. */
async function queriesOf(method, params) {
  const queries = await listsOf(engine, method, params);
  const { cities, lat, cityStart } = await engine.run(async (job) => {
    const trial = await openTrial(job, paramsSchema.parse(params));
    return { cities: trial.cities, ...(await job.get(visitsStage(trial.whole, trial.params))) };
  });
  return queries.map((query) => {
    const first = cityStart[cities.findIndex(({ key }) => key === query.target)];
    const rowOf = (poi) => pois.find((row) => Math.abs(row.lat - lat[first + poi]) < 1e-5);
    const hidden = params.split === 'loo' ? [query] : queries.filter(({ fold }) => fold === query.fold);
    const training = visits.filter(
      ({ user, city }) =>
        city === query.target && !hidden.some((each) => each.user === user && each.target === city),
    );
    return { ...query, list: query.list.slice(0, 5).map(rowOf), truth: query.truth.map(rowOf), training };
  });
}

const visitors = (training, { poi }) => training.filter((visit) => visit.poi === poi).length;
const overPairs = (list, distance) =>
  mean(list.flatMap((a) => list.filter((b) => b !== a).map((b) => distance(a, b))));

const ofOneList = {
  'hitrate@5': ({ list, truth }) => Number(list.some((poi) => truth.includes(poi))),
  'popularity@5': ({ list, training }) => mean(list.map((poi) => visitors(training, poi))),
  'novelty@5': ({ list, training }) =>
    mean(
      list.map(
        (poi) =>
          -Math.log2((visitors(training, poi) + 1) / (new Set(training.map(({ user }) => user)).size + 1)),
      ),
    ),
  'tailrecall@5'({ list, truth, training, target }) {
    const asVisited = (poi) =>
      pois.filter((other) => other.city === target && visitors(training, other) >= visitors(training, poi));
    const tail = truth.filter((poi) => asVisited(poi).length > 20 / 5);
    return tail.length > 0 ? mean(tail.map((poi) => Number(list.includes(poi)))) : [];
  },
  'geodiversity@5': ({ list }) => overPairs(list, (a, b) => 111.19508 * Math.abs(a.lat - b.lat)),
  'categorydiversity@5': ({ list }) =>
    overPairs(list, (a, b) => {
      const [one, other] = [new Set(a.kinds), new Set(b.kinds)];
      return one.symmetricDifference(other).size / (one.union(other).size || 1);
    }),
};

function together(queries) {
  const shown = pois.map((poi) => queries.filter(({ list }) => list.includes(poi)).length);
  const gaps = shown.flatMap((a) => shown.map((b) => Math.abs(a - b)));
  return {
    'coverage@5': shown.filter(Boolean).length / pois.length,
    'gini@5': mean(gaps) / (2 * mean(shown)),
  };
}

describe.each(['loo', 'folds'])('under split=%s', (split) => {
  const params = { task: 'away', split, cityCases: 5, minUsers: 1, minPhotos: 1, ns: 5 };

  test('each mean is that of brute force', async () => {
    const queries = await queriesOf('cf', params);
    const expected = together(queries);
    for (const [measure, score] of Object.entries(ofOneList))
      expected[measure] = mean(queries.flatMap(score));
    const { methods } = await engine.call('lab.evaluate', {
      params,
      methods: ['cf'],
      measures: Object.keys(expected),
    });
    for (const [measure, value] of Object.entries(expected)) {
      expect(value, measure).toBeGreaterThan(0);
      expect(methods.cf[measure], measure).toBeCloseTo(value, 4);
    }
  });
});

const params = { task: 'away', split: 'folds', cityCases: 5, minUsers: 1, minPhotos: 1, ns: 5 };
const sweep = (measure) =>
  engine.call('experiments.sweep', {
    params,
    methods: ['cf'],
    measure,
    axes: [{ name: 'ns', values: [30, 1, 5] }],
  });

test('with average=users, every user counts equally', async () => {
  const byUser = Map.groupBy(await queriesOf('cf', params), ({ user }) => user);
  const own = [...byUser.values()].map((queries) => mean(queries.map(ofOneList['novelty@5'])));
  const { methods } = await engine.call('lab.evaluate', {
    params: { ...params, average: 'users' },
    methods: ['cf'],
    measures: ['novelty@5'],
  });
  expect(new Set([...byUser.values()].map(({ length }) => length)).size).toBeGreaterThan(1);
  expect(methods.cf['novelty@5']).toBeCloseTo(sum(own) / byUser.size, 10);
});

test('a sweep of mean popularity has intervals above 1, and takes the lowest point', async () => {
  const { points, best } = await sweep('popularity@5');
  for (const { scores } of points) expect(scores.cf.high).toBeGreaterThan(scores.cf.mean);
  expect(best[0].params).toEqual({ ns: 1 });
});

test('a sweep of Gini chooses by the tuning users’ lists, and reports the others’', async () => {
  const [best] = (await sweep('gini@5')).best;
  const queries = await queriesOf('cf', { ...params, ns: 1 });
  const half = (side) =>
    together(queries.filter(({ user }) => deriveSeed(0, 'half', user) % 2 === side))['gini@5'];
  expect(best.params).toEqual({ ns: 1 });
  expect(best.tuning).toBeCloseTo(half(0), 10);
  expect(best.heldOut.mean).toBeCloseTo(half(1), 10);
});

test('where lower is better, the lower method is said to win', async () => {
  const { tests } = await engine.call('statistics.compare', {
    params,
    methods: ['po', 'cf'],
    measure: 'popularity@5',
  });
  expect(describeTest(tests[0])).toMatch(/^CF beats PO/);
});

test('a measure that applies to no query is absent, and cannot be tested', async () => {
  const towns = townEngine();
  const input = { params: TOWN_PARAMS, methods: ['po'], measures: ['categorydiversity@5'] };
  expect((await towns.call('lab.evaluate', input)).methods.po).not.toHaveProperty('categorydiversity@5');
  await expect(
    towns.call('statistics.compare', { ...input, measure: 'categorydiversity@5' }),
  ).rejects.toThrow(/no categories/);
  await towns.close();
});
