// Where the right answers stand in ranked lists, which is all that a measure needs.
import { parseMeasure } from '../../../shared/measures.ts';
import { lengthOf, listCount, sum, type Lists } from '../math/lists.ts';
import { dot } from '../math/vectors.ts';
import { scorer } from './measures.ts';
import type { PairQueries } from './queries.ts';

/** For all pairs' queries in a row: the rising ranks of the hits, and how many POIs there were to find. */
export interface Hits extends Lists {
  relevant: Int32Array;
}

export function hitsOf(pairs: PairQueries[], rankings: Lists[]): Hits {
  const total = (count: (pair: PairQueries) => number): number =>
    pairs.reduce((all, pair) => all + count(pair), 0);
  const relevant = new Int32Array(total((pair) => pair.asking.length));
  const start = new Int32Array(relevant.length + 1);
  const items = new Int32Array(total((pair) => pair.truth.items.length));
  let done = 0;
  let end = 0;
  pairs.forEach(({ truth, poiCount }, pair) => {
    const ranking = rankings[pair];
    const wantedBy = new Int32Array(poiCount).fill(-1);
    for (let query = 0; query < listCount(truth); query++) {
      for (let i = truth.start[query]; i < truth.start[query + 1]; i++) wantedBy[truth.items[i]] = query;
      const first = ranking.start[query];
      for (let i = first; i < ranking.start[query + 1]; i++)
        if (wantedBy[ranking.items[i]] === query) items[end++] = i - first;
      relevant[done] = lengthOf(truth, query);
      start[++done] = end;
    }
  });
  return { start, items, relevant };
}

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

/** The share of the target cities' POIs that are among someone's first n. */
export function coverage(pairs: PairQueries[], targets: number[], rankings: Lists[], n: number): number {
  const shown = new Map(targets.map((city, pair) => [city, new Uint8Array(pairs[pair].poiCount)]));
  rankings.forEach(({ start, items }, pair) => {
    const flags = shown.get(targets[pair])!;
    for (let query = 0; query < start.length - 1; query++) {
      for (let i = start[query]; i < Math.min(start[query] + n, start[query + 1]); i++) flags[items[i]] = 1;
    }
  });
  const all = [...shown.values()].flatMap((flags) => [...flags]);
  return all.filter(Boolean).length / all.length;
}
