import { afterAll, expect, test } from 'vitest';
import { averageScores } from '../../src/main/methods/evaluate/estimates.ts';
import { checkedAxes, gridPoints } from '../../src/main/engine/experiments/sweeps/grid.ts';
import { thinVisits } from '../../src/main/methods/evaluate/thinning.ts';
import { mean, packLists } from '../../src/main/methods/math/lists.ts';
import { withPoints } from '../../src/shared/sweep.ts';
import { TOWN_PARAMS as params, townEngine, townPhotos } from '../support/town.ts';

const engine = townEngine();
afterAll(() => engine.close());
const axes = [
  { name: 'ns', values: [3, 10, 100] },
  { name: 'metric', values: ['cosine', 'hamming'] },
];

test('each point of a sweep is the evaluation at its parameters', async () => {
  const { points } = await engine.call('experiments.sweep', { params, axes });
  expect(points.map((point) => Object.values(point.params).join())).toEqual([
    '3,cosine',
    '3,hamming',
    '10,cosine',
    '10,hamming',
    '100,cosine',
    '100,hamming',
  ]);
  for (const point of points) {
    expect(
      (await engine.call('lab.evaluate', { params: { ...params, ...point.params } })).methods,
    ).toMatchObject(point.methods);
  }
});

test('several seeds give the mean of their evaluations', async () => {
  const { points } = await engine.call('experiments.sweep', {
    params,
    axes: [{ name: 'ns', values: [5] }],
    seeds: 3,
  });
  const each = await Promise.all(
    [1, 2, 3].map((seed) => engine.call('lab.evaluate', { params: { ...params, ns: 5, seed } })),
  );
  const scores = each.map(({ methods }) => methods.random.map);
  expect(new Set(scores).size).toBe(3);
  expect(points[0].methods.random.map).toBeCloseTo(mean(scores), 12);
});

test('the best point is the tuning users’ best, and is reported on the others', async () => {
  const { points, best } = await engine.call('experiments.sweep', {
    params,
    axes: [{ name: 'seed', values: [1, 2, 3, 4, 5, 6, 7, 8] }],
    methods: ['random'],
  });
  const scores = points.map((point) => point.scores.random);
  expect(best[0].tuning).toBe(Math.max(...scores.map(({ tuning }) => tuning)));
  expect(best[0].heldOut).toEqual(scores[best[0].index].heldOut);
  for (const { mean: all, tuning, heldOut } of scores)
    expect((tuning - all) * (heldOut.mean - all)).toBeLessThan(0);
});

test('shards together equal the whole', async () => {
  const whole = await engine.call('experiments.sweep', { params, axes });
  const shards = await Promise.all(
    [4, 3, 2, 1].map((index) =>
      engine.call('experiments.sweep', { params, axes, shard: { index, count: 4 } }),
    ),
  );
  expect(
    withPoints(
      shards[0],
      shards.flatMap(({ points }) => points),
    ),
  ).toEqual({ ...whole, provenance: expect.objectContaining({ unfinished: true }) });
});

test('a sweep that moves the ground truth always has popularity, and survives a point with no queries', async () => {
  const { points } = await engine.call('experiments.sweep', {
    params,
    axes: [{ name: 'epsilon', values: [1e-9, 0.01] }],
    methods: ['cf'],
  });
  expect(points[0].problem).toMatch(/Raise “Visit radius” \(epsilon\)/);
  expect(Object.keys(points[1].methods)).toEqual(['po', 'cf']);
});

test('random search draws distinct points of a grid too large to run', () => {
  const wide = ['ns', 'nz', 'nuT'].map((name) => ({
    name,
    values: Array.from({ length: 900 }, (_, i) => i + 2),
  }));
  expect(() => gridPoints(wide, undefined, 1)).toThrow(/limit/);
  expect(new Set(gridPoints(wide, 50, 1).map((point) => JSON.stringify(point))).size).toBe(50);
  expect(gridPoints(wide, 50, 1)).toEqual(gridPoints(wide, 50, 1));
  expect(() => checkedAxes([{ name: 'ns', values: [0] }])).toThrow(/ns must be/);
});

test('thinning keeps its share on average, and a smaller share keeps a subset', () => {
  const users = Array.from({ length: 3000 }, (_, user) => `u${user}`);
  const visits = packLists(users.map((_, user) => [1, 4, 6, 9].slice(user % 4)));
  const data = { visits, cityStart: Int32Array.of(0, 10) };
  const [little, more] = [0.2, 0.6].map((share) => thinVisits(data, users, share, [1]));
  expect(mean(little)).toBeCloseTo(0.2, 1);
  expect(little.every((kept, visit) => kept <= more[visit])).toBe(true);
});

test('sparsity hurts the methods that read histories, and not popularity', async () => {
  const { thinned, sparseUsers, activity } = await engine.call('experiments.sparsity', {
    params,
    repeats: 2,
  });
  const whole = await engine.call('lab.evaluate', { params });
  const [thinnest, full] = [thinned.points[0].methods, thinned.points.at(-1).methods];
  expect(whole.methods).toMatchObject(full);
  expect(thinnest.po).toEqual(full.po);
  for (const method of ['cf', 'lda', 'atcf']) expect(thinnest[method].map).toBeLessThan(full[method].map);
  expect(sparseUsers.points[0].queries).toBe(activity.bins[0].queries);
  expect(activity.bins.reduce((queries, bin) => queries + bin.queries, 0)).toBe(whole.queries);
  const keepingTags = await engine.call('lab.evaluate', {
    params: { ...params, share: 0.1, keepDroppedTags: true },
  });
  expect(keepingTags.methods.atcf).toEqual(whole.methods.atcf);
});

test('a leak raises scores and is marked', async () => {
  const { variants } = await engine.call('experiments.protocol', { params });
  expect(variants.filter(({ leaky }) => leaky)).toEqual([variants[1]]);
  expect(variants[1].scores.cf).toBeGreaterThan(variants[0].scores.cf);
  expect(await engine.call('lab.evaluate', { params: { ...params, selfNeighbour: true } })).toMatchObject({
    leaky: true,
    notes: expect.arrayContaining([expect.stringContaining('LEAKY')]),
  });
});

test('scores from a city with no tags say that topics tell nothing there', async () => {
  const bare = townEngine(
    townPhotos().map((photo) => (photo.city === 'Alton' ? { ...photo, tags: [] } : photo)),
  );
  const notesFor = async (source, target) =>
    (await bare.call('lab.evaluate', { params, pair: { source, target } })).notes.join(' ');
  expect(await notesFor('Alton', 'Brill')).toContain('Alton has no tags');
  expect(await notesFor('Brill', 'Alton')).not.toContain('no tags');
  await bare.close();
});

test('repeats that disagree widen the interval by their standard error', () => {
  const repeat = (mean) => ({ mean, low: mean - 0.0588, high: mean + 0.0588, tuning: null, heldOut: null });
  // Standard errors of 0.03 over cases and 0.04 over repeats make 0.05.
  expect(averageScores([repeat(0.46), repeat(0.54)]).high).toBeCloseTo(0.5 + 1.96 * 0.05, 9);
});

test('with average=pairs, a small pair counts as much as a large one', async () => {
  const uneven = townEngine(
    townPhotos().filter(({ city, user }) => city !== 'Corfe' || Number(user.slice(1)) < 25),
  );
  const mapOf = async (more, pair) =>
    (await uneven.call('lab.evaluate', { params: { ...params, ...more }, pair, methods: ['po'] })).methods.po
      .map;
  const pairs = await uneven.call('lab.pairs', { params });
  const byPair = mean(await Promise.all(pairs.map((pair) => mapOf({}, pair))));
  expect(await mapOf({ average: 'pairs' })).toBeCloseTo(byPair, 9);
  expect(await mapOf({})).not.toBeCloseTo(byPair, 4);
  await uneven.close();
});
