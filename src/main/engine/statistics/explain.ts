// One real list with its hits, for working Eq. 12 through by hand.
import type { ScoredList } from '../../../shared/api/statistics.ts';
import { UserError } from '../../../shared/errors.ts';
import { studyNotes } from '../../../shared/study-notes.ts';
import { scorer } from '../../methods/evaluate/measures.ts';
import { listAt } from '../../methods/math/lists.ts';
import type { Context } from '../job.ts';
import { poiTagsStage } from '../stages/places.ts';
import { designStage, hitsStage, requireQueries } from '../stages/scores.ts';
import type { Study } from '../stages/study.ts';
import { findEntrant } from './compare.ts';
import { importedEntrants, ownEntrants } from './entrants.ts';
import { namedQueriesStage } from './ids.ts';

const INSTRUCTIVE_LENGTH = 5;

/** The first of those who visited nearest to this many POIs. Scores play no part in the choice. */
export function queryVisiting(visited: Int32Array, count: number): number {
  return visited.reduce(
    (best, each, at) => (Math.abs(each - count) < Math.abs(visited[best] - count) ? at : best),
    0,
  );
}

interface Request {
  method: string;
  user?: string;
  query?: number;
  n?: number;
}

export async function explainScore(context: Context, study: Study, request: Request): Promise<ScoredList> {
  requireQueries(await context.get(designStage(study)));
  const { style, rankings } = findEntrant(
    [...ownEntrants(study), ...(await importedEntrants(context, study)).entrants],
    request.method,
  );
  const [named, lists, hits] = await Promise.all([
    context.get(namedQueriesStage(study)),
    context.get(rankings),
    context.get(hitsStage(study, rankings)),
  ]);
  const query =
    request.user === undefined
      ? (request.query ?? queryVisiting(hits.relevant, INSTRUCTIVE_LENGTH)) % named.length
      : named.findIndex(({ user }) => user === request.user);
  if (query < 0) throw new UserError(`The user "${request.user}" makes no query in these city pairs.`);
  const { user, source, target, pair, at } = named[query];
  const { names } = await context.get(poiTagsStage(target, study.params));
  const [ranks, visited, ranking] = [listAt(hits, query), hits.relevant[query], listAt(lists[pair], at)];
  const { n = visited } = request;
  const measure = request.n ? `map@${n}` : 'map';
  return {
    user,
    source: source.name,
    target: target.name,
    method: style.label,
    query,
    queries: named.length,
    visited,
    list: Array.from({ length: n }, (_, rank) => ({
      poi: names[ranking[rank]] ?? null,
      hit: ranks.includes(rank),
    })),
    measure,
    score: scorer(measure)(ranks, ranks.length, visited),
    standard: scorer(`ap@${n}`)(ranks, ranks.length, visited),
    notes: studyNotes(study.params, { source: source.name, target: target.name }),
  };
}
