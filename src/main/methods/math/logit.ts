// Conditional logit: an option is chosen in proportion to exp(weights · features). Fitted by Newton's method
// with a ridge penalty. Logistic regression is the case of two options, one of them all zeros.
import { Matrix, solve } from 'ml-matrix';
import { dot } from './vectors.ts';

export interface Choice {
  /** Each option's features. The first option is the one that was chosen. */
  options: number[][];
  weight: number;
}

const MOST_ROUNDS = 50;
/** Far from the optimum a full Newton step can overshoot. */
const LONGEST_STEP = 1;

export function fitLogit(choices: Choice[], ridge: number): number[] {
  const width = choices[0].options[0].length;
  let weights = new Array<number>(width).fill(0);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const slope = weights.map((weight) => -ridge * weight);
    const curvature = Matrix.eye(width, width, ridge).to2DArray();
    for (const { options, weight } of choices) {
      const shares = choiceShares(weights, options);
      const expected = weights.map((_, i) =>
        options.reduce((sum, each, at) => sum + shares[at] * each[i], 0),
      );
      for (let i = 0; i < width; i++) slope[i] += weight * (options[0][i] - expected[i]);
      options.forEach((option, at) => {
        for (let i = 0; i < width; i++) {
          const gap = weight * shares[at] * (option[i] - expected[i]);
          for (let j = 0; j < width; j++) curvature[i][j] += gap * (option[j] - expected[j]);
        }
      });
    }
    const step = solve(curvature, Matrix.columnVector(slope)).to1DArray();
    const length = Math.hypot(...step);
    weights = weights.map((weight, i) => weight + step[i] / Math.max(1, length / LONGEST_STEP));
    if (length < 1e-4) break;
  }
  return weights;
}

/** The chance of each option. */
export function choiceShares(weights: number[], options: number[][]): number[] {
  const scores = options.map((option) => dot(weights, option));
  const best = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - best));
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}
