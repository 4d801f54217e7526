// iALS (Hu, Koren and Volinsky, ICDM 2008, Eq. 3 to 5) on binary visits, which have the confidence 1 + α.
import { numberParameter } from '../../../../shared/parameters/declare.ts';
import { Heap, type Matrix } from '../../math/heap.ts';
import { indices, listCount } from '../../math/lists.ts';
import { Random } from '../../math/random.ts';
import { method } from '../method.ts';
import { factorCount, factorScorer, placeRows, randomFactors, widthOf } from './factors.ts';
import kernel from './ials.wasm.ts';
import { historyOf } from './visitors.ts';
import { visitorsOf } from '../city-cases.ts';

/** Steps of conjugate gradients for each vector in each round, from where the last round left it. */
const STEPS = 3;

let sharedHeap: Heap<'improve'> | undefined;

/** vectorsᵀ · vectors + λI. */
function gramOf(heap: Heap, vectors: Matrix, lambda: number): Matrix {
  const gram = heap.transposedProduct(vectors, vectors);
  for (let i = 0; i < gram.rows; i++) heap.values(gram)[i * gram.columns + i] += lambda;
  return gram;
}

export const ials = method({
  label: 'iALS',
  description:
    'Matrix factorisation by weighted least squares, in which a visit counts for more than its absence.',
  colour: '#c2243f',
  version: 1,
  parameters: {
    factors: factorCount,
    alpha: numberParameter({
      label: 'Confidence',
      symbol: 'α',
      help: 'A visit weighs 1 + α times as much as a POI not visited.',
      default: 30,
      min: 0,
      max: 1000,
      stops: [0, 1, 3, 10, 30, 100, 300],
      grid: [30, 100],
      feeds: ['fit'],
    }),
    lambda: numberParameter({
      label: 'Regularisation',
      symbol: 'λ',
      help: 'The weight of the vectors’ squared lengths in the loss.',
      default: 300,
      min: 0.001,
      max: 10_000,
      log: true,
      stops: [0.01, 0.1, 1, 3, 10, 30, 100, 300, 1000, 3000],
      grid: [100, 300, 1000, 3000],
      feeds: ['fit'],
    }),
    rounds: numberParameter({
      label: 'Rounds',
      help: 'How many times the users’ vectors, and then the POIs’, are fitted.',
      default: 10,
      min: 1,
      max: 1000,
      integer: true,
      stops: [1, 2, 5, 10, 15, 30, 50],
      feeds: ['fit'],
    }),
  },
  leaveOneOut: 'never',
  fit({ data, settings: { factors, alpha, lambda, rounds }, seed, checkpoint }) {
    const heap = (sharedHeap ??= new Heap(kernel));
    const random = new Random(seed, 'ials');
    return heap.scoped(() => {
      const sides = [data.visits, visitorsOf(data)].map((lists) => ({
        lists: [heap.integers(lists.start), heap.integers(lists.items)],
        vectors: randomFactors(heap, listCount(lists), factors, [0, 0.01], random),
      }));
      for (let half = 0; half < 2 * rounds; half++) {
        checkpoint(half / (2 * rounds));
        const [{ lists, vectors }, { vectors: fixed }] = half % 2 === 0 ? sides : sides.toReversed();
        const gram = heap.scoped(() => gramOf(heap, fixed, lambda));
        heap.kernels.improve(
          ...lists,
          vectors.at,
          vectors.rows,
          fixed.at,
          gram.at,
          4 * fixed.columns,
          alpha,
          STEPS,
        );
      }
      const pois = sides[1].vectors;
      return { gram: heap.values(gramOf(heap, pois, lambda)).slice(), pois: heap.values(pois).slice() };
    });
  },
  scorer({ data, settings: { factors, alpha } }, { city, travellers }, model) {
    const heap = (sharedHeap ??= new Heap(kernel));
    const width = widthOf(factors);
    const vectors = heap.scoped(() => {
      const gram = heap.matrix(width, width, model.gram);
      const solved = heap.matrix(travellers.length, width);
      travellers.map(historyOf).forEach((history, traveller) =>
        heap.scoped(() => {
          const lists = [heap.integers([0, history.length]), heap.integers(indices(history.length))];
          const fixed = placeRows(heap, model.pois, width, history);
          heap.kernels.improve(
            ...lists,
            solved.at + 4 * width * traveller,
            1,
            fixed.at,
            gram.at,
            4 * width,
            alpha,
            2 * width,
          );
        }),
      );
      return heap.values(solved).slice();
    });
    return factorScorer(data, city, vectors, model);
  },
});
