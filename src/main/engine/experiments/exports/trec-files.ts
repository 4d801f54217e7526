// Each method's lists as a TREC run, and the right answers as qrels.
import { UserError } from '../../../../shared/errors.ts';
import { inPieces } from '../../../export/pieces.ts';
import { trecQrels, trecRun, type QueryItems } from '../../../export/trec.ts';
import { writeFolder, type Content } from '../../../export/write.ts';
import { listAt, type Lists } from '../../../methods/math/lists.ts';
import { isSynthetic } from '../../../workspace/settings.ts';
import { catchUserError } from '../../core/catch-user-error.ts';
import type { Context } from '../../core/stage.ts';
import { trialNotes } from '../../corpus/trial-notes.ts';
import { queryIdsStage, targetPoiIdsStage } from '../../recommend/ids.ts';
import { leftOutNotes, methodNames, recommenderOf } from '../../recommend/recommenders/index.ts';
import { openTrial, requireQueries } from '../../recommend/trial.ts';
import { provenanceNotes, type DataRequest } from './provenance.ts';

/** TREC's own depth. */
const RUN_DEPTH = 1000;

export async function writeTrec(
  context: Context,
  { params, pair, methods, out }: DataRequest,
): Promise<string[]> {
  const { get, signal } = context;
  const trial = await openTrial(context, params, { pair, measures: [`map@${RUN_DEPTH}`] });
  const queries = await requireQueries(context, trial);
  const [queryIds, poiIds] = await Promise.all([get(queryIdsStage(trial)), get(targetPoiIdsStage(trial))]);
  function* withIds(lists: Lists, depth = Infinity): Generator<QueryItems> {
    for (const [query, id] of queryIds.entries()) {
      signal.throwIfAborted();
      const { ids } = poiIds[queries.target[query]];
      yield { query: id, items: Array.from(listAt(lists, query).subarray(0, depth), (poi) => ids[poi]) };
    }
  }
  const names = methodNames(methods);
  // These formats have no place for a note but the run's name.
  const marks = `${params.selfNeighbour ? '-leaky' : ''}${isSynthetic(context.workspace) ? '-synthetic' : ''}`;
  async function* files(): AsyncGenerator<[string, Content]> {
    yield ['qrels.txt', trecQrels(withIds(queries.truth))];
    if (params.seen > 0) yield ['seen.txt', trecQrels(withIds(queries.seen))];
    const leftOut: Record<string, string> = {};
    // One method at a time, so that only its lists and its model need be in memory.
    for (const name of names) {
      const rankings = await catchUserError(get(recommenderOf(name).rank(trial)), context);
      if ('lacks' in rankings) leftOut[name] = rankings.lacks;
      else yield [`${name}.run`, trecRun(name + marks, withIds(rankings, RUN_DEPTH))];
    }
    if (names.length > 0 && names.every((name) => name in leftOut))
      throw new UserError(leftOutNotes(leftOut).join(' '));
    const about = [...trialNotes(params, trial.cities, pair), ...queries.notes, ...leftOutNotes(leftOut)];
    yield ['about-trec.txt', inPieces([...about, ...provenanceNotes(context, params)])];
  }
  return writeFolder(out, files());
}
