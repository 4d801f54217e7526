// Sorting by score, which is most of the work of ranking.
import { groupByLabel } from '../math/lists.ts';

/** Scores this close are equal: they differ only by rounding. */
export const TIE = 1e-12;

/** Up to this length, insertion is quickest. */
const SHORT = 128;
/** Keeps the buckets' edges off round numbers, where scores that tie would fall on both sides. */
const EDGE_SHIFT = Math.SQRT1_2;

/** Sorts `items[from … to)` from the highest finite score down, in place. Tied items keep their order. */
export function sortByScore(items: Int32Array, from: number, to: number, scores: Float64Array): void {
  if (to - from > SHORT) return sortInBuckets(items.subarray(from, to), scores);
  for (let next = from + 1; next < to; next++) {
    const item = items[next];
    const score = scores[item] - TIE;
    let at = next;
    for (; at > from && scores[items[at - 1]] < score; at--) items[at] = items[at - 1];
    items[at] = item;
  }
}

/** Deals the items into equal ranges of score, then sorts each. Votes, which are whole numbers, need only the deal. */
function sortInBuckets(items: Int32Array, scores: Float64Array): void {
  let highest = -Infinity;
  let lowest = Infinity;
  for (let i = 0; i < items.length; i++) {
    highest = Math.max(highest, scores[items[i]]);
    lowest = Math.min(lowest, scores[items[i]]);
  }
  if (!(highest - lowest > TIE)) return;
  const count = items.length >> 2;
  const bucketOf = new Int32Array(items.length);
  const scale = (count - 1) / (highest - lowest);
  for (let i = 0; i < items.length; i++) bucketOf[i] = (highest - scores[items[i]]) * scale + EDGE_SHIFT;
  const { start, items: dealt } = groupByLabel(bucketOf, count);
  for (let i = 0; i < dealt.length; i++) dealt[i] = items[dealt[i]];
  for (let bucket = 0; bucket < count; bucket++) sortByScore(dealt, start[bucket], start[bucket + 1], scores);
  items.set(dealt);
}
