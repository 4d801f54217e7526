// What iALS and BPR share: a vector of factors for each POI, and a traveller's vector fitted to their history.
import { numberParameter } from '../../../../shared/parameters/declare.ts';
import { dotProducts } from '../../math/dot-products.ts';
import type { Heap, Matrix } from '../../math/heap.ts';
import type { Random } from '../../math/random.ts';
import type { Scorer } from '../method.ts';
import type { TrainingData } from '../training.ts';

export const factorCount = numberParameter({
  label: 'Factors',
  help: 'The length of each user’s and each POI’s vector.',
  default: 32,
  min: 1,
  max: 256,
  integer: true,
  stops: [4, 8, 16, 32, 64, 128, 256],
  feeds: ['fit'],
});

/** The kernels take vectors in sixteens. The factors beyond those asked for stay 0. */
export const widthOf = (factors: number): number => Math.ceil(factors / 16) * 16;

/** Vectors drawn evenly between two values. */
export function randomFactors(
  heap: Heap,
  rows: number,
  factors: number,
  [low, high]: [number, number],
  random: Random,
): Matrix {
  const matrix = heap.matrix(rows, widthOf(factors));
  const values = heap.values(matrix);
  for (let at = 0; at < values.length; at += matrix.columns)
    for (let i = 0; i < factors; i++) values[at + i] = low + (high - low) * random.next();
  return matrix;
}

/** Travellers are scored this many at a time. */
const BATCH = 64;

/** Scores are the dot products of travellers' and POIs' vectors, plus any bias of the POI. */
export function factorScorer(
  { cityStart, lat }: TrainingData,
  city: number,
  travellers: Float32Array,
  { pois, biases }: { pois: Float32Array; biases?: Float32Array },
): Scorer {
  const width = pois.length / lat.length;
  const [first, end] = [cityStart[city], cityStart[city + 1]];
  let batch = { from: -1, products: new Float32Array() as Float32Array };
  return {
    score(traveller, scores) {
      const from = traveller - (traveller % BATCH);
      if (batch.from !== from) {
        const vectors = travellers.subarray(from * width, (from + BATCH) * width);
        batch = { from, products: dotProducts(vectors, pois.subarray(first * width, end * width), width) };
      }
      scores.set(
        batch.products.subarray((traveller - from) * scores.length, (traveller - from + 1) * scores.length),
      );
      if (biases) for (let poi = 0; poi < scores.length; poi++) scores[poi] += biases[first + poi];
    },
  };
}

/** Copies the vectors of the listed POIs, in that order, to the heap. */
export function placeRows(heap: Heap, vectors: Float32Array, width: number, rows: Int32Array): Matrix {
  const matrix = heap.matrix(rows.length, width);
  const values = heap.values(matrix);
  rows.forEach((row, at) => values.set(vectors.subarray(row * width, (row + 1) * width), at * width));
  return matrix;
}
