// A trial's scores and lists, for other programs.
import { join } from 'node:path';
import { measureTitle, parseMeasure } from '../../../../shared/measures.ts';
import { tableCsv } from '../../../export/csv.ts';
import { trecQrels, trecRun, type QueryItems } from '../../../export/trec.ts';
import { writeOut } from '../../../export/write.ts';
import { listAt, type Lists } from '../../../methods/math/lists.ts';
import { isSynthetic } from '../../../workspace/settings.ts';
import { allOf, type Context } from '../../core/stage.ts';
import { designStage, scoresStage } from '../../recommend/scores.ts';
import { openTrial, requireQueries } from '../../recommend/trial.ts';
import { comparedRuns, runnableRecommenders } from '../statistics/compared-methods.ts';
import { queryIdsStage, targetPoiIdsStage } from '../statistics/ids.ts';
import { provenanceNotes, type DataRequest } from './provenance.ts';
import { studyNotes } from '../../corpus/study-notes.ts';

/** TREC's own depth. */
const RUN_DEPTH = 1000;

export async function writeScores(
  context: Context,
  { params, pair, methods, measures, out }: DataRequest,
): Promise<string[]> {
  const trial = await openTrial(context, params, { pair, measures });
  const { ids, source, target, notes: queryNotes } = await requireQueries(context, trial);
  const design = await context.get(designStage(trial));
  const own = await runnableRecommenders(context, trial, methods);
  const imported = await comparedRuns(context, trial);
  const perQuery = measures.filter((measure) => parseMeasure(measure).kind !== 'coverage');
  const rows = await Promise.all(
    [...own.compared, ...imported.compared].map(async ({ name, rankings }) => {
      const scores = await context.get(
        allOf(perQuery.map((measure) => scoresStage(trial, rankings, measure))),
      );
      return ids.map((user, query) => [
        name,
        user,
        trial.cities[source[query]].name,
        trial.cities[target[query]].name,
        design.weights[query],
        ...scores.map((each) => each[query]),
      ]);
    }),
  );
  const columns = ['Method', 'User', 'From', 'To', 'Weight', ...perQuery.map(measureTitle)];
  const notes = [
    ...studyNotes(params, trial.cities, pair),
    ...queryNotes,
    ...imported.notes,
    ...provenanceNotes(context, params),
  ];
  return [await writeOut(out, tableCsv({ title: 'Per-user scores', columns, rows: rows.flat(), notes }))];
}

export async function writeTrec(
  context: Context,
  { params, pair, methods, out }: DataRequest,
): Promise<string[]> {
  const trial = await openTrial(context, params, { pair, measures: [`map@${RUN_DEPTH}`] });
  const queries = await requireQueries(context, trial);
  const { compared } = await runnableRecommenders(context, trial, methods);
  const [queryIds, poiIds, rankings] = await Promise.all([
    context.get(queryIdsStage(trial)),
    context.get(targetPoiIdsStage(trial)),
    context.get(allOf(compared.map((method) => method.rankings))),
  ]);
  const withIds = (lists: Lists, depth = Infinity): QueryItems[] =>
    queryIds.map((id, query) => ({
      query: id,
      items: Array.from(listAt(lists, query).subarray(0, depth), (poi) => poiIds[queries.target[query]][poi]),
    }));
  // These formats have no place for a note but the run's name.
  const marks = `${params.selfNeighbour ? '-leaky' : ''}${isSynthetic(context.workspace) ? '-synthetic' : ''}`;
  const files = [await writeOut(join(out, 'qrels.txt'), trecQrels(withIds(queries.truth)))];
  if (params.seen > 0) files.push(await writeOut(join(out, 'seen.txt'), trecQrels(withIds(queries.seen))));
  for (const [at, { name }] of compared.entries())
    files.push(
      await writeOut(join(out, `${name}.run`), trecRun(name + marks, withIds(rankings[at], RUN_DEPTH))),
    );
  const about = [...studyNotes(params, trial.cities, pair), ...provenanceNotes(context, params)];
  return [...files, await writeOut(join(out, 'about-trec.txt'), `${about.join('\n')}\n`)];
}
