// What ItemKNN and RP3β share: a POI's score is the sum of its links from the POIs of the traveller's history.
// No matrix of links is stored. A model holds only each POI's cutoff: the weakest link that it keeps.
import quickselect from 'quickselect';
import { numberParameter, type NumberParameter } from '../../../../shared/parameters/declare.ts';
import type { Checkpoint } from '../../checkpoint.ts';
import { lengthOf } from '../../math/lists.ts';
import type { Arrivals, Scorer } from '../method.ts';
import { caseOf, poiCountOf, visitorCounts, type TrainingData } from '../training.ts';
import { cityVisitors, historyOf } from './visitors.ts';
import { visitorsOf } from '../city-cases.ts';

export interface Linking {
  /** What a visitor of both POIs adds to `shared`, by their number of POIs. */
  userWeights: Float64Array;
  /** A link's strength, given the numbers of visitors of its two ends. */
  strength(shared: number, sourceVisitors: number, targetVisitors: number): number;
  /** The end that keeps only its `k` strongest links, and those that tie with the last. 0 keeps all. */
  keeper: 'source' | 'target';
  k: number;
}

/** Strengths within this share of each other differ only by rounding. */
const ROUNDING = 1e-9;

export const linksKept = (grid?: number[]): NumberParameter<'fit'> =>
  numberParameter({
    label: 'Neighbours',
    symbol: 'k',
    help: 'How many of its most similar POIs, in any city, each POI keeps. 0 keeps all.',
    default: 0,
    min: 0,
    max: 100_000,
    integer: true,
    stops: [0, 10, 20, 50, 100, 200, 500, 1000, 2000],
    grid,
    feeds: ['fit'],
  });

/** A user's visits, as a range of `visits.items`, that count as not made. */
type Hidden = [user: number, from: number, to: number];

/** `visitors` are the POIs' counts without the hidden visits. */
function cutoffFinder(
  data: TrainingData,
  { userWeights, strength, keeper, k }: Linking,
  visitors: Int32Array,
): (poi: number, hidden: Hidden) => number {
  const { start, items } = data.visits;
  const byPoi = visitorsOf(data);
  const shared = new Float64Array(visitors.length);
  const linked = new Int32Array(visitors.length + 1);
  const strengths = new Float64Array(visitors.length);
  const add = (from: number, to: number, weight: number, count: number): number => {
    for (let visit = from; visit < to; visit++) {
      const other = items[visit];
      linked[count] = other;
      count += Number(shared[other] === 0);
      shared[other] += weight;
    }
    return count;
  };
  return (poi, [hiddenUser, from, to]) => {
    let reach = 0;
    for (let i = byPoi.start[poi]; i < byPoi.start[poi + 1]; i++)
      reach += lengthOf(data.visits, byPoi.items[i]) - 1;
    if (reach <= k) return 0;
    let count = 0;
    for (let i = byPoi.start[poi]; i < byPoi.start[poi + 1]; i++) {
      const user = byPoi.items[i];
      const length = start[user + 1] - start[user];
      if (user !== hiddenUser) count = add(start[user], start[user + 1], userWeights[length], count);
      else if (!items.subarray(from, to).includes(poi)) {
        const weight = userWeights[length - (to - from)];
        count = add(to, start[user + 1], weight, add(start[user], from, weight, count));
      }
    }
    shared[poi] = 0;
    const [own, isSource] = [visitors[poi], keeper === 'source'];
    for (let i = 0; i < count; i++) {
      const other = linked[i];
      if (count > k)
        strengths[i] = isSource
          ? strength(shared[other], own, visitors[other])
          : strength(shared[other], visitors[other], own);
      shared[other] = 0;
    }
    if (count <= k) return 0;
    quickselect(strengths as unknown as number[], count - k, 0, count - 1);
    return strengths[count - k] * (1 - ROUNDING);
  };
}

export function cutoffsOf(data: TrainingData, linking: Linking, checkpoint: Checkpoint): Float64Array {
  const cutoffs = new Float64Array(linking.k === 0 ? 0 : data.lat.length);
  const find = cutoffFinder(data, linking, visitorCounts(data));
  for (let poi = 0; poi < cutoffs.length; poi++) {
    if (poi % 256 === 0) checkpoint(poi / cutoffs.length);
    cutoffs[poi] = find(poi, [-1, 0, 0]);
  }
  return cutoffs;
}

export function linkScorer(
  data: TrainingData,
  { city, travellers }: Arrivals,
  linking: Linking,
  cutoffs: Float64Array,
): Scorer {
  const { userWeights, strength, keeper, k } = linking;
  const { users, cases, byPoi } = cityVisitors(data, city);
  const first = data.cityStart[city];
  const visitors = visitorCounts(data).slice();
  const shared = new Float64Array(poiCountOf(data, city));
  const linked = new Int32Array(shared.length + 1);
  let findCutoff: ReturnType<typeof cutoffFinder> | undefined;

  /** The stored cutoffs do not hold once visits are hidden, so each is then found again when first needed. */
  function cutoffsWithout(hidden: Hidden): (poi: number) => number {
    if (k === 0 || hidden[1] === hidden[2]) return (poi) => cutoffs[poi];
    const find = (findCutoff ??= cutoffFinder(data, linking, visitors));
    const found = new Map<number, number>();
    return (poi) => found.get(poi) ?? found.set(poi, find(poi, hidden)).get(poi)!;
  }

  return {
    score(traveller, scores) {
      const { user } = travellers[traveller];
      const [from, to] = caseOf(data, user, city);
      const cutoffOf = cutoffsWithout([user, from, to]);
      for (let visit = from; visit < to; visit++) visitors[data.visits.items[visit]]--;
      for (const source of historyOf(travellers[traveller])) {
        let count = 0;
        for (let i = byPoi.start[source]; i < byPoi.start[source + 1]; i++) {
          const visitor = byPoi.items[i];
          if (users[visitor] === user) continue;
          const weight = userWeights[lengthOf(data.visits, users[visitor])];
          for (let at = cases.start[visitor]; at < cases.start[visitor + 1]; at++) {
            const poi = cases.items[at];
            linked[count] = poi;
            count += Number(shared[poi] === 0);
            shared[poi] += weight;
          }
        }
        for (let i = 0; i < count; i++) {
          const target = first + linked[i];
          const link = strength(shared[linked[i]], visitors[source], visitors[target]);
          shared[linked[i]] = 0;
          if (k === 0 || link >= cutoffOf(keeper === 'source' ? source : target)) scores[linked[i]] += link;
        }
      }
      for (let visit = from; visit < to; visit++) visitors[data.visits.items[visit]]++;
    },
  };
}
