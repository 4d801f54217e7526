// BPR (Rendle, Freudenthaler, Gantner and Schmidt-Thieme, UAI 2009, Fig. 4): matrix factorisation with a bias for each
// POI, trained on random triples to put a POI that a user visited above one that they did not.
import { choiceParameter, numberParameter } from '../../../../shared/parameters/declare.ts';
import type { Checkpoint } from '../../checkpoint.ts';
import { Heap, rowsOf, type Matrix } from '../../math/heap.ts';
import { listCount, packLists, type Lists } from '../../math/lists.ts';
import { deriveSeed, Random } from '../../math/random.ts';
import { method, type Settings } from '../method.ts';
import { cityOfPois, type TrainingData } from '../training.ts';
import kernel from './bpr.wasm.ts';
import { factorCount, factorScorer, randomFactors, widthOf } from './factors.ts';
import { historyOf } from './visitors.ts';

const parameters = {
  factors: factorCount(32, [32]),
  rate: numberParameter({
    label: 'Learning rate',
    help: 'The size of a step.',
    default: 0.05,
    min: 0.0001,
    max: 0.5,
    log: true,
    stops: [0.001, 0.003, 0.01, 0.02, 0.05, 0.1],
    grid: [0.01, 0.05],
    feeds: ['fit'],
  }),
  lambda: numberParameter({
    label: 'Regularisation',
    symbol: 'λ',
    help: 'How strongly each step draws its vectors and biases toward 0.',
    default: 0.01,
    min: 0,
    max: 1,
    stops: [0, 0.0001, 0.001, 0.003, 0.01, 0.03, 0.1],
    grid: [0.001, 0.01],
    feeds: ['fit'],
  }),
  epochs: numberParameter({
    label: 'Epochs',
    help: 'How many triples are drawn for each visit.',
    default: 50,
    min: 1,
    max: 10_000,
    integer: true,
    stops: [5, 10, 20, 50, 100, 200, 500],
    feeds: ['fit'],
  }),
  negatives: choiceParameter({
    label: 'Negatives',
    help: 'Where the POI that was not visited is drawn from. The paper draws from all POIs.',
    options: { all: 'All POIs', city: 'The visit’s city' },
    default: 'all',
    feeds: ['fit'],
  }),
};

/** Triples are drawn this many at a time. */
const BATCH = 4096;

type BprHeap = Heap<'seed' | 'draw' | 'descend'>;
let sharedHeap: BprHeap | undefined;

interface Descent {
  visits: Lists;
  users: Matrix;
  seed: number;
  movesPois: boolean;
  checkpoint?: Checkpoint;
}

/** Gives a function that runs all epochs over some users' visits. */
function descender(
  heap: BprHeap,
  data: TrainingData,
  { rate, lambda, epochs, negatives }: Settings<typeof parameters>,
  pois: Matrix,
  biases: Matrix,
): (descent: Descent) => void {
  const { cityStart } = data;
  const byCity = negatives === 'city';
  const firsts = heap.integers(cityOfPois(data).map((city) => (byCity ? cityStart[city] : 0)));
  const spans = heap.integers(
    cityOfPois(data).map((city) => (byCity ? cityStart[city + 1] - cityStart[city] : pois.rows)),
  );
  const triples = heap.matrix(BATCH, 3).at;
  const { seed: setSeed, draw, descend } = heap.kernels;
  return ({ visits: { start, items }, users, seed, movesPois, checkpoint }) =>
    heap.scoped(() => {
      const owners = new Int32Array(items.length);
      for (let user = 0; user < users.rows; user++) owners.fill(user, start[user], start[user + 1]);
      const lists = [start, items, owners].map((each) => heap.integers(each));
      const draws = epochs * items.length;
      setSeed(seed);
      for (let done = 0; done < draws; done += BATCH) {
        checkpoint?.(done / draws);
        const count = draw(...lists, items.length, firsts, spans, Math.min(BATCH, draws - done), triples);
        descend(
          triples,
          count,
          users.at,
          pois.at,
          biases.at,
          4 * pois.columns,
          rate,
          movesPois ? rate : 0,
          lambda,
        );
      }
    });
}

export const bpr = method({
  label: 'BPR',
  description: 'Matrix factorisation trained to rank each visited POI above a random other one.',
  colour: '#f4845f',
  version: 1,
  parameters,
  leaveOneOut: 'never',
  logScores: true,
  fit({ data, settings, seed, checkpoint }) {
    const heap = (sharedHeap ??= new Heap(kernel));
    const { factors } = settings;
    const random = new Random(seed, 'bpr');
    return heap.scoped(() => {
      const [users, pois] = [listCount(data.visits), data.lat.length].map((rows) =>
        randomFactors(heap, rows, factors, [-0.5 / factors, 0.5 / factors], random),
      );
      const biases = heap.matrix(pois.rows, 1);
      const descend = descender(heap, data, settings, pois, biases);
      descend({ visits: data.visits, users, seed: deriveSeed(seed, 'triples'), movesPois: true, checkpoint });
      return { pois: heap.values(pois).slice(), biases: heap.values(biases).slice() };
    });
  },
  scorer({ data, settings, seed }, { city, travellers }, model) {
    const heap = (sharedHeap ??= new Heap(kernel));
    const width = widthOf(settings.factors);
    const vectors = heap.scoped(() => {
      const pois = heap.matrix(data.lat.length, width, model.pois);
      const descend = descender(heap, data, settings, pois, heap.matrix(pois.rows, 1, model.biases));
      const users = heap.matrix(travellers.length, width);
      travellers.forEach((traveller, at) =>
        descend({
          visits: packLists([historyOf(traveller)]),
          users: rowsOf(users, at, 1),
          seed: deriveSeed(seed, 'traveller'),
          movesPois: false,
        }),
      );
      return heap.values(users).slice();
    });
    return factorScorer(data, city, vectors, model);
  },
});
