// The queries of a trial: who asks, what is given, and what counts as a right answer.
import {
  groupByLabel,
  indices,
  joinLists,
  listAt,
  packLists,
  selectLists,
  type Lists,
} from '../math/lists.ts';
import { Random } from '../math/random.ts';
import { selectRankings, type Batch, type Rankings } from '../recommend/rank.ts';
import { caseOf, type Visits } from '../recommend/training.ts';
import { caseSize, isAtHome, type Evidence, type HiddenCases, type Question } from './tasks.ts';

/** Columns with an entry for each query. */
export interface Queries extends Pick<Visits, 'cityStart'> {
  user: Int32Array;
  source: Int32Array;
  target: Int32Array;
  fold: Int32Array;
  /** The POIs that are given, the latest last, and those to find. They are numbered within the target city. */
  seen: Lists;
  truth: Lists;
  /** How many were left out because their source city is hidden too. */
  sourceHidden: number;
  /** In how many the times do not tell which POIs came first. */
  seenByChance: number;
}

export interface QuerySettings {
  seen: number;
  seenOrder: 'time' | 'chance';
  /** 0 keeps all users. */
  fewerThan: number;
  skipHome: boolean;
  seed: number;
}

/** A case's POIs with the given ones first, and whether times settled which those are. */
function inOrderSeen(
  all: Visits,
  { user, target }: Question,
  id: string,
  settings: QuerySettings,
): [Int32Array, boolean] {
  const [from, to] = caseOf(all, user, target);
  const visits = indices(to - from);
  for (let at = 0; at < visits.length; at++) visits[at] += from;
  let isTold = true;
  if (settings.seen > 0) {
    new Random(settings.seed, 'seen', id).shuffle(visits);
    isTold = settings.seenOrder === 'time' && !all.times.subarray(from, to).some(Number.isNaN);
    if (isTold) visits.sort((a, b) => all.times[a] - all.times[b]);
    isTold &&= all.times[visits[settings.seen - 1]] < all.times[visits[settings.seen]];
  }
  return [visits.map((visit) => all.visits.items[visit] - all.cityStart[target]), isTold];
}

export function queriesOf(
  evidence: Evidence,
  questions: Question[],
  hidden: HiddenCases,
  ids: string[],
  settings: QuerySettings,
): Queries {
  const { all, past } = evidence;
  const keyOf = (user: number, city: number): number => user * all.cityStart.length + city;
  const folds = new Map(hidden.map(({ user, target, fold }) => [keyOf(user, target), fold]));
  const foldOf = ({ user, target }: Question): number => folds.get(keyOf(user, target)) ?? 0;
  const wanted = questions.filter(
    ({ user, source, target }) =>
      caseSize(all, user, target) > settings.seen &&
      (source < 0 || caseSize(past, user, source) < (settings.fewerThan || Infinity)) &&
      !(settings.skipHome && isAtHome(evidence, { user, target })),
  );
  const asked = wanted.filter(
    (each) => each.source >= 0 && folds.get(keyOf(each.user, each.source)) !== foldOf(each),
  );
  const ordered = asked.map((question) => inOrderSeen(all, question, ids[question.user], settings));
  const column = (read: (question: Question) => number): Int32Array => Int32Array.from(asked.map(read));
  return {
    cityStart: all.cityStart.slice(),
    user: column(({ user }) => user),
    source: column(({ source }) => source),
    target: column(({ target }) => target),
    fold: column(foldOf),
    seen: packLists(ordered.map(([pois]) => pois.subarray(0, settings.seen))),
    truth: packLists(ordered.map(([pois]) => pois.subarray(settings.seen).sort())),
    sourceHidden: wanted.length - asked.length,
    seenByChance: ordered.filter(([, isTold]) => !isTold).length,
  };
}

/** The queries of one fold for one city, and their numbers among all. */
export interface FoldBatch extends Batch {
  fold: number;
  source: Int32Array;
  queries: Int32Array;
}

export function batchesOf(
  { cityStart, user, source, target, fold, seen, truth }: Queries,
  folds: number,
): FoldBatch[] {
  const cities = cityStart.length - 1;
  const grouped = groupByLabel(
    target.map((city, query) => fold[query] * cities + city),
    folds * cities,
  );
  return Array.from({ length: folds * cities }, (_, group) => listAt(grouped, group).slice())
    .filter((queries) => queries.length > 0)
    .map((queries) => ({
      fold: fold[queries[0]],
      city: target[queries[0]],
      queries,
      user: queries.map((query) => user[query]),
      source: queries.map((query) => source[query]),
      seen: selectLists(seen, queries),
      truth: selectLists(truth, queries),
    }));
}

/** From the rankings of all the queries, those of `some`, which stand in the same order. */
export function rankingsOfSome(some: Queries, all: Queries, rankings: Rankings): Rankings {
  let place = 0;
  const places = some.user.map((user, query) => {
    const [source, target] = [some.source[query], some.target[query]];
    while (all.user[place] !== user || all.source[place] !== source || all.target[place] !== target) place++;
    return place++;
  });
  return selectRankings(rankings, places);
}

/** The batches' rankings, back in the order of the queries. */
export function joinRankings(batches: FoldBatch[], rankings: Rankings[]): Rankings {
  const { items: queries } = packLists(batches.map((batch) => batch.queries));
  const places = new Int32Array(queries.length);
  queries.forEach((query, place) => (places[query] = place));
  return selectRankings(
    { ...joinLists(rankings), hits: joinLists(rankings.map(({ hits }) => hits)) },
    places,
  );
}
