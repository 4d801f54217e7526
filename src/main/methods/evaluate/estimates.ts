// A point's mean with its interval: over all its cases, over each half of them, and over its repeats.
import type { PointScore } from '../../../shared/api/experiments.ts';
import type { Estimate } from '../../../shared/significance.ts';
import { quickInterval } from './statistics.ts';
import { indices, mean, sum } from '../math/lists.ts';
import { deriveSeed } from '../math/random.ts';

interface Cases {
  groups: string[];
  weights?: Float64Array;
}

/** Every score lies between 0 and a ceiling, which a normal interval on a few cases does not know. */
const bounded = (estimate: Estimate, ceiling: number): Estimate => ({
  ...estimate,
  low: Math.max(estimate.low, 0),
  high: Math.min(estimate.high, ceiling),
});

/** Of some of the cases; null if none of them has a score. */
export function estimateOf(
  scores: ArrayLike<number>,
  { groups, weights }: Cases,
  chosen: Int32Array,
  ceiling = 1,
): Estimate | null {
  if (chosen.every((at) => Number.isNaN(scores[at]))) return null;
  const pick = <Value>(values: ArrayLike<Value>): Value[] => {
    const picked = new Array<Value>(chosen.length);
    for (let i = 0; i < chosen.length; i++) picked[i] = values[chosen[i]];
    return picked;
  };
  return bounded(
    quickInterval(pick(scores), { groups: pick(groups), weights: weights && pick(weights) }),
    ceiling,
  );
}

export const [TUNING, HELD_OUT] = [0, 1] as const;
export type Half = typeof TUNING | typeof HELD_OUT;

/** The tuning cases and the held-out ones. The run's seed plays no part, so that nobody changes sides between seeds. */
export const halvesOf = ({ groups }: Cases): Int32Array[] =>
  [TUNING, HELD_OUT].map((half) =>
    indices(groups.length).filter((at) => deriveSeed(0, 'half', groups[at]) % 2 === half),
  );

export function pointScore(
  scores: ArrayLike<number>,
  cases: Cases,
  halves: Int32Array[],
  ceiling = 1,
): PointScore {
  const [tuning, heldOut] = halves.map((half) => estimateOf(scores, cases, half, ceiling));
  return { ...bounded(quickInterval(scores, cases), ceiling), tuning: tuning?.mean ?? null, heldOut };
}

/** The interval over cases, widened by how far the repeats disagree. */
export function overRepeats(repeats: Estimate[]): Estimate {
  if (repeats.length === 1) return repeats[0];
  const centre = mean(repeats.map((each) => each.mean));
  const between =
    sum(repeats.map((each) => (each.mean - centre) ** 2)) / (repeats.length - 1) / repeats.length;
  const margin = Math.sqrt(
    mean(repeats.map((each) => ((each.high - each.low) / 2) ** 2)) + 1.96 ** 2 * between,
  );
  return { mean: centre, low: centre - margin, high: centre + margin };
}

const averaged = (repeats: Estimate[], ceiling: number): Estimate => bounded(overRepeats(repeats), ceiling);

/** Paired: what makes a case easy for both methods does not widen it. */
export const differenceOf = (
  scores: ArrayLike<number>,
  reference: ArrayLike<number>,
  cases: Cases,
): Estimate =>
  quickInterval(
    Float64Array.from(scores, (score, at) => score - reference[at]),
    cases,
  );

export function averageScores(repeats: PointScore[], ceiling = 1): PointScore {
  const split = repeats.filter(({ tuning, heldOut }) => tuning !== null && heldOut);
  if (split.length === 0) return { ...averaged(repeats, ceiling), tuning: null, heldOut: null };
  return {
    ...averaged(repeats, ceiling),
    tuning: mean(split.map((each) => each.tuning!)),
    heldOut: averaged(
      split.map((each) => each.heldOut!),
      ceiling,
    ),
  };
}
