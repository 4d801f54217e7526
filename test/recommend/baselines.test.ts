import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { descendingOrder, mean, sum } from '../../src/main/methods/math/lists.ts';
import { Random } from '../../src/main/methods/math/random.ts';
import { travellerOf } from '../../src/main/methods/recommend/history.ts';
import { methods } from '../../src/main/methods/recommend/index.ts';
import { poiCountOf } from '../../src/main/methods/recommend/training.ts';
import { withoutCase } from '../../src/main/methods/recommend/visits.ts';
import peers from '../fixtures/baselines.json' with { type: 'json' };
import { EXACT_RUNS, SEEDED_RUNS, seededData, seededFold, SEEDS, visitedIn } from './seeded-fold.ts';

const methodOf = (peer) => methods[peer.split('_')[0]];

/** Each traveller's scores of the POIs not yet seen. `model` stands in for the fitted one. */
function scoresOf(name, settings, data, arrivals, { seed = 1, model = undefined } = {}) {
  const method = methodOf(name);
  const training = { data, settings, seed, holdsAnswers: true, checkpoint() {} };
  model ??= method.fit?.(training);
  const scorer = method.scorer(training, arrivals, model, method.compare?.(training, arrivals, model));
  return unseen(
    data,
    arrivals,
    arrivals.travellers.map((_, at) => {
      const scores = new Float64Array(poiCountOf(data, arrivals.city));
      scorer.score(at, scores);
      return [...scores];
    }),
  );
}

const unseen = (data, { city, travellers }, rows) =>
  rows.map((row, at) => row.filter((_, poi) => !travellers[at].seen.includes(data.cityStart[city] + poi)));

const largestGap = (a, b) => Math.max(0, ...a.flat().map((value, at) => Math.abs(value - b.flat()[at])));
const largest = (rows) => Math.max(...rows.flat().map(Math.abs));
/** EASE as it runs among many POIs. */
const WITHOUT_MATRIX = { model: { inverse: undefined } };

describe('against the peers', () => {
  const { data, arrivals } = seededFold(4, 2);

  test.each(EXACT_RUNS.map((run, at) => [...run, peers.exact[at]]))(
    '%s %o gives the same scores',
    (name, settings, theirs) => {
      const expected = unseen(data, arrivals, theirs);
      expect(largestGap(scoresOf(name, settings, data, arrivals), expected) / largest(expected)).toBeLessThan(
        1e-6,
      );
      if (name === 'ease')
        expect(
          largestGap(scoresOf(name, settings, data, arrivals, WITHOUT_MATRIX), expected) / largest(expected),
        ).toBeLessThan(5e-3);
    },
  );

  const fold = seededFold(100, 0);
  const discount = (rank) => 1 / Math.log2(rank + 2);
  const ndcgOf = (rows) =>
    mean(
      rows.map((scores, at) => {
        const truth = fold.truth[at].map((poi) => poi - fold.data.cityStart[fold.arrivals.city]);
        const gains = [...descendingOrder(scores).subarray(0, 10)].map(
          (poi, rank) => truth.includes(poi) * discount(rank),
        );
        return sum(gains) / sum([...truth.subarray(0, 10).keys()].map(discount));
      }),
    );
  const distance = (a, b) => Math.hypot(...a.map((value, at) => value - b[at]));
  const centreOf = (rows) => rows[0].map((_, at) => mean(rows.map((row) => row[at])));

  test.each(SEEDED_RUNS.map((run, at) => [...run, peers.seeded[at]]))(
    '%s %o is within the spread of the seeds',
    (name, settings, theirs) => {
      const runs = SEEDS.map((seed) => scoresOf(name, settings, fold.data, fold.arrivals, { seed }));
      const ndcg = runs.map(ndcgOf);
      const spread = Math.max(...theirs.ndcg) - Math.min(...theirs.ndcg);
      expect(Math.abs(mean(ndcg) - mean(theirs.ndcg))).toBeLessThan(spread);
      expect(Math.min(...ndcg)).toBeGreaterThan(ndcgOf(scoresOf('po', {}, fold.data, fold.arrivals)) + 0.05);
      const centre = centreOf(theirs.scores);
      const ours = centreOf(runs.map((rows) => rows.slice(0, 4).flat()));
      expect(distance(ours, centre)).toBeLessThan(
        Math.max(...theirs.scores.map((each) => distance(each, centre))),
      );
    },
  );
});

/** Users of a small corpus, some with thinned histories, some part of the way through their trip. */
const arrivalsIn = (data, random, count) => ({
  city: 1,
  travellers: Array.from({ length: count }, () => {
    const user = random.below(data.homes.length + 1) - 1;
    const seen = visitedIn(data, user, 1).slice(0, random.below(3));
    const kept = Uint8Array.from(data.visits.items, () => Number(random.below(4) > 0));
    return travellerOf(data, { user, city: 1, seen }, { kept, keepsTags: false });
  }),
});

const corpora = fc.record({
  seed: fc.nat(),
  users: fc.integer({ min: 1, max: 40 }),
  pois: fc.integer({ min: 1, max: 25 }),
});

test.each([
  ...EXACT_RUNS.map((run) => [...run, {}, 1e-12]),
  ['itemknn', { k: 3, shrink: 2 }, {}, 1e-12],
  ['rp3beta', { k: 4, alpha: 0.5, beta: 0.5 }, {}, 1e-12],
  ['ease', { lambda: 50 }, WITHOUT_MATRIX, 2e-4],
  ['ease', { lambda: 1e6 }, WITHOUT_MATRIX, 1e-8],
])(
  '%s %o leaves a case out as fitting again without it does %o',
  async (name, settings, options, tolerance) => {
    expect(methodOf(name).leaveOneOut).toBe('itself');
    await fc.assert(
      fc.property(corpora, ({ seed, users, pois }) => {
        const data = seededData(seed, users, pois);
        const arrivals = arrivalsIn(data, new Random(seed), 7);
        const afresh = arrivals.travellers.flatMap((traveller) =>
          scoresOf(name, settings, withoutCase(data, traveller.user, 1), {
            city: 1,
            travellers: [traveller],
          }),
        );
        expect(largestGap(scoresOf(name, settings, data, arrivals, options), afresh)).toBeLessThan(tolerance);
      }),
      { seed: 1, numRuns: 15 },
    );
  },
);

test.each(
  [...SEEDED_RUNS, ['ease', { lambda: 20 }, WITHOUT_MATRIX]].map(([name, settings, options = {}]) => [
    name,
    settings,
    options,
  ]),
)('%s scores a traveller by their history alone, whoever arrives with them', (name, settings, options) => {
  const { data, arrivals } = seededFold(70, 1);
  const together = scoresOf(name, settings, data, arrivals, options);
  const stranger = { ...arrivals.travellers[66], user: -1 };
  const [alone, thinned] = scoresOf(
    name,
    settings,
    data,
    { city: 1, travellers: [stranger, { ...stranger, visits: new Int32Array() }] },
    options,
  );
  expect(alone).toEqual(together[66]);
  expect(thinned).not.toEqual(alone);
});

test.each([
  ['userknn', { k: 0 }, 5000],
  ['userknn', { k: 40 }, 5000],
  ['userknn', { k: 150 }, 5000],
  ['content', { power: 1 }, 31_300],
])(
  '%s %o gives the same scores where %i arrive, too many for all comparisons to be kept',
  (name, settings, length) => {
    const { data, arrivals } = seededFold(2, 0);
    const crowd = { city: 1, travellers: Array.from({ length }, (_, at) => arrivals.travellers[at % 2]) };
    expect(scoresOf(name, settings, data, crowd).slice(-2)).toEqual(scoresOf(name, settings, data, arrivals));
  },
);

test.each(['travellers', 'userknn', 'itemknn', 'rp3beta', 'ease', 'ials', 'bpr', 'content', 'nearby'])(
  '%s gives finite scores at the ends of each parameter’s range, and with no visits at all',
  (name) => {
    const parameters = Object.entries(methods[name].parameters);
    const usual = Object.fromEntries(parameters.map(([own, parameter]) => [own, parameter.default]));
    const data = seededData(2, 12, 6);
    const arrivals = arrivalsIn(data, new Random(2), 5);
    const runs = parameters.flatMap(([own, { min, max }]) =>
      [min, max].map((value) => [{ ...usual, [own]: value }, data, arrivals]),
    );
    const empty = seededData(2, 0, 6);
    runs.push([usual, empty, arrivalsIn(empty, new Random(2), 2)]);
    for (const run of runs)
      expect(
        scoresOf(name, ...run)
          .flat()
          .every(Number.isFinite),
        JSON.stringify(run[0]),
      ).toBe(true);
  },
);
