// From scores to lists. Only this step knows the answers: it finds where they stand, so that whole lists need not be kept.
import { UserError } from '../../../shared/errors.ts';
import type { Params } from '../../../shared/parameters/index.ts';
import type { Checkpoint } from '../checkpoint.ts';
import { descendingOrder, indices, lengthOf, listAt, selectLists, type Lists } from '../math/lists.ts';
import { Random } from '../math/random.ts';
import { sortByScore, TIE } from './order.ts';
import { scoreSheet } from './score-sheet.ts';
import { caseOf, derivedByCity, poiCountOf, visitorCountsIn, type Visits } from './training.ts';

/** How much of each list is wanted. It is never less than the number of POIs to find. */
export interface Reach {
  depth: number;
  /** Also find the ranks of the hits that lie deeper. */
  everyHit: boolean;
}

/** For each query its first POIs, numbered within the city, and the rising ranks of its hits. */
export interface Rankings extends Lists {
  hits: Lists;
}

export const selectRankings = (rankings: Rankings, queries: Int32Array): Rankings => ({
  ...selectLists(rankings, queries),
  hits: selectLists(rankings.hits, queries),
});

/** Queries for one city. POIs are numbered within it. */
export interface Batch {
  city: number;
  user: Int32Array;
  seen: Lists;
  truth: Lists;
}

export interface Ordering {
  ties: Params['ties'];
  seed: number;
  /** Each query's user's id, where ties go by chance. */
  ids?: string[];
  reach: Reach;
}

/** Writes each POI's score for one query into `scores`, which starts as zeros. */
export type ScorePois = (query: number, scores: Float64Array) => void;

/** Up to this depth, keeping the best so far in order is quicker than sorting all. */
const SHALLOW = 128;

/** Of POIs with equal scores, the one with the higher `precedence` comes first. */
const isBefore = (a: number, b: number, scores: Float64Array, precedence: Float64Array): boolean =>
  scores[a] > scores[b] + TIE || (scores[a] >= scores[b] - TIE && precedence[a] > precedence[b]);

/** Fills `best`, and says how many it found. `likely` has the POIs in an order that needs few insertions. */
function selectBest(
  best: Int32Array,
  likely: Int32Array,
  scores: Float64Array,
  precedence: Float64Array,
): number {
  if (best.length > SHALLOW) {
    const all = likely.filter((poi) => Number.isFinite(scores[poi]));
    sortByScore(all, 0, all.length, precedence);
    sortByScore(all, 0, all.length, scores);
    best.set(all.subarray(0, best.length));
    return all.length;
  }
  const depth = best.length;
  let found = 0;
  // What a POI must reach once the list is full: the last one's score and, on a tie, its precedence.
  let [least, tied, tiedPrecedence] = [-Number.MAX_VALUE, -Infinity, 0];
  for (let i = 0, count = depth > 0 ? likely.length : 0; i < count; i++) {
    const poi = likely[i];
    const score = scores[poi];
    if (!(score >= least) || (score <= tied && precedence[poi] < tiedPrecedence)) continue;
    let at = found < depth ? found++ : depth - 1;
    for (; at > 0 && isBefore(poi, best[at - 1], scores, precedence); at--) best[at] = best[at - 1];
    best[at] = poi;
    if (found < depth) continue;
    const last = best[depth - 1];
    least = scores[last] - TIE;
    tied = scores[last] + TIE;
    tiedPrecedence = precedence[last];
  }
  return found;
}

const byPopularity = derivedByCity((data: Visits, city) => descendingOrder(visitorCountsIn(data, city)));

function rankOf(poi: number, scores: Float64Array, precedence: Float64Array): number {
  let rank = 0;
  for (let other = 0; other < scores.length; other++) if (isBefore(other, poi, scores, precedence)) rank++;
  return rank;
}

export function rankBatch(
  data: Visits,
  { city, user, seen, truth }: Batch,
  { ties, seed, ids, reach }: Ordering,
  score: ScorePois,
  checkpoint?: Checkpoint,
): Rankings {
  const [first, poiCount] = [data.cityStart[city], poiCountOf(data, city)];
  const visitors = visitorCountsIn(data, city);
  const likely = byPopularity(data, city);
  // POIs are numbered from the largest down, so a lower number wins what is still tied.
  const usual = (poi: number, own = 0): number =>
    (ties === 'popularity' ? (visitors[poi] - own) * poiCount : 0) - poi;
  const precedence = new Float64Array(poiCount);
  for (let poi = 0; poi < poiCount; poi++) precedence[poi] = usual(poi);
  const discount = (from: number, to: number, own: number): void => {
    for (let visit = from; visit < to; visit++) {
      const poi = data.visits.items[visit] - first;
      precedence[poi] = usual(poi, own);
    }
  };
  const start = new Int32Array(user.length + 1);
  for (let query = 0; query < user.length; query++) {
    const depth = Math.max(reach.depth, lengthOf(truth, query));
    start[query + 1] = start[query] + Math.min(depth, poiCount - lengthOf(seen, query));
  }
  const items = new Int32Array(start[user.length]);
  const hits = { start: new Int32Array(user.length + 1), items: new Int32Array(truth.items.length) };
  const { scores, contenders } = scoreSheet(poiCount);
  const wantedBy = new Int32Array(poiCount).fill(-1);
  let end = 0;
  for (let query = 0; query < user.length; query++) {
    checkpoint?.(query / user.length);
    score(query, scores.fill(0));
    for (let i = seen.start[query]; i < seen.start[query + 1]; i++) scores[seen.items[i]] = -Infinity;
    // The traveller's own visits count in no popularity.
    const [from, to] = caseOf(data, user[query], city);
    discount(from, to, 1);
    if (ties === 'chance')
      new Random(seed, 'ties', ids![query])
        .shuffle(indices(poiCount))
        .forEach((poi, at) => (precedence[poi] = -at));
    const best = items.subarray(start[query], start[query + 1]);
    // Where popularity breaks ties, `likely` is in that order but for the traveller's own POIs.
    const tieOrder = ties === 'popularity' ? likely : undefined;
    if (
      selectBest(best, contenders(best.length, tieOrder, to - from) ?? likely, scores, precedence) <
      best.length
    )
      throw new UserError('It gave scores that are not numbers.');
    for (let i = truth.start[query]; i < truth.start[query + 1]; i++) wantedBy[truth.items[i]] = query;
    for (let rank = 0; rank < best.length; rank++) {
      if (wantedBy[best[rank]] !== query) continue;
      hits.items[end++] = rank;
      wantedBy[best[rank]] = -1;
    }
    if (reach.everyHit) {
      const deeper = listAt(truth, query)
        .filter((poi) => wantedBy[poi] === query)
        .map((poi) => rankOf(poi, scores, precedence));
      hits.items.set(deeper.sort(), end);
      end += deeper.length;
    }
    hits.start[query + 1] = end;
    discount(from, to, 0);
  }
  return { start, items, hits: { start: hits.start, items: hits.items.slice(0, end) } };
}
