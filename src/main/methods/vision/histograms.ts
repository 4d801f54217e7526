// The mean histograms and mean vectors that ATCF's Eq. 3 compares, scaled to unit length.
import { listAt, listCount, packLists, type Lists } from '../math/lists.ts';
import { dot } from '../math/vectors.ts';
import type { SparseRows } from '../text/tf-idf.ts';

/** Each dense row's non-zero values. The rows may share one buffer. */
export function unitRows(rows: Iterable<Float64Array>, columns: number): SparseRows {
  const kept = Array.from(rows, (row) => {
    const length = Math.sqrt(dot(row, row));
    const present: number[] = [];
    for (let column = 0; column < row.length; column++) if (row[column] !== 0) present.push(column);
    const items = new Int32Array(present);
    const values = new Float32Array(items.length);
    for (let at = 0; at < items.length; at++) values[at] = row[items[at]] / length;
    return { items, values };
  });
  const lists = packLists(kept.map(({ items }) => items));
  const values = new Float32Array(lists.items.length);
  kept.forEach((row, index) => values.set(row.values, lists.start[index]));
  return { ...lists, values, columns };
}

/**
 * For each group of photos, the mean of their unit histograms. A word weighs √count · idf: the root
 * keeps a row of like windows from outvoting the rest of a building (Jégou et al., 2009).
 */
export function wordHistograms(photos: Uint16Array[], groups: Lists, words: number): SparseRows {
  const counts = new Int32Array(words);
  /** Calls back once for each distinct word. */
  function tally(photo: Uint16Array, take: (word: number, count: number) => void): void {
    for (const word of photo) counts[word]++;
    for (const word of photo) {
      if (counts[word] > 0) take(word, counts[word]);
      counts[word] = 0;
    }
  }

  const photosWith = new Float64Array(words);
  for (const photo of photos) tally(photo, (word) => photosWith[word]++);
  const idf = photosWith.map((count) => Math.log((1 + photos.length) / (1 + count)) + 1);

  function* sums(): Generator<Float64Array> {
    const total = new Float64Array(words);
    for (let group = 0; group < listCount(groups); group++) {
      for (const member of listAt(groups, group)) {
        let squares = 0;
        tally(photos[member], (word, count) => (squares += count * idf[word] ** 2));
        tally(photos[member], (word, count) => (total[word] += Math.sqrt(count / squares) * idf[word]));
      }
      yield total;
      total.fill(0);
    }
  }
  return unitRows(sums(), words);
}
