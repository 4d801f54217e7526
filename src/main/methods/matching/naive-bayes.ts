// Naive Bayes: multinomial over TF-IDF weights, and Gaussian over descriptors with one variance for all classes.
import { listCount, sum } from '../math/lists.ts';
import { dot } from '../math/vectors.ts';
import type { SparseRows } from '../text/tf-idf.ts';

/** Of the labelled rows, which come first. */
export interface Evidence {
  labels: number[];
  weights: Float32Array;
  classes: number;
}

function classWeights({ labels, weights, classes }: Evidence): Float64Array {
  const totals = new Float64Array(classes);
  labels.forEach((label, row) => (totals[label] += weights[row]));
  return totals;
}

/** For each row after the labelled ones, each class's log prior plus the log likelihood of the row. */
export function multinomialScores(rows: SparseRows, evidence: Evidence, smoothing: number): Float32Array[] {
  const { start, items, values, columns } = rows;
  const { labels, weights, classes } = evidence;
  const counts = Array.from({ length: classes }, () => new Float32Array(columns).fill(smoothing));
  labels.forEach((label, row) => {
    for (let at = start[row]; at < start[row + 1]; at++)
      counts[label][items[at]] += weights[row] * values[at];
  });
  const [priors, totals] = [classWeights(evidence), counts.map(sum)];
  return Array.from({ length: listCount(rows) - labels.length }, (_, index) => {
    const row = labels.length + index;
    return Float32Array.from(priors, (prior, label) => {
      let score = Math.log(prior);
      for (let at = start[row]; at < start[row + 1]; at++)
        score += values[at] * Math.log(counts[label][items[at]] / totals[label]);
      return score;
    });
  });
}

/** The same rows' log likelihoods, less a constant. The vectors are standardised, so every variance is taken as 1. */
export function gaussianScores(vectors: Float32Array[], evidence: Evidence): Float32Array[] {
  const { labels, weights, classes } = evidence;
  const totals = classWeights(evidence);
  const means = Array.from({ length: classes }, () => new Float32Array(vectors[0].length));
  labels.forEach((label, row) => {
    const [mean, vector, share] = [means[label], vectors[row], weights[row] / totals[label]];
    for (let i = 0; i < mean.length; i++) mean[i] += share * vector[i];
  });
  const squares = means.map((mean) => dot(mean, mean));
  return vectors
    .slice(labels.length)
    .map((vector) => Float32Array.from(means, (mean, label) => dot(vector, mean) - squares[label] / 2));
}
