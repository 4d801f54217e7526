// Scores methods on a trial under every measure, and tests their differences under one.
import type { PairChoice } from '../../../../shared/api/lab.ts';
import type { Statistics } from '../../../../shared/api/statistics.ts';
import { UserError } from '../../../../shared/errors.ts';
import { describeMeasure } from '../../../../shared/measures.ts';
import { IMPORTED } from '../../../../shared/recommending.ts';
import type { Comparison } from '../../../../shared/significance.ts';
import { allOf, stage, type Stage, type Context } from '../../core/stage.ts';
import { designStage, meansStage, scoresStage } from '../../recommend/scores.ts';
import { leftOutNotes, remarksOn } from '../../recommend/recommenders/index.ts';
import { requireQueries, type Trial } from '../../recommend/trial.ts';
import { comparedRuns, runnableRecommenders, type ComparedMethod } from './compared-methods.ts';
import { trialNotes } from '../../corpus/trial-notes.ts';

/** Tests all pairs of methods, or one against each other. */
export function comparisonStage(
  trial: Trial,
  compared: ComparedMethod[],
  measure: string,
  against?: ComparedMethod,
): Stage<Comparison> {
  const labels = compared.map(({ style }) => style.label);
  const pairs =
    against &&
    compared
      .filter((each) => each !== against)
      .map(({ style }): [string, string] => [against.style.label, style.label]);
  return stage({
    name: 'comparison',
    params: trial.params,
    inputs: {
      design: designStage(trial),
      scores: allOf(compared.map(({ rankings }) => scoresStage(trial, rankings, measure))),
    },
    scope: [labels, pairs, trial.params.seed],
    label: 'Resampling users',
    compute({ design, scores }, _params, { work }) {
      const named = Object.fromEntries(labels.map((label, at) => [label, scores[at]]));
      return work('statistics', 'compare', [
        named,
        { ...design, lowerIsBetter: describeMeasure(measure).lowerIsBetter, seed: trial.params.seed },
        pairs,
      ]);
    },
  });
}

export function findCompared(compared: ComparedMethod[], wanted: string): ComparedMethod {
  const named = (name: string): ComparedMethod | undefined =>
    compared.find((each) => each.name.toLowerCase() === name.toLowerCase());
  const found = named(wanted) ?? named(IMPORTED + wanted);
  if (!found)
    throw new UserError(
      `"${wanted}" is not among the methods: ${compared.map(({ name }) => name).join(', ')}.`,
    );
  return found;
}

interface Request {
  pair?: PairChoice;
  measure: string;
  measures: string[];
  against?: string;
}

export async function testMethods(
  context: Context,
  trial: Trial,
  compared: ComparedMethod[],
  { pair, measure, against, ...request }: Request,
): Promise<Statistics> {
  const queries = await requireQueries(context, trial);
  const reference = against === undefined ? undefined : findCompared(compared, against);
  const measures = [...new Set([...request.measures, measure])];
  const [comparison, means] = await Promise.all([
    context.get(comparisonStage(trial, compared, measure, reference)),
    context.get(allOf(compared.map(({ rankings }) => meansStage(trial, rankings, measures)))),
  ]);
  return {
    ...comparison,
    measure,
    pairs: queries.pairs.length,
    queries: queries.user.length,
    methods: Object.fromEntries(compared.map(({ name }, at) => [name, means[at]])),
    styles: Object.fromEntries(compared.map(({ name, style }) => [name, style])),
    notes: [
      ...(reference ? [`Only ${reference.style.label} is tested against the others.`] : []),
      ...trialNotes(trial.params, trial.cities, pair),
      ...queries.notes,
    ],
  };
}

/** Our methods, and the imported runs beside them. */
export async function compareMethods(
  context: Context,
  trial: Trial,
  request: Request & { methods?: string[]; imported?: Record<string, string> },
): Promise<Statistics> {
  await requireQueries(context, trial);
  const [own, imported] = await Promise.all([
    runnableRecommenders(context, trial, request.methods),
    comparedRuns(context, trial, request.imported),
  ]);
  const compared = [...own.compared, ...imported.compared];
  if (compared.length === 0) throw new UserError('Choose at least one method.');
  const statistics = await testMethods(context, trial, compared, request);
  return {
    ...statistics,
    leftOut: own.leftOut,
    notes: [
      ...statistics.notes,
      ...leftOutNotes(own.leftOut),
      ...(await remarksOn(
        context,
        trial,
        own.compared.map(({ name }) => name),
      )),
      ...imported.notes,
    ],
  };
}
