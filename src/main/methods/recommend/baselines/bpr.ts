// BPR (Rendle, Freudenthaler, Gantner and Schmidt-Thieme, UAI 2009, Fig. 4): matrix factorisation with a bias for each
// POI, trained on random triples to put a POI that a user visited above one that they did not.
import { numberParameter } from '../../../../shared/parameters/declare.ts';
import type { Checkpoint } from '../../checkpoint.ts';
import { Heap, rowsOf, type Matrix } from '../../math/heap.ts';
import { listCount, packLists, type Lists } from '../../math/lists.ts';
import { deriveSeed, Random } from '../../math/random.ts';
import { method, type Settings } from '../method.ts';
import kernel from './bpr.wasm.ts';
import { factorCount, factorScorer, randomFactors, widthOf } from './factors.ts';
import { historyOf } from './visitors.ts';

const parameters = {
  factors: factorCount,
  rate: numberParameter({
    label: 'Learning rate',
    help: 'The size of a step.',
    default: 0.03,
    min: 0.0001,
    max: 0.5,
    log: true,
    stops: [0.001, 0.003, 0.01, 0.02, 0.03, 0.05, 0.1],
    grid: [0.01, 0.03],
    feeds: ['fit'],
  }),
  lambda: numberParameter({
    label: 'Regularisation',
    symbol: 'λ',
    help: 'How strongly each step draws its vectors and biases toward 0.',
    default: 0.1,
    min: 0,
    max: 1,
    stops: [0, 0.001, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3],
    grid: [0.02, 0.05, 0.1, 0.2],
    feeds: ['fit'],
  }),
  epochs: numberParameter({
    label: 'Epochs',
    help: 'How many triples are drawn for each visit.',
    default: 100,
    min: 1,
    max: 10_000,
    integer: true,
    stops: [5, 10, 20, 50, 100, 200, 500],
    feeds: ['fit'],
  }),
};

/** Triples are drawn this many at a time. */
const BATCH = 1024;

let sharedHeap: Heap<'fillFilter' | 'draw' | 'descend'> | undefined;
const heapOf = (): NonNullable<typeof sharedHeap> => (sharedHeap ??= new Heap(kernel));

interface Descent {
  visits: Lists;
  users: Matrix;
  pois: Matrix;
  biases: Matrix;
  seed: number;
  movesPois: boolean;
}

/** Runs all epochs over some users' visits. */
function descend(
  { visits: { start, items }, users, pois, biases, seed, movesPois }: Descent,
  { rate, lambda, epochs }: Settings<typeof parameters>,
  checkpoint?: Checkpoint,
): void {
  const heap = heapOf();
  const draws = epochs * items.length;
  if (draws === 0) return;
  // A filter of 8 to 16 bits a visit sends few rivals to the exact search.
  const bits = Math.max(29 - Math.clz32(items.length), 1);
  heap.scoped(() => {
    const starts = heap.integers(start);
    const visits = heap.matrix(items.length, 2).at;
    const filter = heap.matrix(2 ** bits, 2).at;
    const triples = heap.matrix(Math.min(BATCH, draws), 3).at;
    const { words, kernels } = heap;
    for (let user = 0; user < users.rows; user++) {
      for (let visit = start[user]; visit < start[user + 1]; visit++) {
        words[visits / 4 + 2 * visit] = items[visit];
        words[visits / 4 + 2 * visit + 1] = user;
      }
    }
    kernels.fillFilter(visits, items.length, filter, bits);
    for (let done = 0; done < draws; done += BATCH) {
      checkpoint?.(done / draws);
      const count = kernels.draw(
        starts,
        visits,
        items.length,
        filter,
        bits,
        pois.rows,
        seed,
        done,
        Math.min(done + BATCH, draws),
        triples,
      );
      kernels.descend(
        triples,
        count,
        users.at,
        pois.at,
        biases.at,
        4 * pois.columns,
        rate,
        lambda,
        Number(movesPois),
      );
    }
  });
}

export const bpr = method({
  label: 'BPR',
  description: 'Matrix factorisation trained to rank each visited POI above a random other one.',
  colour: '#7f8cff',
  version: 1,
  parameters,
  leaveOneOut: 'never',
  logScores: true,
  fit({ data, settings, seed, checkpoint }) {
    const heap = heapOf();
    const { factors } = settings;
    const random = new Random(seed, 'bpr');
    return heap.scoped(() => {
      const [users, pois] = [listCount(data.visits), data.lat.length].map((rows) =>
        randomFactors(heap, rows, factors, [-0.5 / factors, 0.5 / factors], random),
      );
      const biases = heap.matrix(pois.rows, 1);
      descend(
        { visits: data.visits, users, pois, biases, seed: deriveSeed(seed, 'triples'), movesPois: true },
        settings,
        checkpoint,
      );
      return { pois: heap.values(pois).slice(), biases: heap.values(biases).slice() };
    });
  },
  scorer({ data, settings, seed }, { city, travellers }, model) {
    const heap = heapOf();
    const width = widthOf(settings.factors);
    const vectors = heap.scoped(() => {
      const pois = heap.matrix(data.lat.length, width, model.pois);
      const fixed = { pois, biases: heap.matrix(pois.rows, 1, model.biases), movesPois: false };
      const users = heap.matrix(travellers.length, width);
      travellers.forEach((traveller, at) => {
        const visits = packLists([historyOf(traveller)]);
        descend(
          { ...fixed, visits, users: rowsOf(users, at, 1), seed: deriveSeed(seed, 'traveller') },
          settings,
        );
      });
      return heap.values(users).slice();
    });
    return factorScorer(data, city, vectors, model);
  },
});
