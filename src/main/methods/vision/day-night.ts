// Day or night (CrowdTravel section IV-B): ridge logistic regression on the square roots of a CNN's pooled features.
import type { Checkpoint } from '../checkpoint.ts';
import { mean } from '../math/lists.ts';
import { dot } from '../math/vectors.ts';

export interface DayNightClassifier {
  weights: number[];
  bias: number;
}

export interface DayNightExamples {
  day: Float32Array[];
  night: Float32Array[];
  /** How many of the last features come from an early layer. Together they weigh as much as the rest. */
  early: number;
}

const RIDGE = 1e-3;
const ROUNDS = 200;
/** Keeps a feature that barely varies from being blown up. */
const LEAST_DEVIATION = 1e-3;

const roots = (features: Float32Array): Float32Array => features.map((value) => Math.sign(value) * Math.sqrt(Math.abs(value)));
const sigmoid = (score: number): number => 1 / (1 + Math.exp(-score));

export const nightProbability = ({ weights, bias }: DayNightClassifier, features: Float32Array): number =>
  sigmoid(dot(roots(features), weights) + bias);

/** By Nesterov's gradient descent. Both classes weigh the same, however many rows each has. */
function fit(classes: Float32Array[][], checkpoint?: Checkpoint): Float64Array {
  // A quarter of the rows' mean squared length bounds the loss's curvature.
  const step = 1 / (mean(classes.map((rows) => mean(rows.map((row) => dot(row, row))))) / 4 + RIDGE);
  let weights = new Float64Array(classes[0][0].length);
  let ahead = weights;
  for (let round = 0; round < ROUNDS; round++) {
    checkpoint?.(round / ROUNDS);
    const next = ahead.map((weight) => weight * (1 - step * RIDGE));
    classes.forEach((rows, isNight) => {
      for (const row of rows) {
        const pull = (step * (isNight - sigmoid(dot(row, ahead)))) / (2 * rows.length);
        for (let i = 0; i < next.length; i++) next[i] += pull * row[i];
      }
    });
    ahead = next.map((weight, i) => weight + (round / (round + 3)) * (weight - weights[i]));
    weights = next;
  }
  return weights;
}

export function trainDayNight({ day, night, early }: DayNightExamples, checkpoint?: Checkpoint): DayNightClassifier {
  const classes = [day.map(roots), night.map(roots)];
  const all = classes.flat();
  const width = all[0].length;
  const centre = all[0].map((_, i) => mean(all.map((row) => row[i])));
  const scale = centre.map((middle, i) => {
    const deviation = Math.sqrt(mean(all.map((row) => (row[i] - middle) ** 2))) + LEAST_DEVIATION;
    return 1 / (deviation * Math.sqrt(i < width - early ? width - early : early));
  });
  const standardised = (row: Float32Array): Float32Array => Float32Array.of(...row.map((value, i) => (value - centre[i]) * scale[i]), 1);
  const fitted = fit(classes.map((rows) => rows.map(standardised)), checkpoint);
  const weights = Array.from(scale, (each, i) => Number((fitted[i] * each).toPrecision(4)));
  return { weights, bias: fitted[width] - dot(weights, centre) };
}
