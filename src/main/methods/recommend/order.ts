// Sorting by score, which is most of the work of ranking.

/** Scores this close are equal: they differ only by rounding. */
export const TIE = 1e-12;

/** Up to this length, insertion is quickest. */
const SHORT = 24;
/** Keeps the buckets' edges off round numbers, where scores that tie would fall on both sides. */
const EDGE_SHIFT = Math.SQRT1_2;

/** Sorts `items[from … to)` from the highest finite score down, in place. Tied items keep their order. */
export function sortByScore(items: Int32Array, from: number, to: number, scores: Float64Array): void {
  if (to - from > SHORT) dealByScore(items, from, to, scores);
  for (let next = from + 1; next < to; next++) {
    const item = items[next];
    const score = scores[item] - TIE;
    let at = next;
    for (; at > from && scores[items[at - 1]] < score; at--) items[at] = items[at - 1];
    items[at] = item;
  }
}

/** Room for a deal: each bucket's next place, each item's bucket, and the items as they were. */
let scratch = new Int32Array(0);

/** Deals the items into equal ranges of score, and full ranges again, so that little is left to sort. */
function dealByScore(items: Int32Array, from: number, to: number, scores: Float64Array): void {
  let highest = -Infinity;
  let lowest = Infinity;
  for (let i = from; i < to; i++) {
    const score = scores[items[i]];
    if (score > highest) highest = score;
    if (score < lowest) lowest = score;
  }
  if (!(highest - lowest > TIE)) return;
  const count = to - from;
  if (scratch.length < 3 * count) scratch = new Int32Array(6 * count);
  const room = scratch.fill(0, 0, count);
  const scale = (count - 1) / (highest - lowest);
  for (let i = 0; i < count; i++) {
    const item = items[from + i];
    const bucket = ((highest - scores[item]) * scale + EDGE_SHIFT) | 0;
    room[bucket]++;
    room[count + i] = bucket;
    room[2 * count + i] = item;
  }
  const full: number[] = [];
  for (let bucket = 0, next = from; bucket < count; bucket++) {
    const size = room[bucket];
    if (size > SHORT) full.push(next, next + size);
    room[bucket] = next;
    next += size;
  }
  for (let i = 0; i < count; i++) items[room[room[count + i]]++] = room[2 * count + i];
  for (let i = 0; i < full.length; i += 2) dealByScore(items, full[i], full[i + 1], scores);
}
