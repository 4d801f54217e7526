// UserKNN: the k visitors of the city who are most like the traveller vote, each with their cosine over all POIs.
import { numberParameter } from '../../../../shared/parameters/declare.ts';
import { addList, lengthOf, packLists } from '../../math/lists.ts';
import { method } from '../method.ts';
import { sortByScore } from '../order.ts';
import type { Traveller, TrainingData } from '../training.ts';
import { cityVisitors, historyOf } from './visitors.ts';

/** Visitors of the city with a cosine above 0, the most similar first, and then by id. */
interface Neighbours {
  visitors: Int32Array;
  cosines: Float64Array;
}

/** A comparison holds at most this many neighbours over all its travellers, which is 6 MB. */
const MOST_KEPT = 500_000;

function neighbourFinder(data: TrainingData, city: number): (traveller: Traveller) => Neighbours {
  const { users, byPoi } = cityVisitors(data, city);
  const cosines = new Float64Array(users.length);
  const found = new Int32Array(users.length);
  return (traveller) => {
    const history = historyOf(traveller);
    cosines.fill(0);
    for (const poi of history) addList(cosines, byPoi, poi, 1);
    let count = 0;
    for (let visitor = 0; visitor < users.length; visitor++) {
      if (cosines[visitor] === 0 || users[visitor] === traveller.user) continue;
      cosines[visitor] /= Math.sqrt(history.length * lengthOf(data.visits, users[visitor]));
      found[count++] = visitor;
    }
    sortByScore(found, 0, count, cosines);
    const sorted = new Float64Array(count);
    for (let i = 0; i < count; i++) sorted[i] = cosines[found[i]];
    return { visitors: found.slice(0, count), cosines: sorted };
  };
}

export const userKnn = method({
  label: 'UserKNN',
  description: 'The city’s visitors with the most similar visits anywhere vote, each with their similarity.',
  colour: '#56b4e9',
  version: 1,
  parameters: {
    k: numberParameter({
      label: 'Neighbours',
      symbol: 'k',
      help: 'How many of the city’s visitors vote. 0 takes all.',
      default: 0,
      min: 0,
      max: 100_000,
      integer: true,
      stops: [0, 5, 10, 20, 50, 100, 200, 500, 1000],
      grid: [0, 10, 20, 50, 100, 200, 500],
      feeds: ['score'],
    }),
  },
  leaveOneOut: 'itself',
  compare({ data, checkpoint }, { city, travellers }) {
    const find = neighbourFinder(data, city);
    const depth = Math.ceil(MOST_KEPT / travellers.length);
    const kept = travellers.map((traveller, at) => {
      checkpoint(at / travellers.length);
      const { visitors, cosines } = find(traveller);
      return { visitors: visitors.slice(0, depth), cosines: cosines.slice(0, depth) };
    });
    const { start, items: visitors } = packLists(kept.map((each) => each.visitors));
    const cosines = new Float64Array(visitors.length);
    kept.forEach((each, at) => cosines.set(each.cosines, start[at]));
    return { depth, start, visitors, cosines };
  },
  scorer({ data, settings }, { city, travellers }, _model, kept) {
    const { cases, users } = cityVisitors(data, city);
    const find = neighbourFinder(data, city);
    const k = settings.k || users.length;
    return {
      score(traveller, scores) {
        const [from, to] = [kept.start[traveller], kept.start[traveller + 1]];
        const { visitors, cosines } =
          k > kept.depth && to - from === kept.depth
            ? find(travellers[traveller])
            : { visitors: kept.visitors.subarray(from, to), cosines: kept.cosines.subarray(from, to) };
        const count = Math.min(k, visitors.length);
        for (let i = 0; i < count; i++) addList(scores, cases, visitors[i], cosines[i]);
      },
    };
  },
});
