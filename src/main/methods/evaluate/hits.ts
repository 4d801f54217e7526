// Where the right answers stand in ranked lists, which is all that a measure needs.
import { parseMeasure } from '../../../shared/measures.ts';
import { indices, listAt, listCount, packLists, sum, type Lists } from '../math/lists.ts';
import { dot } from '../math/vectors.ts';
import { scorer } from './measures.ts';

/** For each query: the rising ranks of the hits, and how many POIs there were to find. */
export interface Hits extends Lists {
  relevant: Int32Array;
}

/** The ranks in whole lists, such as another program's. */
export const ranksIn = (lists: Lists, truth: Lists): Lists =>
  packLists(
    Array.from({ length: listCount(truth) }, (_, query) => {
      const [list, wanted] = [listAt(lists, query), new Set(listAt(truth, query))];
      return indices(list.length).filter((rank) => wanted.has(list[rank]));
    }),
  );

export function scoreQueries({ start, items, relevant }: Hits, measure: string): Float64Array {
  const score = scorer(measure);
  const scores = new Float64Array(relevant.length);
  const own = new Int32Array(relevant.reduce((most, count) => Math.max(most, count), 0));
  for (let query = 0; query < scores.length; query++) {
    const count = start[query + 1] - start[query];
    for (let i = 0; i < count; i++) own[i] = items[start[query] + i];
    scores[query] = score(own, count, relevant[query]);
  }
  return scores;
}

/** A function from a measure to its weighted mean over the queries. */
export function meansOf(hits: Hits, weights: Float64Array): (measure: string) => number {
  const total = sum(weights);
  const atRank = new Float64Array(1 + hits.items.reduce((most, rank) => Math.max(most, rank), 0));
  for (let query = 0; query < weights.length; query++) {
    for (let i = hits.start[query]; i < hits.start[query + 1]; i++) atRank[hits.items[i]] += weights[query];
  }
  return (measure) => {
    const { kind, n } = parseMeasure(measure);
    if (kind !== 'map' || n === undefined) return dot(scoreQueries(hits, measure), weights) / total;
    // Each hit adds to MAP@n by its rank alone, so the whole curve needs only the hits at each rank.
    const score = scorer(measure);
    return (
      sum(atRank.subarray(0, n).map((weight, rank) => weight * score(Int32Array.of(rank), 1, 1))) / total
    );
  };
}
