// One real list with its hits, for working Eq. 12 through by hand.
import type { ScoredList } from '../../../../shared/api/statistics.ts';
import { UserError } from '../../../../shared/errors.ts';
import type { Hits } from '../../../methods/evaluate/hits.ts';
import { scorer } from '../../../methods/evaluate/measures.ts';
import { listAt } from '../../../methods/math/lists.ts';
import type { Context } from '../../core/stage.ts';
import { namedPois } from '../../corpus/places/named-pois.ts';
import { hitsStage } from '../../recommend/scores.ts';
import { allRecommenders } from '../../recommend/recommenders/index.ts';
import { requireQueries, type Trial } from '../../recommend/trial.ts';
import { findCompared } from './compare.ts';
import { comparedRuns, comparedRecommenders } from './compared-methods.ts';
import { trialNotes } from '../../corpus/trial-notes.ts';

/** The first short list in which hits and misses alternate enough to show the formula at work. */
function instructiveQuery(hits: Hits): number {
  const mixed = (visited: number, query: number): boolean => {
    const ranks = listAt(hits, query);
    return visited >= 5 && visited <= 8 && ranks[1] > 1 && ranks[2] < visited;
  };
  return Math.max(hits.relevant.findIndex(mixed), 0);
}

interface Request {
  method: string;
  user?: string;
  query?: number;
  n?: number;
}

export async function explainScore(context: Context, trial: Trial, request: Request): Promise<ScoredList> {
  const queries = await requireQueries(context, trial);
  const { style, rankings } = findCompared(
    [
      ...comparedRecommenders(trial, Object.keys(allRecommenders())),
      ...(await comparedRuns(context, trial)).compared,
    ],
    request.method,
  );
  const [lists, hits] = await Promise.all([
    context.get(rankings),
    context.get(hitsStage(trial, rankings, [])),
  ]);
  const query =
    request.user === undefined
      ? (request.query ?? instructiveQuery(hits)) % queries.ids.length
      : queries.ids.indexOf(request.user);
  if (query < 0) throw new UserError(`The user "${request.user}" makes no query in these city pairs.`);
  const user = queries.ids[query];
  const [source, target] = [queries.source, queries.target].map((city) => trial.cities[city[query]]);
  const pois = await namedPois(context, target, trial.params);
  const [ranks, visited, ranking] = [listAt(hits, query), hits.relevant[query], listAt(lists, query)];
  const { n = visited } = request;
  const measure = request.n ? `map@${n}` : 'map';
  return {
    user,
    source: source.name,
    target: target.name,
    method: style.label,
    query,
    queries: queries.ids.length,
    visited,
    list: Array.from({ length: n }, (_, rank) => ({
      poi: pois[ranking[rank]]?.name ?? null,
      hit: ranks.includes(rank),
    })),
    measure,
    score: scorer(measure)(ranks, ranks.length, visited),
    standard: scorer(`ap@${n}`)(ranks, ranks.length, visited),
    notes: [
      ...trialNotes(trial.params, trial.cities, { source: source.key, target: target.key }),
      ...queries.notes,
    ],
  };
}
