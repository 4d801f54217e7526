// A linear support vector machine, one class against the rest, with the squared hinge loss.
// It is solved by coordinate descent on the dual (Hsieh and others, ICML 2008), as in LIBLINEAR.
import { Heap, padded } from '../math/heap.ts';
import { indices, lengthOf, listCount } from '../math/lists.ts';
import type { Random } from '../math/random.ts';
import type { SparseRows } from '../text/tf-idf.ts';
import kernel from './sparse.wasm.ts';

const MOST_ROUNDS = 60;

export interface SvmProblem {
  /** The labelled rows come first. A constant column, if there is one, serves as the intercept. */
  rows: SparseRows;
  labels: number[];
  classes: number;
  /** Each labelled row's cost of error, C. */
  costs: Float32Array;
}

/** The class scores of the rows after the labelled ones. */
export function svmScores(
  { rows, labels, classes, costs }: SvmProblem,
  random: Random,
  tolerance = 0.1,
): Float32Array[] {
  const heap = new Heap<'scoreRow' | 'addRow'>(kernel);
  const { scoreRow, addRow } = heap.kernels;
  const width = padded(classes);
  const columns = heap.integers(rows.items);
  const values = heap.matrix(1, rows.values.length, rows.values).at;
  const weights = heap.matrix(rows.columns, width).at;
  const buffer = heap.matrix(1, width);
  const scores = heap.values(buffer).subarray(0, classes);
  const run = (operation: typeof scoreRow, row: number): number =>
    operation(
      columns + 4 * rows.start[row],
      values + 4 * rows.start[row],
      lengthOf(rows, row),
      weights,
      buffer.at,
      width,
    );

  const squares = labels.map((_, row) =>
    rows.values
      .subarray(rows.start[row], rows.start[row + 1])
      .reduce((total, value) => total + value * value, 0),
  );
  const duals = new Float32Array(labels.length * classes);
  const order = indices(labels.length);
  for (let round = 0, worst = Infinity; round < MOST_ROUNDS && worst > tolerance; round++) {
    worst = 0;
    for (const row of random.shuffle(order)) {
      run(scoreRow, row);
      const ridge = 0.5 / costs[row];
      for (let label = 0, at = row * classes; label < classes; label++, at++) {
        const sign = label === labels[row] ? 1 : -1;
        const slope = sign * scores[label] - 1 + ridge * duals[at];
        const step = Math.max(-slope / (squares[row] + ridge), -duals[at]);
        if (step !== 0) worst = Math.max(worst, Math.abs(slope));
        duals[at] += step;
        scores[label] = sign * step;
      }
      run(addRow, row);
    }
  }
  return Array.from({ length: listCount(rows) - labels.length }, (_, row) => {
    run(scoreRow, labels.length + row);
    return scores.slice();
  });
}
