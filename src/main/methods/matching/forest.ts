// A random forest (Breiman, 2001): unpruned trees on bootstrap samples, split by Gini impurity.
// The rows to be classified go down each tree as it grows, so no tree is ever stored.
import type { Checkpoint } from '../checkpoint.ts';
import { indices, sum } from '../math/lists.ts';
import type { Random } from '../math/random.ts';
import { drawByWeight } from './folds.ts';
import type { Evidence } from './naive-bayes.ts';

/** One feature of every row, as a whole number below `levels`. */
export interface Column {
  values: Uint8Array;
  levels: number;
}

export interface ForestProblem extends Evidence {
  /** All rows: the labelled ones, then those to be classified. */
  rows: number;
  /** A random choice of features to try at a node that holds these labelled rows. */
  candidates(rows: Int32Array): Column[];
}

interface Split {
  column: Column;
  /** Rows below it go left. */
  level: number;
}

/** Moves the rows that go left to the front, and returns both parts. */
function partition(rows: Int32Array, { column, level }: Split): [Int32Array, Int32Array] {
  let left = 0;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    if (column.values[row] >= level) continue;
    rows[at] = rows[left];
    rows[left++] = row;
  }
  return [rows.subarray(0, left), rows.subarray(left)];
}

function splitter({ labels, classes, candidates }: ForestProblem): (rows: Int32Array) => Split | undefined {
  const histogram = new Int32Array(256 * classes);
  const [placeOf, totals, left] = [0, 1, 2].map(() => new Int32Array(classes));
  const places = new Int32Array(labels.length);
  return (rows) => {
    // Deep nodes hold few classes, so these are numbered anew and the loops below stay short.
    placeOf.fill(-1);
    totals.fill(0);
    let present = 0;
    for (let at = 0; at < rows.length; at++) {
      if (placeOf[labels[rows[at]]] < 0) placeOf[labels[rows[at]]] = present++;
      totals[(places[at] = placeOf[labels[rows[at]]])]++;
    }
    if (present === 1) return undefined;
    let best: Split | undefined;
    let purest = 0;
    for (const column of candidates(rows)) {
      const { values, levels } = column;
      histogram.fill(0, 0, levels * present);
      for (let at = 0; at < rows.length; at++) histogram[values[rows[at]] * present + places[at]]++;
      for (let level = 1, size = 0; level < levels && size < rows.length; level++) {
        let leftSquares = 0;
        let rightSquares = 0;
        for (let place = 0; place < present; place++) {
          const count = histogram[(level - 1) * present + place];
          size += count;
          left[place] = level === 1 ? count : left[place] + count;
          leftSquares += left[place] * left[place];
          rightSquares += (totals[place] - left[place]) * (totals[place] - left[place]);
        }
        // An empty side gives NaN, which never wins.
        const purity = leftSquares / size + rightSquares / (rows.length - size);
        if (!(purity > purest)) continue;
        best = { column, level };
        purest = purity;
      }
    }
    return best;
  };
}

/** For each row after the labelled ones, the trees' votes. */
export function forestScores(
  problem: ForestProblem,
  trees: number,
  random: Random,
  checkpoint?: Checkpoint,
): Float32Array[] {
  const { labels, weights, classes } = problem;
  const bestSplit = splitter(problem);
  const votes = Array.from({ length: problem.rows - labels.length }, () => new Float32Array(classes));
  // A bootstrap sample is as large as the weights' total, and drawn in proportion to them.
  const drawn = drawByWeight(weights, 16 * labels.length, random);
  for (let tree = 0; tree < trees; tree++) {
    checkpoint?.(tree / trees);
    const sample = new Int32Array(Math.ceil(sum(weights))).map(() => random.pick(drawn));
    const nodes = [[sample, indices(problem.rows).subarray(labels.length)]];
    for (let node = nodes.pop(); node; node = nodes.pop()) {
      const [known, asked] = node;
      if (asked.length === 0) continue;
      const split = bestSplit(known);
      if (split) {
        const parts = partition(asked, split);
        partition(known, split).forEach((part, side) => nodes.push([part, parts[side]]));
      } else {
        for (const row of asked)
          for (const other of known) votes[row - labels.length][labels[other]] += 1 / known.length;
      }
    }
  }
  return votes;
}
