// From class scores to probabilities and answers.
import { sum } from '../math/lists.ts';
import { fitLogit } from '../math/logit.ts';
import { authorWeights, type Labelled } from './folds.ts';

/** Turns scores into probabilities, in place. */
export function softmax(scores: Float32Array): Float32Array {
  const highest = scores[argmax(scores)];
  let total = 0;
  for (let i = 0; i < scores.length; i++) total += scores[i] = Math.exp(scores[i] - highest);
  for (let i = 0; i < scores.length; i++) scores[i] /= total;
  return scores;
}

export function argmax(scores: ArrayLike<number>): number {
  let best = 0;
  for (let i = 1; i < scores.length; i++) if (scores[i] > scores[best]) best = i;
  return best;
}

/** One photo's term of Eq. 4, kept finite. */
export const surprise = (chance: number): number => -Math.log(Math.max(chance, 1e-30));

/** Each photo's class probabilities, from each branch's scores for each photo. */
export function fuse(branchScores: Float32Array[][], scales: number[]): Float32Array[] {
  return branchScores[0].map((first, photo) => {
    const total = new Float32Array(first.length);
    branchScores.forEach((scores, branch) => {
      for (let i = 0; i < total.length; i++) total[i] += scales[branch] * scores[photo][i];
    });
    return softmax(total);
  });
}

/**
 * How far to trust each branch: the factors on its scores that fit these photos best (temperature scaling).
 * A branch is always surer of the photos that it learnt from than it should be of a stranger's.
 */
export function calibrate(branchScores: Float32Array[][], photos: Labelled[]): number[] {
  const weights = authorWeights(photos);
  const choices = photos.map(({ label }, photo) => {
    const options = Array.from(branchScores[0][photo], (_, at) =>
      branchScores.map((scores) => scores[photo][at]),
    );
    [options[0], options[label]] = [options[label], options[0]];
    return { options, weight: weights[photo] };
  });
  return fitLogit(choices, 0.5).map((scale) => Math.max(scale, 0.01));
}

/** The mean of a value a photo, in which prolific authors do not drown out the others. */
export function authorMean(photos: Labelled[], valueOf: (label: number, photo: number) => number): number {
  const weights = authorWeights(photos);
  return sum(photos.map(({ label }, photo) => weights[photo] * valueOf(label, photo))) / sum(weights);
}

export const accuracyOf = (scores: Float32Array[], photos: Labelled[]): number =>
  authorMean(photos, (label, photo) => Number(argmax(scores[photo]) === label));
