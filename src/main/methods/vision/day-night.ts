// Day or night (CrowdTravel section IV-B): ridge logistic regression on a CNN's pooled features.
import type { Checkpoint } from '../checkpoint.ts';
import { dot } from '../math/vectors.ts';

export interface DayNightClassifier {
  weights: number[];
  bias: number;
}

const RIDGE = 1e-4;
const ROUNDS = 300;

/** Signed square roots at unit length, so that no few strong features decide alone. */
function evened(features: Float32Array): Float32Array {
  const roots = features.map((value) => Math.sign(value) * Math.sqrt(Math.abs(value)));
  const length = Math.sqrt(dot(roots, roots)) || 1;
  return roots.map((value) => value / length);
}

const sigmoid = (score: number): number => 1 / (1 + Math.exp(-score));

export const nightProbability = ({ weights, bias }: DayNightClassifier, features: Float32Array): number =>
  sigmoid(dot(evened(features), weights) + bias);

/** By Nesterov's gradient descent. Both classes weigh the same, however many photos each has. */
export function trainDayNight(
  day: Float32Array[],
  night: Float32Array[],
  checkpoint?: Checkpoint,
  ridge = RIDGE,
): DayNightClassifier {
  const classes = [day, night].map((photos) =>
    photos.map((features) => Float32Array.of(...evened(features), 1)),
  );
  const width = day[0].length;
  // Rows of squared length 2 bound the loss's curvature by 1/2.
  const step = 1 / (0.5 + ridge);
  let [weights, ahead] = [new Float64Array(width + 1), new Float64Array(width + 1)];
  for (let round = 0; round < ROUNDS; round++) {
    checkpoint?.(round / ROUNDS);
    const next = ahead.map((weight) => weight * (1 - step * ridge));
    classes.forEach((rows, isNight) => {
      for (const row of rows) {
        const pull = (step * (isNight - sigmoid(dot(row, ahead)))) / (2 * rows.length);
        for (let i = 0; i <= width; i++) next[i] += pull * row[i];
      }
    });
    ahead = next.map((weight, i) => weight + (round / (round + 3)) * (weight - weights[i]));
    weights = next;
  }
  const rounded = Array.from(weights, (weight) => Number(weight.toFixed(4)));
  return { weights: rounded.slice(0, width), bias: rounded[width] };
}
