// How good one ranked list is: ATCF's Eq. 12, and the usual measures as trec_eval defines them.
import { measureKinds, parseMeasure, type MeasureKind } from '../../../shared/measures.ts';

/**
 * `hits[0 … hitCount)` are the rising, 0-based ranks of the relevant items in the list, `relevant` (at least 1)
 * counts those in it or not, and the list is cut after `n`. Ranks past its end are misses.
 */
type RankingMeasure = (hits: Int32Array, hitCount: number, relevant: number, n: number) => number;
export type Scorer = (hits: Int32Array, hitCount: number, relevant: number) => number;

/** The sum of `term(1)` … `term(count)`, from a table that grows as needed. */
function partialSums(term: (rank: number) => number): (count: number) => number {
  const sums = [0];
  return (count) => {
    while (sums.length <= count) sums.push(sums[sums.length - 1] + term(sums.length));
    return sums[count];
  };
}

const harmonic = partialSums((rank) => 1 / rank);
const idealGain = partialSums((rank) => 1 / Math.log2(rank + 1));

function hitsWithin(hits: Int32Array, hitCount: number, n: number): number {
  let within = 0;
  while (within < hitCount && hits[within] < n) within++;
  return within;
}

/** Those that need only the hits' ranks. */
const rankingMeasures: Partial<Record<MeasureKind, RankingMeasure>> = {
  map(hits, hitCount, _relevant, n) {
    // A hit adds 1/i to the precision at each rank i from its own down to n.
    const whole = harmonic(n);
    let total = 0;
    for (let i = 0; i < hitCount && hits[i] < n; i++) total += whole - harmonic(hits[i]);
    return total / n;
  },
  ap(hits, hitCount, relevant, n) {
    let total = 0;
    for (let i = 0; i < hitCount && hits[i] < n; i++) total += (i + 1) / (hits[i] + 1);
    return total / relevant;
  },
  ndcg(hits, hitCount, relevant, n) {
    let gain = 0;
    for (let i = 0; i < hitCount && hits[i] < n; i++) gain += idealGain(hits[i] + 1) - idealGain(hits[i]);
    return gain / idealGain(Math.min(relevant, n));
  },
  precision: (hits, hitCount, _relevant, n) => hitsWithin(hits, hitCount, n) / n,
  recall: (hits, hitCount, relevant, n) => hitsWithin(hits, hitCount, n) / relevant,
  hitrate: (hits, hitCount, _relevant, n) => (hitCount > 0 && hits[0] < n ? 1 : 0),
  mrr: (hits, hitCount, _relevant, n) => (hitCount > 0 && hits[0] < n ? 1 / (hits[0] + 1) : 0),
};

export const isOfHits = (name: string): boolean => parseMeasure(name).kind in rankingMeasures;

/** The measure of this name, with its cut filled in. */
export function scorer(name: string): Scorer {
  const { kind, n } = parseMeasure(name);
  const measure = rankingMeasures[kind];
  if (!measure) throw new Error(`${name} needs more than the hits.`);
  if (n === undefined && measureKinds[kind].plainCut === 'visited')
    return (hits, hitCount, relevant) => measure(hits, hitCount, relevant, relevant);
  const cut = n ?? 2 ** 30;
  return (hits, hitCount, relevant) => measure(hits, hitCount, relevant, cut);
}
