// Day or night (CrowdTravel section IV-B): ridge logistic regression on a CNN's pooled features and
// on colour histograms. A network trained to name objects has learnt to ignore light, and on its
// features alone the classifier takes cities for night and fields for day.
import type { Checkpoint } from '../checkpoint.ts';
import { mean } from '../math/lists.ts';
import { dot } from '../math/vectors.ts';

export interface DayNightClassifier {
  weights: number[];
  bias: number;
}

const LEVELS = 4;
const COLOURS = LEVELS ** 3;
/** The edges of three bands, as shares of the height from the top. */
const BANDS = [0, 1 / 6, 1 / 2, 1];
const COLOUR_VALUES = (BANDS.length - 1) * COLOURS;
const RIDGE = 1e-3;
const ROUNDS = 200;

/** From interleaved RGB: the shares of 64 colours in each band. */
export function colourHistograms(pixels: Uint8Array): Float32Array {
  const shares = new Float32Array(COLOUR_VALUES);
  const edges = BANDS.map((share) => Math.round((share * pixels.length) / 3));
  const level = (at: number): number => Math.floor((pixels[at] * LEVELS) / 256);
  for (let band = 0; band < edges.length - 1; band++) {
    for (let pixel = edges[band]; pixel < edges[band + 1]; pixel++) {
      const colour = (level(3 * pixel) * LEVELS + level(3 * pixel + 1)) * LEVELS + level(3 * pixel + 2);
      shares[band * COLOURS + colour] += 1 / (edges[band + 1] - edges[band]);
    }
  }
  return shares;
}

/** What the classifier sees of a photo. Square roots keep a few strong values from deciding alone. */
export const evidenceOf = (colours: Float32Array, features: Float32Array): Float32Array =>
  Float32Array.of(...colours, ...features).map((value) => Math.sign(value) * Math.sqrt(Math.abs(value)));

const sigmoid = (score: number): number => 1 / (1 + Math.exp(-score));

export const nightProbability = ({ weights, bias }: DayNightClassifier, evidence: Float32Array): number =>
  sigmoid(dot(evidence, weights) + bias);

/** By Nesterov's gradient descent. */
function fit(rows: Float32Array[], isNight: boolean[], checkpoint?: Checkpoint): Float64Array {
  // A quarter of the rows' mean squared length bounds the loss's curvature.
  const step = 1 / (mean(rows.map((row) => dot(row, row))) / 4 + RIDGE);
  let weights = new Float64Array(rows[0].length);
  let ahead = weights;
  for (let round = 0; round < ROUNDS; round++) {
    checkpoint?.(round / ROUNDS);
    const next = ahead.map((weight) => weight * (1 - step * RIDGE));
    rows.forEach((row, photo) => {
      const pull = (step * (Number(isNight[photo]) - sigmoid(dot(row, ahead)))) / rows.length;
      for (let i = 0; i < next.length; i++) next[i] += pull * row[i];
    });
    ahead = next.map((weight, i) => weight + (round / (round + 3)) * (weight - weights[i]));
    weights = next;
  }
  return weights;
}

export function trainDayNight(
  photos: Float32Array[],
  isNight: boolean[],
  checkpoint?: Checkpoint,
): DayNightClassifier {
  const centre = photos[0].map((_, i) => mean(photos.map((photo) => photo[i])));
  const centred = photos.map((photo) => photo.map((value, i) => value - centre[i]));
  // The colours and the network's features get the same total variance.
  const [ofColours, ofFeatures] = [[0, COLOUR_VALUES], [COLOUR_VALUES]].map((part) =>
    Math.sqrt(mean(centred.map((row) => dot(row.subarray(...part), row.subarray(...part))))),
  );
  const scale = centre.map((_, i) => 1 / ((i < COLOUR_VALUES ? ofColours : ofFeatures) || 1));
  const rows = centred.map((row) => Float32Array.of(...row.map((value, i) => value * scale[i]), 1));
  const fitted = fit(rows, isNight, checkpoint);
  const weights = Array.from(scale, (each, i) => Number((fitted[i] * each).toPrecision(4)));
  return { weights, bias: fitted.at(-1)! - dot(weights, centre) };
}
