import { expect, test } from 'vitest';
import { alignScores } from '../../src/main/methods/evaluate/align.ts';
import {
  compareScores,
  holm,
  meanInterval,
  quickInterval,
} from '../../src/main/methods/evaluate/statistics.ts';
import { Random } from '../../src/main/methods/math/random.ts';
import { describeLeader, describeTest } from '../../src/shared/significance.ts';

/** Forty users with 1 to 8 queries each. A user's scores share an offset, and the true mean is 0. */
function clustered(seed) {
  const random = new Random(seed);
  const users = Array.from({ length: 40 }, (_, user) =>
    Array(1 + random.below(8)).fill([user, random.normal()]),
  );
  return {
    groups: users.flat().map(([user]) => user),
    values: users.flat().map(([, offset]) => offset + 0.3 * random.normal()),
  };
}

test('over users, intervals cover and tests err as often as they say; over queries they do not', () => {
  const trials = Array.from({ length: 200 }, (_, seed) => clustered(seed));
  const share = (holds) => trials.filter(holds).length / trials.length;
  const covers = ({ low, high }) => low <= 0 && high >= 0;
  const found = ({ values, groups }) =>
    compareScores({ values, zero: values.map(() => 0) }, { groups }).tests[0].significant;
  const coverage = share(({ values, groups }) => covers(meanInterval(values, { groups })));
  expect(coverage).toBeGreaterThan(0.9);
  expect(coverage).toBeLessThan(0.99);
  expect(share(found)).toBeLessThan(0.09);
  expect(share(({ values }) => covers(quickInterval(values)))).toBeLessThan(0.75);
});

test('the quick interval is close to the bootstrap’s', () => {
  const { values, groups } = clustered(1);
  const [quick, slow] = [quickInterval(values, { groups }), meanInterval(values, { groups })];
  expect(quick.mean).toBe(slow.mean);
  expect((quick.high - quick.low) / (slow.high - slow.low)).toBeCloseTo(1, 1);
});

test('p agrees with counting every sign pattern', () => {
  const gaps = [0.3, -0.1, 0.25, 0.4, -0.2, 0.05, 0.15, 0.35, -0.3, 0.1, 0.2, 0];
  const total = (signs) => Math.abs(gaps.reduce((sum, gap, i) => sum + ((signs >> i) & 1 ? -gap : gap), 0));
  const exact = Array.from({ length: 4096 }, (_, signs) => total(signs)).filter((t) => t >= total(0) - 1e-9);
  expect(compareScores({ a: gaps, b: gaps.map(() => 0) }).tests[0].p).toBeCloseTo(exact.length / 4096, 1.8);
});

test('Holm’s correction steps down and never reorders', () => {
  expect(holm([0.01, 0.04, 0.03, 0.005, 0.9]).map((p) => Number(p.toFixed(6)))).toEqual([
    0.04, 0.09, 0.09, 0.025, 0.9,
  ]);
});

test('weights count as repeats do', () => {
  expect(meanInterval([1, 0, 0.5], { weights: [3, 1, 2] })).toEqual(
    meanInterval([1, 1, 1, 0, 0.5, 0.5], { groups: [...'aaabcc'] }),
  );
});

test('the words follow the tests', () => {
  const { values } = clustered(2);
  const comparison = compareScores({ Low: values, High: values.map((value) => value + 0.1), Twin: values });
  expect(describeLeader(comparison)).toBe(
    'High scores highest. It beats Low and Twin by more than chance explains.',
  );
  expect(comparison.tests.map(describeTest).slice(0, 2)).toEqual([
    'High beats Low by 0.1000 (95% interval 0.1000 to 0.1000, corrected p < 0.001).',
    'Low and Twin score the same.',
  ]);
});

test('scores on different queries are aligned so that their means and their uncertainty are kept', () => {
  const set = (seed, prefix) => {
    const { values, groups } = clustered(seed);
    const keys = values.map((_, at) => `${prefix}${at}`);
    return {
      keys,
      groups: groups.map((user) => prefix + user),
      scores: Float64Array.from(values),
      weights: new Float64Array(keys.length).fill(1),
    };
  };
  const [one, other] = [set(1, 'a'), set(2, 'b')];
  const same = alignScores({ one: [one] }).scores.one;
  one.scores.forEach((score, at) => expect(same[at]).toBeCloseTo(score, 12));

  // With no user in common, the variance of the difference is the sum of the two variances.
  const { scores, groups } = alignScores({ one: [one], other: [other] });
  const gap = quickInterval(
    scores.one.map((score, at) => score - scores.other[at]),
    { groups },
  );
  const [a, b] = [one, other].map((each) => quickInterval(each.scores, each));
  expect(gap.mean).toBeCloseTo(a.mean - b.mean, 12);
  expect((gap.high - gap.mean) / Math.hypot(a.high - a.mean, b.high - b.mean)).toBeCloseTo(1, 1);
});

test('methods that tie are said to tie', () => {
  const good = Array.from({ length: 30 }, (_, at) => 0.5 + (at % 7) / 20);
  const [poor, close] = [good.map((score) => score - 0.3), good.with(0, 0)];
  const tied = compareScores({ CF: good, LDA: good, ATCF: good.toReversed(), PO: close, Random: poor });
  expect(describeLeader(tied)).toBe(
    'CF, LDA and ATCF tie for the highest score. Each beats Random by more than chance explains. The data cannot tell them from PO.',
  );
  expect(describeTest(compareScores({ a: good, b: good.toReversed() }).tests[0])).toMatch(/tie on average/);
  expect(describeLeader(compareScores({ a: poor, b: poor, c: good }, { lowerIsBetter: true }))).toMatch(
    /^a and b tie for the lowest score. Each beats c/,
  );
});
