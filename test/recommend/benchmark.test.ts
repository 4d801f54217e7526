import * as fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { tuningPoints } from '../../src/main/engine/experiments/benchmark/points.ts';
import { methods as table } from '../../src/main/methods/recommend/index.ts';
import { mean } from '../../src/main/methods/math/lists.ts';
import { deriveSeed } from '../../src/main/methods/math/random.ts';
import { wordsFor } from '../../src/shared/experiments.ts';
import { benchmarkTable } from '../../src/shared/figures/benchmark.ts';
import { parameters } from '../../src/shared/parameters/index.ts';
import { openEngine } from '../support/engine.ts';
import { listsOf } from '../support/lists.ts';
import { townEngine } from '../support/town.ts';
import { TOUR_PARAMS, tourPhotos } from './tour.ts';

const { ns: _ns, ...params } = TOUR_PARAMS;
const input = { params, methods: ['po', 'cf', 'userknn', 'ease', 'nearby'], budget: 4 };
const engine = townEngine(tourPhotos());
afterAll(() => engine.close());
const partials = [];
const whole = await engine.call('benchmark.run', input, { onPartial: (partial) => partials.push(partial) });

const untimed = (result) =>
  JSON.parse(JSON.stringify(result), (key, value) =>
    /^(seconds|provenance)$/.test(key) ? undefined : value,
  );
const isHeldOut = ({ user }) => deriveSeed(0, 'half', user) % 2 === 1;

function ndcg({ list, truth }) {
  const gain = (hits) => hits.slice(0, 10).reduce((total, hit, rank) => total + hit / Math.log2(rank + 2), 0);
  return gain(list.map((poi) => truth.includes(poi))) / gain(truth.map(() => true));
}

test('each row is the best point on the tuning users, scored on the others', async () => {
  for (const method of ['cf', 'userknn', 'ease']) {
    const points = whole.points.filter((point) => point.method === method);
    const scored = await Promise.all(
      points.map(async (point) => {
        const queries = await listsOf(engine, method, {
          ...params,
          task: 'away',
          split: 'folds',
          ...point.params,
        });
        const [tuning, heldOut] = [false, true].map((side) =>
          queries.filter((query) => isHeldOut(query) === side),
        );
        expect(point.tuning).toBeCloseTo(mean(tuning.map(ndcg)), 12);
        expect(whole.queries).toBe(heldOut.length);
        return { ...point, heldOut: mean(heldOut.map(ndcg)) };
      }),
    );
    const best = scored.reduce((a, b) => (b.tuning > a.tuning ? b : a));
    expect(points).toHaveLength(4);
    expect(whole.methods[method].params).toEqual(best.params);
    expect(whole.methods[method]['ndcg@10']).toBeCloseTo(best.heldOut, 12);
    expect(whole.intervals[method].mean).toBeCloseTo(best.heldOut, 12);
  }
  expect(whole.comparison.tests).toHaveLength(6);
});

test('rows stream in, and a method that cannot run is named with its reason', () => {
  expect([...new Set(partials.map(({ methods }) => Object.keys(methods).length))]).toEqual([1, 2, 3, 4]);
  expect(benchmarkTable(whole).notes.join(' ')).toMatch(/Left out: Nearby. It ranks only during the trip/);
});

test('shards merge into the whole', async () => {
  for (const index of [3, 1, 2]) {
    const result = await engine.call('benchmark.run', { ...input, shard: { index, count: 3 } });
    await engine.call('runs.save', { result: JSON.parse(JSON.stringify(result)) });
  }
  const { run, result } = await engine.call('runs.merge', { files: [] });
  expect(untimed(result)).toEqual(untimed(whole));
  expect((await engine.call('runs.rerun', { id: run.id })).same).toBe(true);
});

test('another engine resumes from the stored points, times and all', async () => {
  const other = openEngine(engine.workspace.name, 1);
  expect((await other.call('benchmark.run', input)).methods).toEqual(whole.methods);
  await other.close();
});

test('a method that crashes stops no other', async () => {
  const { scorer, version } = table.travellers;
  // It is light enough to run on this thread.
  Object.assign(table.travellers, { version: -1, scorer: () => [].crash() });
  const { methods, leftOut } = await engine
    .call('benchmark.run', { params, methods: ['po', 'travellers'] })
    .finally(() => Object.assign(table.travellers, { scorer, version }));
  expect(Object.keys(methods)).toEqual(['po']);
  expect(leftOut.travellers).toMatch(/crash is not a function/);
});

test('a parameter that is set is not tuned, and the command says what differs from its own defaults', async () => {
  const { points, notes } = await engine.call('benchmark.run', {
    params: { ...params, 'ease.lambda': 7 },
    methods: ['ease'],
  });
  expect(new Set(points.map((point) => point.params['ease.lambda']))).toEqual(new Set([7]));
  expect(notes).toContain('Set, and so not tuned: ease.lambda=7.');
  expect(wordsFor('benchmark.run', { params: { task: 'pairs', split: 'folds' } })).toEqual([
    'benchmark',
    '--set',
    'task=pairs',
  ]);
});

test('the points are the defaults and then distinct ones of the grid, as many as the budget allows', async () => {
  const values = fc.uniqueArray(fc.integer({ min: 2, max: 60 }), { minLength: 1, maxLength: 6 });
  await fc.assert(
    fc.property(values, values, fc.integer({ min: 1, max: 40 }), fc.nat(), (ns, nz, budget, seed) => {
      const points = tuningPoints(
        [
          { name: 'ns', values: ns },
          { name: 'nz', values: nz },
        ],
        parameters,
        budget,
        seed,
      );
      const size = ns.length * nz.length + Number(!(ns.includes(40) && nz.includes(50)));
      expect(points[0]).toEqual({ ns: 40, nz: 50 });
      expect(new Set(points.map((point) => JSON.stringify(point))).size).toBe(Math.min(budget, size));
      expect(points).toHaveLength(Math.min(budget, size));
      expect(points.slice(1).every((point) => ns.includes(point.ns) && nz.includes(point.nz))).toBe(true);
    }),
    { seed: 1 },
  );
});

test('a sweep of a method’s own parameter scores that method, and a removed method’s parameter harms nothing', async () => {
  const axes = [{ name: 'userknn.k', values: [1, 20] }];
  const { points } = await engine.call('experiments.sweep', {
    params: { ...params, 'gone.k': 3 },
    methods: ['po'],
    axes,
  });
  const { methods } = await engine.call('lab.evaluate', {
    params: { ...params, 'userknn.k': 1 },
    methods: ['userknn'],
  });
  expect(points[0].scores.userknn.mean).toBeCloseTo(methods.userknn.map, 12);
  expect(points[1].scores.userknn.mean).not.toBeCloseTo(methods.userknn.map, 3);
  await expect(engine.call('lab.evaluate', { params: { 'userknn.k': -1 } })).rejects.toThrow(
    /userknn.k must be a whole/,
  );
  await expect(engine.call('lab.evaluate', { params: { 'userknn.q': 1 } })).rejects.toThrow(
    /That method has: userknn.k/,
  );
});
