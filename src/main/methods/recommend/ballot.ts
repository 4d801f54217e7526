// Ranks the target city's POIs for each query (Eq. 10), starting from a ballot: the POIs in the order that breaks ties.
import type { Params } from '../../../shared/parameters/index.ts';
import type { PairQueries } from '../evaluate/queries.ts';
import { indices, lengthOf, listCount, type Lists } from '../math/lists.ts';
import { Random } from '../math/random.ts';
import { sortByScore } from './order.ts';

/** Writes each POI's score for one query into `scores`, which starts as zeros. */
export type ScorePois = (query: number, scores: Float64Array) => void;

export function addList(scores: Float64Array, { start, items }: Lists, index: number, amount: number): void {
  for (let i = start[index]; i < start[index + 1]; i++) scores[items[i]] += amount;
}

/** Visitors other than the one who asks. */
export function popularityScores(queries: PairQueries, visitors: ArrayLike<number>): ScorePois {
  return (query, scores) => {
    scores.set(visitors);
    addList(scores, queries.visits, queries.asking[query], -1);
  };
}

/** How many of the pair's own users visited each POI. */
export function pairVisitors({ visits, poiCount }: PairQueries): Int32Array {
  const visitors = new Int32Array(poiCount);
  for (const poi of visits.items) visitors[poi]++;
  return visitors;
}

/** Eq. 10, over each query's first `count` neighbours. */
export function voteScores({ visits }: PairQueries, neighbours: Lists, count: number): ScorePois {
  return (query, scores) => {
    const from = neighbours.start[query];
    const to = from + Math.min(count, lengthOf(neighbours, query));
    for (let i = from; i < to; i++) addList(scores, visits, neighbours.items[i], 1);
  };
}

/** One list of POIs a query, the best first. */
export function rankByScores(ballot: Lists, poiCount: number, score: ScorePois): Lists {
  const items = ballot.items.slice();
  const scores = new Float64Array(poiCount);
  for (let query = 0; query < listCount(ballot); query++) {
    score(query, scores.fill(0));
    sortByScore(items, ballot.start[query], ballot.start[query + 1], scores);
  }
  return { start: ballot.start, items };
}

/** Each query's POIs not yet seen, in tie order. POIs are numbered from the largest down. */
export function ballotOf(
  queries: PairQueries,
  visitors: Int32Array,
  ties: Params['ties'],
  seed: number,
): Lists {
  const { poiCount, asking, seen, users } = queries;
  const order = indices(poiCount);
  if (ties === 'popularity') order.sort((a, b) => visitors[b] - visitors[a] || a - b);
  const start = new Int32Array(asking.length + 1);
  const items = new Int32Array(asking.length * poiCount - seen.items.length);
  const seenIn = new Int32Array(poiCount).fill(-1);
  for (let query = 0, end = 0; query < asking.length; query++) {
    for (let i = seen.start[query]; i < seen.start[query + 1]; i++) seenIn[seen.items[i]] = query;
    const own =
      ties === 'chance' ? new Random(seed, 'ties', users[asking[query]]).shuffle(order.slice()) : order;
    for (let i = 0; i < poiCount; i++) if (seenIn[own[i]] !== query) items[end++] = own[i];
    start[query + 1] = end;
  }
  if (ties !== 'popularity') return { start, items };
  // Taking the asker's own visits away can make new ties, which a fraction gives to the larger POI.
  const thenSize = Float64Array.from(visitors, (count, poi) => count - poi / poiCount);
  return rankByScores({ start, items }, poiCount, popularityScores(queries, thenSize));
}
