// A word-level LSTM over a batch of texts, with back-propagation through time.
// Texts are sorted by length and laid out step by step, so no work goes into padding.
import { rowsOf, type Matrix } from '../math/heap.ts';
import { descendingOrder } from '../math/lists.ts';
import type { Random } from '../math/random.ts';
import type { Layers, Pass } from './layers.ts';
import { Numbering } from '../math/numbering.ts';

/** What stands for a text: each unit's largest state, or the state after the last word. */
export type Pooling = 'max' | 'last';

interface Layout {
  /** Each text's row within a step. */
  rowOf: Int32Array;
  /** Step t has the rows from `start[t]` up to `start[t + 1]`. */
  start: number[];
  /** The batch's distinct words. Each goes through the input weights once, however often it is used. */
  words: Int32Array;
  /** For each row, its word's place in `words`. */
  wordAt: number[];
  /** For each row after the first step, the same text's row a step earlier. */
  earlier: number[];
}

function layOut(texts: ArrayLike<number>[]): Layout {
  const order = descendingOrder(texts.map((text) => text.length));
  const rowOf = new Int32Array(texts.length);
  order.forEach((text, row) => (rowOf[text] = row));
  const places = new Numbering<number>();
  const [start, wordAt, earlier]: number[][] = [[0], [], []];
  for (let step = 0; step < texts[order[0]].length; step++) {
    for (let row = 0; row < order.length && step < texts[order[row]].length; row++) {
      wordAt.push(places.add(texts[order[row]][step]));
      if (step > 0) earlier.push(start[step - 1] + row);
    }
    start.push(wordAt.length);
  }
  return { rowOf, start, words: Int32Array.from(places.names), wordAt, earlier };
}

/** One row a text. Every text has a word. With `random`, embeddings are dropped out. */
export function lstm(
  layers: Layers,
  texts: ArrayLike<number>[],
  pooling: Pooling,
  dropout: number,
  random?: Random,
): Pass<void> {
  const { heap } = layers;
  const { cellForward, cellBackward, pool, unpool } = heap.kernels;
  const { 'text.embeddings': embeddings, 'text.recurrent.weights': recurrent } = layers.tensors;
  const { rowOf, start, words, wordAt, earlier } = layOut(texts);
  const units = recurrent.value.rows;
  const steps = start.length - 1;
  const during = (matrix: Matrix, step: number, rows = start[step + 1] - start[step]): Matrix =>
    rowsOf(matrix, start[step], rows);

  const embedded = layers.rows(embeddings.value, words);
  const thinned = layers.dropout(embedded.output, dropout, random);
  const projected = layers.dense('text.input', thinned.output);
  const sums = layers.rows(projected.output, wordAt);
  const gates = sums.output;
  const [cells, states] = [0, 1].map(() => heap.matrix(gates.rows, units));
  const [blank, pooled, takenAt] = [0, 1, 2].map(() => heap.matrix(texts.length, units));
  const cellsBefore = (step: number): number => (step > 0 ? during(cells, step - 1) : blank).at;
  for (let step = 0; step < steps; step++) {
    const [now, state] = [during(gates, step), during(states, step)];
    if (step > 0) heap.product(during(states, step - 1, now.rows), recurrent.value, now);
    cellForward(now.at, cellsBefore(step), during(cells, step).at, state.at, now.rows, units);
    pool(state.at, pooled.at, takenAt.at, now.rows * units, step, Number(step === 0 || pooling === 'last'));
  }
  const unsorted = layers.rows(pooled, rowOf);

  function backward(toOutput: Matrix): void {
    const toPooled = unsorted.backward(toOutput);
    const toStates = heap.matrix(gates.rows, units);
    const toCells = heap.matrix(texts.length, units);
    const reversed = heap.transposed(recurrent.value);
    for (let step = steps - 1; step >= 0; step--) {
      const [now, toState] = [during(gates, step), during(toStates, step)];
      unpool(toState.at, toPooled.at, takenAt.at, now.rows * units, step);
      cellBackward(
        now.at,
        cellsBefore(step),
        during(cells, step).at,
        toState.at,
        toCells.at,
        now.rows,
        units,
      );
      if (step > 0) heap.product(now, reversed, during(toStates, step - 1, now.rows));
    }
    heap.transposedProduct(
      layers.rows(states, earlier).output,
      during(gates, 1, earlier.length),
      recurrent.gradient,
    );
    embedded.backward(thinned.backward(projected.backward(sums.backward(gates))), embeddings.gradient);
    embeddings.touched = words;
  }
  return { output: unsorted.output, backward };
}
