// Trainable tensors and the layers that every network here is made of.
// A layer runs forward at once and returns a function that runs it backward.
import { Heap, type Matrix } from '../math/heap.ts';
import type { Random } from '../math/random.ts';
import kernel from './network.wasm.ts';
import { softmax, surprise } from './scores.ts';

/** A network's tensors by name, as plain data. A layer has `NAME.weights` (inputs × outputs) and `NAME.bias`. */
export type Weights = Record<string, { columns: number; values: Float32Array }>;

export interface Pass<ToInput = Matrix> {
  output: Matrix;
  /** Adds to the tensors' gradients. It may overwrite `toOutput`. */
  backward(toOutput: Matrix): ToInput;
}

export interface Targets {
  labels: ArrayLike<number>;
  classes: number;
  smoothing: number;
}

interface Tensor {
  value: Matrix;
  gradient: Matrix;
  mean: Matrix;
  square: Matrix;
  /** Where set, only these rows have a gradient. */
  touched?: Int32Array;
}

type Kernel =
  | 'gatherRows'
  | 'scatterRows'
  | 'thin'
  | 'multiplyBy'
  | 'adam'
  | 'cellForward'
  | 'cellBackward'
  | 'pool'
  | 'unpool';

/** Glorot's uniform start. */
export function startingLayer(name: string, inputs: number, outputs: number, random: Random): Weights {
  const bound = Math.sqrt(6 / (inputs + outputs));
  const values = new Float32Array(inputs * outputs).map(() => (2 * random.next() - 1) * bound);
  return {
    [`${name}.weights`]: { columns: outputs, values },
    [`${name}.bias`]: { columns: outputs, values: new Float32Array(outputs) },
  };
}

export class Layers {
  readonly heap = new Heap<Kernel>(kernel);
  readonly tensors: Record<string, Tensor> = {};
  #steps = 0;

  constructor(weights: Weights) {
    for (const [name, { columns, values }] of Object.entries(weights)) {
      const [value, gradient, mean, square] = [values, [], [], []].map((start) =>
        this.heap.matrix(values.length / columns, columns, start),
      );
      this.tensors[name] = { value, gradient, mean, square };
    }
  }

  copy(part: 'value' | 'gradient' = 'value'): Weights {
    return Object.fromEntries(
      Object.entries(this.tensors).map(([name, { [part]: matrix }]) => [
        name,
        { columns: matrix.columns, values: this.heap.values(matrix).slice() },
      ]),
    );
  }

  /** One step of Adam. Rows that the batch did not touch keep their values and moments. */
  step(rateOf: (tensor: string) => number): void {
    this.#steps++;
    const correction = Math.sqrt(1 - 0.999 ** this.#steps) / (1 - 0.9 ** this.#steps);
    for (const [name, { value, gradient, mean, square, touched }] of Object.entries(this.tensors)) {
      const rate = rateOf(name) * correction;
      const count = value.columns * (touched ? 1 : value.rows);
      for (const row of touched ?? [0]) {
        const skip = row * value.columns * Float32Array.BYTES_PER_ELEMENT;
        this.heap.kernels.adam(
          value.at + skip,
          gradient.at + skip,
          mean.at + skip,
          square.at + skip,
          count,
          rate,
        );
      }
    }
  }

  /** The chosen rows of a matrix. Going back adds each row's gradient to the row that it came from. */
  rows(
    from: Matrix,
    chosen: ArrayLike<number>,
  ): { output: Matrix; backward(toOutput: Matrix, toFrom?: Matrix): Matrix } {
    const { heap } = this;
    const list = heap.integers(chosen);
    const output = heap.matrix(chosen.length, from.columns);
    heap.kernels.gatherRows(from.at, list, output.at, output.rows, output.columns);
    return {
      output,
      backward(toOutput, toFrom = heap.matrix(from.rows, from.columns)) {
        heap.kernels.scatterRows(toOutput.at, list, toFrom.at, output.rows, output.columns);
        return toFrom;
      },
    };
  }

  /** A dense layer. Where its input is data, `learn` spares the input's gradient. */
  dense(name: string, input: Matrix): Pass & { learn(toOutput: Matrix): void } {
    const { heap } = this;
    const [weights, bias] = [this.tensors[`${name}.weights`], this.tensors[`${name}.bias`]];
    const biases = this.rows(bias.value, new Int32Array(input.rows));
    const learn = (toOutput: Matrix): void => {
      biases.backward(toOutput, bias.gradient);
      heap.transposedProduct(input, toOutput, weights.gradient);
    };
    return {
      output: heap.product(input, weights.value, biases.output),
      learn,
      backward(toOutput) {
        learn(toOutput);
        return heap.product(toOutput, heap.transposed(weights.value));
      },
    };
  }

  /** Dropout, in place. */
  dropout(values: Matrix, share: number, random?: Random, floor = -Infinity): Pass {
    const { heap } = this;
    const count = values.rows * values.columns;
    const slopes = heap.matrix(values.rows, values.columns);
    heap.kernels.thin(values.at, slopes.at, count, floor, random ? share : 0, random?.below(2 ** 31) ?? 0);
    return {
      output: values,
      backward(toOutput) {
        heap.kernels.multiplyBy(toOutput.at, slopes.at, count);
        return toOutput;
      },
    };
  }

  /**
   * Adds to `toScores` the gradient of `weight` × the mean cross-entropy of the sum of `scores`, with targets
   * smoothed toward an even guess. Returns the plain mean cross-entropy.
   */
  crossEntropy(
    scores: Matrix[],
    { labels, classes, smoothing }: Targets,
    toScores: Matrix[],
    weight = 1,
  ): number {
    const { rows, columns } = scores[0];
    const [parts, gradients] = [scores, toScores].map((matrices) =>
      matrices.map((each) => this.heap.values(each)),
    );
    const chances = new Float32Array(classes);
    let loss = 0;
    for (let row = 0; row < rows; row++) {
      chances.fill(0);
      for (const part of parts) for (let i = 0; i < classes; i++) chances[i] += part[row * columns + i];
      loss += surprise(softmax(chances)[labels[row]]);
      chances[labels[row]] -= 1 - smoothing;
      for (const gradient of gradients) {
        for (let i = 0; i < classes; i++)
          gradient[row * columns + i] += (weight * (chances[i] - smoothing / classes)) / rows;
      }
    }
    return loss / rows;
  }

  /** ReLU and then dropout, in place. */
  relu(values: Matrix, share = 0, random?: Random): Pass {
    return this.dropout(values, share, random, 0);
  }
}
