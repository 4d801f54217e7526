// EASE (Steck, WWW 2019, Eq. 8). With P = (XᵀX + λI)⁻¹, the history t gives POI j the score tⱼ − (Pt)ⱼ / Pⱼⱼ.
import { numberParameter } from '../../../../shared/parameters/declare.ts';
import type { Checkpoint } from '../../checkpoint.ts';
import { listAt, listCount } from '../../math/lists.ts';
import { method } from '../method.ts';
import { caseOf, poiCountOf, type Traveller, type TrainingData } from '../training.ts';
import { LANES } from './blocks.ts';
import { inverseDiagonal, inverseTimes } from './sparse-inverse.ts';
import { countOtherVisitors, historyOf } from './visitors.ts';

/** Up to this many POIs, P is found whole, in 8 MB at most. */
const MOST_DENSE = 1000;

/** P, by the sweep operator on the upper triangle. */
function denseInverse({ visits, lat }: TrainingData, lambda: number, checkpoint: Checkpoint): Float64Array {
  const size = lat.length;
  const matrix = new Float64Array(size * size);
  for (let user = 0; user < listCount(visits); user++) {
    const pois = listAt(visits, user);
    for (let i = 0; i < pois.length; i++)
      for (let j = i; j < pois.length; j++) matrix[pois[i] * size + pois[j]]++;
  }
  for (let poi = 0; poi < size; poi++) matrix[poi * size + poi] += lambda;
  const upper = (i: number, j: number): number => Math.min(i, j) * size + Math.max(i, j);
  const column = new Float64Array(size);
  for (let pivot = 0; pivot < size; pivot++) {
    checkpoint(pivot / size);
    for (let i = 0; i < size; i++) column[i] = matrix[upper(i, pivot)];
    for (let i = 0; i < size; i++) {
      const factor = column[i] / column[pivot];
      if (factor !== 0) for (let j = i; j < size; j++) matrix[i * size + j] -= factor * column[j];
    }
    for (let i = 0; i < size; i++) matrix[upper(i, pivot)] = (i === pivot ? -1 : column[i]) / column[pivot];
  }
  for (let i = 0; i < size; i++)
    for (let j = i; j < size; j++) matrix[j * size + i] = matrix[i * size + j] = -matrix[i * size + j];
  return matrix;
}

/** P times a vector, as a function of the POI. */
type Product = (poi: number) => number;

function sumOver(pois: Int32Array, product: Product): number {
  let total = 0;
  for (let i = 0; i < pois.length; i++) total += product(pois[i]);
  return total;
}

/** The history; then, if the data holds the traveller's case, their row of X with it and without it. */
function vectorsOf(data: TrainingData, city: number, traveller: Traveller): Int32Array[] {
  const [from, to] = caseOf(data, traveller.user, city);
  if (from === to) return [historyOf(traveller)];
  const whole = listAt(data.visits, traveller.user);
  const rest = whole.filter((poi) => poi < data.cityStart[city] || poi >= data.cityStart[city + 1]);
  return [historyOf(traveller), whole, rest];
}

/** (Pt)ⱼ / Pⱼⱼ. Hiding a case puts the row h in the place of x, and Woodbury's identity gives the new P. */
function ratioOf(
  [t, x, h]: Int32Array[],
  [pt, px, ph]: Product[],
): (poi: number, diagonal: number) => number {
  if (!x) return (poi, diagonal) => pt(poi) / diagonal;
  const [xx, xh, hh] = [sumOver(x, px) - 1, sumOver(h, px), sumOver(h, ph) + 1];
  const [tx, th] = [sumOver(t, px), sumOver(t, ph)];
  return (poi, diagonal) => {
    const [jx, jh] = [px(poi), ph(poi)];
    const a = (hh * jx - xh * jh) / (xx * hh - xh * xh);
    const b = (xx * jh - xh * jx) / (xx * hh - xh * xh);
    return (pt(poi) - a * tx - b * th) / (diagonal - a * jx - b * jh);
  };
}

export const ease = method({
  label: 'EASE',
  description: 'A ridge regression of each POI’s visits on those of all other POIs.',
  colour: '#8a46d6',
  version: 1,
  parameters: {
    lambda: numberParameter({
      label: 'Regularisation',
      symbol: 'λ',
      help: 'Higher values shrink the weights toward plain counts of shared visitors, and are quicker to fit.',
      default: 10_000,
      min: 1,
      max: 1_000_000,
      log: true,
      stops: [10, 30, 100, 300, 500, 1000, 3000, 10_000, 30_000, 100_000],
      grid: [300, 1000, 3000, 10_000, 30_000, 100_000],
      feeds: ['fit'],
    }),
  },
  leaveOneOut: 'itself',
  fit: ({ data, settings, checkpoint }) => ({
    inverse: data.lat.length <= MOST_DENSE ? denseInverse(data, settings.lambda, checkpoint) : undefined,
  }),
  compare({ data, settings, checkpoint }, { city }, { inverse }) {
    if (!inverse) return inverseDiagonal(data, settings.lambda, city, checkpoint);
    const step = data.lat.length + 1;
    return Float64Array.from(
      { length: poiCountOf(data, city) },
      (_, poi) => inverse[(data.cityStart[city] + poi) * step],
    );
  },
  scorer({ data, settings }, { city, travellers }, { inverse }, diagonal) {
    const first = data.cityStart[city];
    const vectors = travellers.map((traveller) => vectorsOf(data, city, traveller));
    const visitors = new Float64Array(diagonal.length);
    const solved = new Map<number, Product[]>();

    /** Solves for the travellers that follow too, as many as a block holds. */
    function productsOf(traveller: number): Product[] {
      if (inverse)
        return vectors[traveller].map(
          (pois) => (poi) => sumOver(pois, (row) => inverse[row * data.lat.length + poi]),
        );
      if (!solved.has(traveller)) {
        const block: Int32Array[] = [];
        let end = traveller;
        while (end < vectors.length && block.length + vectors[end].length <= LANES)
          block.push(...vectors[end++]);
        const products = inverseTimes(data, settings.lambda, city, block);
        solved.clear();
        for (let each = traveller; each < end; each++)
          solved.set(each, products.splice(0, vectors[each].length));
      }
      return solved.get(traveller)!;
    }

    return {
      score(traveller, scores) {
        const ratio = ratioOf(vectors[traveller], productsOf(traveller));
        countOtherVisitors(data, city, travellers[traveller].user, visitors);
        for (const poi of travellers[traveller].seen) scores[poi - first] = 1;
        // A POI that no one else visited scores exactly 0, and rounding must not tell it from the others.
        for (let poi = 0; poi < scores.length; poi++)
          scores[poi] = visitors[poi] === 0 ? 0 : scores[poi] - ratio(first + poi, diagonal[poi]);
      },
    };
  },
});
