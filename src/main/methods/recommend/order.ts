/** Scores this close are equal: they differ only by rounding. */
export const TIE = 1e-12;

/** Up to this length, insertion beats the built-in sort's calls to a comparator. */
const SHORT = 160;

/** Sorts `items[from … to)` from the highest score down, in place. Tied items keep their order. */
export function sortByScore(items: Int32Array, from: number, to: number, scores: Float64Array): void {
  if (to - from > SHORT) {
    items
      .subarray(from, to)
      .sort((a, b) => (Math.abs(scores[b] - scores[a]) <= TIE ? 0 : scores[b] - scores[a]));
    return;
  }
  for (let next = from + 1; next < to; next++) {
    const item = items[next];
    const score = scores[item] - TIE;
    let at = next;
    for (; at > from && scores[items[at - 1]] < score; at--) items[at] = items[at - 1];
    items[at] = item;
  }
}
