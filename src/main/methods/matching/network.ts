// The CNN-RNN: f_v = ReLU(W_v f_R) (Eq. 1), f_t = ReLU(W_t h_t) (Eq. 2), a softmax over both (Eq. 3)
// and its cross-entropy (Eq. 4). The softmax's weights are kept as one block a branch, whose scores add up,
// so a network with one branch alone is the baseline VSL or TSL.
import type { Checkpoint } from '../checkpoint.ts';
import { padded, type Matrix } from '../math/heap.ts';
import type { Random } from '../math/random.ts';
import { Layers, startingLayer, type Pass, type Weights } from './layers.ts';
import { lstm, type Pooling } from './lstm.ts';

export const BRANCHES = ['visual', 'text'] as const;
export type Branch = (typeof BRANCHES)[number];

/** A photo as the network reads it. */
export interface Example {
  vector: Float32Array;
  words: number[];
}

export interface Architecture {
  classes: number;
  /** p, the length of f_v and of f_t. */
  featureSize: number;
  lstmSize: number;
  pooling: Pooling;
  dropout: number;
  labelSmoothing: number;
  branchLoss: number;
}

function startingHead(
  branch: Branch,
  inputs: number,
  { featureSize, classes }: Architecture,
  random: Random,
): Weights {
  return {
    ...startingLayer(`${branch}.features`, inputs, padded(featureSize), random),
    ...startingLayer(`${branch}.scores`, padded(featureSize), padded(classes), random),
  };
}

export function startingVisual(width: number, architecture: Architecture, random: Random): Weights {
  return startingHead('visual', width, architecture, random);
}

export function startingText(
  embeddings: Weights[string],
  architecture: Architecture,
  random: Random,
): Weights {
  const units = padded(architecture.lstmSize);
  const { 'recurrent.weights': recurrent } = startingLayer('recurrent', units, 4 * units, random);
  const input = startingLayer('text.input', embeddings.columns, 4 * units, random);
  // Captions are short and few, so it starts by judging each word alone, and learns to remember where that pays.
  input['text.input.bias'].values.fill(-2, units, 2 * units);
  return {
    'text.embeddings': embeddings,
    ...input,
    'text.recurrent.weights': { ...recurrent, values: recurrent.values.map((value) => 0.3 * value) },
    ...startingHead('text', units, architecture, random),
  };
}

/** One branch's features and class scores, one row an example. */
export type Reading = Record<'features' | 'scores', Float32Array[]>;

const READ_AT_ONCE = 64;

export class Network extends Layers {
  readonly branches: Branch[];
  readonly architecture: Architecture;

  constructor(weights: Weights, architecture: Architecture) {
    super(weights);
    this.architecture = architecture;
    this.branches = BRANCHES.filter((branch) => `${branch}.scores.bias` in weights);
  }

  read(branch: Branch, examples: Example[], checkpoint?: Checkpoint): Reading {
    const reading: Reading = { features: [], scores: [] };
    for (let first = 0; first < examples.length; first += READ_AT_ONCE) {
      checkpoint?.(first / examples.length);
      this.heap.scoped(() => {
        const { features, output } = this.#forward(branch, examples.slice(first, first + READ_AT_ONCE));
        reading.features.push(...this.#split(features, features.columns));
        reading.scores.push(...this.#split(output, this.architecture.classes));
      });
    }
    return reading;
  }

  /**
   * Adds a batch's gradient to the tensors and returns its Eq. 4. `random` turns dropout on.
   * Text alone soon fits the training set, and the other branch would then stop learning, so a share of the loss
   * goes to each branch's own answer.
   */
  learn(examples: Example[], labels: ArrayLike<number>, random?: Random): number {
    const { classes, labelSmoothing: smoothing, branchLoss } = this.architecture;
    const targets = { labels, classes, smoothing };
    return this.heap.scoped(() => {
      const passes = this.branches.map((branch) => this.#forward(branch, examples, random));
      const scores = passes.map(({ output }) => output);
      const toScores = scores.map(({ rows, columns }) => this.heap.matrix(rows, columns));
      const loss = this.crossEntropy(scores, targets, toScores, 1 - branchLoss);
      passes.forEach((pass, at) => {
        this.crossEntropy([scores[at]], targets, [toScores[at]], branchLoss);
        pass.backward(toScores[at]);
      });
      return loss;
    });
  }

  #forward(branch: Branch, examples: Example[], random?: Random): Pass<void> & { features: Matrix } {
    const { pooling, dropout } = this.architecture;
    const texts = examples.map(({ words }) => words);
    const states = branch === 'text' ? lstm(this, texts, pooling, dropout, random) : undefined;
    const input = this.dropout(states?.output ?? this.#stacked(examples), dropout, random);
    const sums = this.dense(`${branch}.features`, input.output);
    const features = this.relu(sums.output, dropout, random);
    const scores = this.dense(`${branch}.scores`, features.output);
    return {
      features: features.output,
      output: scores.output,
      backward(toScores) {
        const toSums = features.backward(scores.backward(toScores));
        if (states) states.backward(input.backward(sums.backward(toSums)));
        else sums.learn(toSums);
      },
    };
  }

  #stacked(examples: Example[]): Matrix {
    const matrix = this.heap.matrix(examples.length, examples[0].vector.length);
    const values = this.heap.values(matrix);
    examples.forEach(({ vector }, row) => values.set(vector, row * matrix.columns));
    return matrix;
  }

  #split(matrix: Matrix, width: number): Float32Array[] {
    const values = this.heap.values(matrix).slice();
    return Array.from({ length: matrix.rows }, (_, row) =>
      values.subarray(row * matrix.columns, row * matrix.columns + width),
    );
  }
}
