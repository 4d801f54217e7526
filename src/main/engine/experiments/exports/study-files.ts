// A study's scores and lists, for other programs.
import { join } from 'node:path';
import { measureTitle, parseMeasure } from '../../../../shared/measures.ts';
import { tableCsv } from '../../../export/csv.ts';
import { trecQrels, trecRun, type QueryItems } from '../../../export/trec.ts';
import { writeOut } from '../../../export/write.ts';
import { listAt, type Lists } from '../../../methods/math/lists.ts';
import { isSynthetic } from '../../../workspace/settings.ts';
import { allOf, type Context } from '../../core/stage.ts';
import { designStage, requireQueries, scoresStage } from '../../recommend/scores.ts';
import { openStudy } from '../../recommend/study.ts';
import { comparedRuns, comparedRecommenders } from '../statistics/compared-methods.ts';
import { namedQueriesStage, poiIdsStage } from '../statistics/ids.ts';
import { provenanceNotes, type DataRequest } from './provenance.ts';
import { studyNotes } from '../../corpus/study-notes.ts';

/** TREC's own depth. */
const RUN_DEPTH = 1000;

export async function writeScores(
  context: Context,
  { params, pair, methods, measures, out }: DataRequest,
): Promise<string[]> {
  const study = await openStudy(context, params, pair);
  const [named, design] = await Promise.all([
    context.get(namedQueriesStage(study)),
    context.get(designStage(study)),
  ]);
  requireQueries(design);
  const imported = await comparedRuns(context, study);
  const perQuery = measures.filter((measure) => parseMeasure(measure).kind !== 'coverage');
  const rows = await Promise.all(
    [...comparedRecommenders(study, methods), ...imported.compared].map(async ({ name, rankings }) => {
      const scores = await context.get(
        allOf(perQuery.map((measure) => scoresStage(study, rankings, measure))),
      );
      return named.map(({ user, source, target }, query) => [
        name,
        user,
        source.name,
        target.name,
        design.weights[query],
        ...scores.map((each) => each[query]),
      ]);
    }),
  );
  const columns = ['Method', 'User', 'From', 'To', 'Weight', ...perQuery.map(measureTitle)];
  const notes = [
    ...studyNotes(params, study.cities, pair),
    ...imported.notes,
    ...provenanceNotes(context, params),
  ];
  return [await writeOut(out, tableCsv({ title: 'Per-user scores', columns, rows: rows.flat(), notes }))];
}

export async function writeTrec(
  context: Context,
  { params, pair, methods, out }: DataRequest,
): Promise<string[]> {
  const study = await openStudy(context, params, pair);
  requireQueries(await context.get(designStage(study)));
  const compared = comparedRecommenders(study, methods);
  const [named, queries, ids, rankings] = await Promise.all([
    context.get(namedQueriesStage(study)),
    context.get(study.queries),
    context.get(allOf(study.pairs.map(({ target }) => poiIdsStage(target, params)))),
    context.get(allOf(compared.map((method) => method.rankings))),
  ]);
  const withIds = (lists: Lists[], depth = Infinity): QueryItems[] =>
    named.map(({ id, pair: own, at }) => ({
      query: id,
      items: Array.from(listAt(lists[own], at).subarray(0, depth), (poi) => ids[own][poi]),
    }));
  // These formats have no place for a note but the run's name.
  const marks = `${params.selfNeighbour ? '-leaky' : ''}${isSynthetic(context.workspace) ? '-synthetic' : ''}`;
  const files = [
    await writeOut(join(out, 'qrels.txt'), trecQrels(withIds(queries.map(({ truth }) => truth)))),
  ];
  if (params.seen > 0)
    files.push(await writeOut(join(out, 'seen.txt'), trecQrels(withIds(queries.map(({ seen }) => seen)))));
  for (const [at, { name }] of compared.entries())
    files.push(
      await writeOut(join(out, `${name}.run`), trecRun(name + marks, withIds(rankings[at], RUN_DEPTH))),
    );
  const about = [...studyNotes(params, study.cities, pair), ...provenanceNotes(context, params)];
  return [...files, await writeOut(join(out, 'about-trec.txt'), `${about.join('\n')}\n`)];
}
