// Lloyd's k-means from greedy k-means++ seeds (Arthur and Vassilvitskii, 2007), on rows of equal width.
import type { Checkpoint } from '../checkpoint.ts';
import { Heap, rowsOf, type Matrix } from './heap.ts';
import { sum } from './lists.ts';
import kernel from './nearest-row.wasm.ts';
import type { Random } from './random.ts';

export interface Clustering {
  /** `k`, or fewer when there are not that many distinct rows. No group is empty. */
  count: number;
  /** `count` rows: the mean of each group. */
  centres: Float32Array;
  labels: Int32Array;
  /** The sum of squared distances from each row to its centre. */
  inertia: number;
}

const heap = new Heap<'distanceBetween' | 'nearestRow'>(kernel);
const { distanceBetween, nearestRow } = heap.kernels;

const addressOf = (matrix: Matrix, row: number): number => matrix.at + 4 * row * matrix.columns;
const copied = (rows: ArrayLike<number>, width: number): Matrix =>
  heap.matrix(rows.length / width, width, rows);

/** Between row `i` of `a` and row `j` of `b`. */
export function squaredDistance(
  a: Float32Array,
  i: number,
  b: Float32Array,
  j: number,
  width: number,
): number {
  let total = 0;
  for (let left = i * width, right = j * width, end = left + width; left < end;) {
    const gap = a[left++] - b[right++];
    total += gap * gap;
  }
  return total;
}

function labelsOf(points: Matrix, centres: Float32Array): Int32Array {
  return heap.scoped(() => {
    const { at, rows, columns } = copied(centres, points.columns);
    const labels = new Int32Array(points.rows);
    for (let row = 0; row < points.rows; row++)
      labels[row] = nearestRow(addressOf(points, row), at, rows, columns);
    return labels;
  });
}

function seedCentres(points: Matrix, k: number, random: Random): Float32Array {
  const width = points.columns;
  const centres = new Float32Array(k * width);
  let gaps = new Float64Array(points.rows).fill(Infinity);
  let count = 0;
  for (; count < k && sum(gaps) > 0; count++) {
    const tries = count === 0 ? 1 : 2 + Math.floor(Math.log(k));
    const candidates = Array.from({ length: tries }, () => {
      const seed = count === 0 ? random.below(gaps.length) : random.weighted(gaps);
      const after = gaps.slice();
      for (let row = 0; row < after.length; row++)
        after[row] = Math.min(
          after[row],
          distanceBetween(addressOf(points, row), addressOf(points, seed), width),
        );
      return { seed, after, total: sum(after) };
    });
    const best = candidates.reduce((kept, other) => (other.total < kept.total ? other : kept));
    centres.set(heap.values(rowsOf(points, best.seed, 1)), count * width);
    gaps = best.after;
  }
  return centres.slice(0, count * width);
}

/** Each group's mean. Empty groups are dropped, and `labels` renumbered to match. */
function groupMeans(rows: Float32Array, width: number, labels: Int32Array, k: number): Float32Array {
  const totals = new Float64Array(k * width);
  const sizes = new Int32Array(k);
  for (let row = 0; row < labels.length; row++) {
    sizes[labels[row]]++;
    for (let i = 0, to = labels[row] * width, from = row * width; i < width; i++)
      totals[to + i] += rows[from + i];
  }
  const kept = [...sizes.keys()].filter((group) => sizes[group] > 0);
  if (kept.length < k) labels.forEach((label, row) => (labels[row] = kept.indexOf(label)));
  const means = new Float32Array(kept.length * width);
  kept.forEach((group, at) => {
    for (let i = 0; i < width; i++) means[at * width + i] = totals[group * width + i] / sizes[group];
  });
  return means;
}

export function kmeans(
  rows: Float32Array,
  width: number,
  k: number,
  random: Random,
  { iterations = 100, checkpoint }: { iterations?: number; checkpoint?: Checkpoint } = {},
): Clustering {
  return heap.scoped(() => {
    const points = copied(rows, width);
    let centres = seedCentres(points, k, random);
    let labels: Int32Array = new Int32Array(points.rows).fill(-1);
    for (let round = 0; round < iterations; round++) {
      checkpoint?.(round / iterations);
      const next = labelsOf(points, centres);
      if (next.every((label, row) => label === labels[row])) break;
      labels = next;
      centres = groupMeans(rows, width, labels, centres.length / width);
    }
    const means = copied(centres, width);
    const inertia = labels.reduce(
      (total, label, row) => total + distanceBetween(addressOf(points, row), addressOf(means, label), width),
      0,
    );
    return { count: means.rows, centres, labels, inertia };
  });
}
