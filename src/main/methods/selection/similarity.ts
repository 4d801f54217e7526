// Cosines between all pairs of photos, as square tables: (i, j) is at `i * count + j`.
import { dotProducts } from '../math/dot-products.ts';
import { groupByLabel, listAt, ownersOf } from '../math/lists.ts';
import { dot } from '../math/vectors.ts';
import { tfIdf } from '../text/tf-idf.ts';
import type { Rows } from './album.ts';

/** A row of zeros stays as it is. */
export function unitRows({ width, values }: Rows): Rows {
  const scaled = values.slice();
  for (let at = 0; at < scaled.length; at += width) {
    const row = scaled.subarray(at, at + width);
    const length = Math.sqrt(dot(row, row)) || 1;
    for (let i = 0; i < width; i++) row[i] /= length;
  }
  return { width, values: scaled };
}

export function cosines(rows: Rows): Float32Array {
  const { values, width } = unitRows(rows);
  return dotProducts(values, values, width);
}

/** Of the texts' TF-IDF rows, summed word by word, since most pairs share few words. */
export function textCosines(texts: string[][]): Float32Array {
  const { start, items, values, columns } = tfIdf(texts);
  const textOf = ownersOf(start);
  const uses = groupByLabel(items, columns);
  const table = new Float32Array(texts.length ** 2);
  for (let word = 0; word < columns; word++) {
    const places = listAt(uses, word);
    for (const one of places) {
      const row = textOf[one] * texts.length;
      for (const other of places) table[row + textOf[other]] += values[one] * values[other];
    }
  }
  return table;
}

const OUTLIER = 3;

/** To mean 0 and deviation 1, in place, over every `stride`-th value. Unknown (NaN) values become 0. */
export function standardise(
  values: Float32Array,
  { first = 0, stride = 1, limit = OUTLIER } = {},
): Float32Array {
  let [count, total, squares] = [0, 0, 0];
  for (let at = first; at < values.length; at += stride) {
    if (Number.isNaN(values[at])) continue;
    count++;
    total += values[at];
    squares += values[at] ** 2;
  }
  const mean = total / count;
  const variance = squares / count - mean ** 2;
  // Rounding dust in a constant column must not be blown up.
  const deviation = variance > 1e-10 * mean ** 2 ? Math.sqrt(variance) : Infinity;
  for (let at = first; at < values.length; at += stride)
    values[at] = Math.max(-limit, Math.min(limit, (values[at] - mean) / deviation || 0));
  return values;
}

/** Cosines of what sets each photo apart from its album's average. */
export function contrastCosines({ width, values }: Rows): Float32Array {
  const centred = values.slice();
  for (let first = 0; first < width; first++) standardise(centred, { first, stride: width });
  return cosines({ width, values: centred });
}
