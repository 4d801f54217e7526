// A trial's scores, for other programs.
import { describeMeasure, measureTitle } from '../../../../shared/measures.ts';
import { tableCsv } from '../../../export/csv.ts';
import { writeOut } from '../../../export/write.ts';
import { allOf, type Context } from '../../core/stage.ts';
import { designStage, scoresStage } from '../../recommend/scores.ts';
import { openTrial, requireQueries } from '../../recommend/trial.ts';
import { comparedRuns, runnableRecommenders } from '../statistics/compared-methods.ts';
import { provenanceNotes, type DataRequest } from './provenance.ts';
import { trialNotes } from '../../corpus/trial-notes.ts';

export async function writeScores(
  context: Context,
  { params, pair, methods, measures, out }: DataRequest,
): Promise<string[]> {
  const trial = await openTrial(context, params, { pair, measures });
  const { ids, source, target, notes: queryNotes } = await requireQueries(context, trial);
  const design = await context.get(designStage(trial));
  const own = await runnableRecommenders(context, trial, methods);
  const imported = await comparedRuns(context, trial);
  const perQuery = measures.filter((measure) => !describeMeasure(measure).together);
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
        ...scores.map((each) => (Number.isNaN(each[query]) ? null : each[query])),
      ]);
    }),
  );
  const columns = ['Method', 'User', 'From', 'To', 'Weight', ...perQuery.map(measureTitle)];
  const notes = [
    ...trialNotes(params, trial.cities, pair),
    ...queryNotes,
    ...imported.notes,
    ...provenanceNotes(context, params),
  ];
  return [await writeOut(out, tableCsv({ title: 'Per-user scores', columns, rows: rows.flat(), notes }))];
}
