// 95% intervals and paired tests for mean scores. One user makes many queries, and those are not independent,
// so whole groups are resampled: a percentile bootstrap for intervals, sign flips for tests.
import { SIGNIFICANCE_LEVEL, type Comparison, type Estimate } from '../../../shared/significance.ts';
import { descendingOrder, sum } from '../math/lists.ts';
import { Random } from '../math/random.ts';
import { Numbering } from '../math/numbering.ts';

const RESAMPLES = 2000;
const FLIPS = 9999;

/** How the scores were sampled. Each array has one entry a score. */
export interface Design {
  /** Whose score it is. Without groups, every score stands alone. */
  groups?: ArrayLike<number | string>;
  weights?: ArrayLike<number>;
  seed?: number;
  lowerIsBetter?: true;
}

interface GroupTotals {
  weights: Float64Array;
  /** For each series, each group's weighted sum. */
  sums: Float64Array[];
}

/** A case is left out if any series has NaN for it, which marks a measure that does not apply. */
function totalByGroup(series: ArrayLike<number>[], { groups, weights }: Design): GroupTotals {
  const count = series[0].length;
  const numbers = new Numbering<number | string>();
  const groupOf = new Int32Array(count);
  for (const values of series) for (let i = 0; i < count; i++) if (Number.isNaN(values[i])) groupOf[i] = -1;
  for (let i = 0; i < count; i++) if (groupOf[i] === 0) groupOf[i] = numbers.add(groups ? groups[i] : i);
  const total = (values?: ArrayLike<number>): Float64Array => {
    const totals = new Float64Array(numbers.names.length);
    for (let i = 0; i < count; i++)
      if (groupOf[i] >= 0) totals[groupOf[i]] += (weights?.[i] ?? 1) * (values?.[i] ?? 1);
    return totals;
  };
  return { weights: total(), sums: series.map(total) };
}

/** Each series' mean in each resample. All see the same draws, so their differences are paired. */
function resampledMeans({ weights, sums }: GroupTotals, seed: number): Float64Array[] {
  const random = new Random(seed, 'bootstrap');
  const means = sums.map(() => new Float64Array(RESAMPLES));
  // Drawing one group fewer than there are undoes the bootstrap's narrowness in small samples (Rao and Wu).
  const drawn = new Int32Array(Math.max(weights.length - 1, 1));
  const drawnTotal = (values: Float64Array): number => {
    let total = 0;
    for (let i = 0; i < drawn.length; i++) total += values[drawn[i]];
    return total;
  };
  for (let resample = 0; resample < RESAMPLES; resample++) {
    for (let i = 0; i < drawn.length; i++) drawn[i] = random.below(weights.length);
    const weight = drawnTotal(weights);
    sums.forEach((values, index) => (means[index][resample] = drawnTotal(values) / weight));
  }
  return means;
}

function percentileInterval(mean: number, resampled: Float64Array): Estimate {
  const sorted = resampled.toSorted();
  const tail = Math.round(RESAMPLES * 0.025);
  return { mean, low: sorted[tail - 1], high: sorted[RESAMPLES - tail] };
}

/** Two-sided: how often swapping the two methods within random groups gives a gap as large. */
function signFlipP(differences: Float64Array, seed: number): number {
  const moving = differences.filter((difference) => difference !== 0);
  // The 256 signed sums of each eight groups, so that one random byte flips eight at once.
  const blocks = Math.ceil(moving.length / 32) * 4;
  const signed = new Float64Array(blocks * 256);
  for (let block = 0; block < blocks; block++) {
    const eight = moving.subarray(block * 8, block * 8 + 8);
    signed[block * 256] = sum(eight);
    for (let byte = 1; byte < 256; byte++) {
      const bit = 31 - Math.clz32(byte);
      signed[block * 256 + byte] = signed[block * 256 + (byte ^ (1 << bit))] - 2 * (eight[bit] ?? 0);
    }
  }
  const random = new Random(seed, 'flips');
  const observed = Math.abs(sum(moving)) - 1e-9;
  let asLarge = 0;
  for (let flip = 0; flip < FLIPS; flip++) {
    let total = 0;
    for (let block = 0, bits = 0; block < blocks; block++, bits >>>= 8) {
      if (block % 4 === 0) bits = random.below(2 ** 32) | 0;
      total += signed[block * 256 + (bits & 255)];
    }
    if (Math.abs(total) >= observed) asLarge++;
  }
  return (asLarge + 1) / (FLIPS + 1);
}

/** Holm's step-down correction, which holds the chance of any false finding among them at the level. */
export function holm(pValues: number[]): number[] {
  const adjusted = [...pValues];
  let floor = 0;
  descendingOrder(pValues)
    .reverse()
    .forEach((test, step) => {
      floor = Math.max(floor, pValues[test] * (pValues.length - step));
      adjusted[test] = Math.min(floor, 1);
    });
  return adjusted;
}

/**
 * Intervals for methods that were scored on the same cases, in the same order, and tests between them:
 * of all pairs, or of those named.
 */
export function compareScores(
  scores: Record<string, ArrayLike<number>>,
  design: Design = {},
  pairs?: [string, string][],
): Comparison {
  const names = Object.keys(scores);
  const { seed = 1 } = design;
  const totals = totalByGroup(Object.values(scores), design);
  const means = totals.sums.map((sums) => sum(sums) / sum(totals.weights));
  const resampled = resampledMeans(totals, seed);
  const tested = pairs ?? names.flatMap((one, at) => names.slice(at + 1).map((other) => [one, other]));
  const tests = tested.map((pair) => {
    const [high, low] = pair.map((name) => names.indexOf(name)).sort((a, b) => means[b] - means[a] || a - b);
    const gaps = (values: Float64Array[]): Float64Array =>
      values[high].map((value, i) => value - values[low][i]);
    return {
      higher: names[high],
      lower: names[low],
      difference: percentileInterval(means[high] - means[low], gaps(resampled)),
      p: signFlipP(gaps(totals.sums), seed),
      ...(design.lowerIsBetter && { lowerIsBetter: design.lowerIsBetter }),
    };
  });
  const adjusted = holm(tests.map(({ p }) => p));
  return {
    groups: totals.weights.length,
    estimates: names.map((name, at) => ({ name, ...percentileInterval(means[at], resampled[at]) })),
    tests: tests.map((test, at) => ({
      ...test,
      pHolm: adjusted[at],
      significant: adjusted[at] < SIGNIFICANCE_LEVEL,
    })),
  };
}

export function meanInterval(values: ArrayLike<number>, design: Design = {}): Estimate {
  const { mean, low, high } = compareScores({ values }, design).estimates[0];
  return { mean, low, high };
}

/** For the bands of live curves: ±1.96 of the standard error that the bootstrap tends to, in one pass. */
export function quickInterval(values: ArrayLike<number>, design: Design = {}): Estimate {
  const { weights, sums } = totalByGroup([values], design);
  const mean = sum(sums[0]) / sum(weights);
  const squares = sum(sums[0].map((total, group) => (total - mean * weights[group]) ** 2));
  const margin =
    (1.96 * Math.sqrt((squares * weights.length) / Math.max(weights.length - 1, 1))) / sum(weights);
  return { mean, low: mean - margin, high: mean + margin };
}
