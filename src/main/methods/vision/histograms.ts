// The mean histograms and mean vectors that ATCF's Eq. 3 compares, scaled to unit length.
import { listAt, listCount, packLists, type Lists } from '../math/lists.ts';
import { mix } from '../math/random.ts';
import { dot } from '../math/vectors.ts';
import type { SparseRows } from '../text/tf-idf.ts';

const MOST_COLUMNS = 8192;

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

/** A count sketch (Charikar et al., 2002): it keeps cosines to about ±0.01, and narrow rows exactly. */
function foldedUnit(row: Float64Array, width: number): Float32Array | undefined {
  const length = Math.sqrt(dot(row, row));
  if (length === 0) return undefined;
  const folded = new Float32Array(width);
  for (let at = 0; at < row.length; at++) folded[at % width] += (mix(at) & 1 ? row[at] : -row[at]) / length;
  return folded;
}

/**
 * Unit rows of how each differs from their mean. What all photos share would otherwise draw every
 * cluster to a POI as it grows, since averaging leaves little else. Rows of zeros stay empty.
 */
export function centredRows(rows: Iterable<Float64Array>, columns: number): SparseRows {
  const width = Math.min(columns, MOST_COLUMNS);
  const units = Array.from(rows, (row) => foldedUnit(row, width));
  const described = units.filter((row) => row !== undefined);
  const centre = new Float64Array(width);
  // Dividing by one more leaves something of rows that are all the same.
  for (const row of described) for (let i = 0; i < width; i++) centre[i] += row[i] / (described.length + 1);
  return unitRows(
    units.values().map((row) => (row ? centre.map((middle, i) => row[i] - middle) : new Float64Array())),
    width,
  );
}

/**
 * For each group of photos, the sum of their unit histograms, in one buffer. A word weighs √count · idf:
 * the root keeps a row of like windows from outvoting the rest of a building (Jégou et al., 2009).
 */
export function* wordHistograms(
  photos: Uint16Array[],
  groups: Lists,
  words: number,
): Generator<Float64Array> {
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
