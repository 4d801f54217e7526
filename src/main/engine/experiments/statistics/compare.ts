// Scores methods on a study under every measure, and tests their differences under one.
import type { PairChoice } from '../../../../shared/api/lab.ts';
import type { Statistics } from '../../../../shared/api/statistics.ts';
import { UserError } from '../../../../shared/errors.ts';
import type { Comparison } from '../../../../shared/significance.ts';
import { allOf, stage, type Stage, type Context } from '../../core/stage.ts';
import { designStage, meansStage, requireQueries, scoresStage } from '../../recommend/scores.ts';
import type { Study } from '../../recommend/study.ts';
import { comparedRuns, comparedRecommenders, type ComparedMethod } from './compared-methods.ts';
import { studyNotes } from '../../corpus/study-notes.ts';

/** Tests all pairs of methods, or one against each other. */
export function comparisonStage(
  study: Study,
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
    params: study.params,
    inputs: {
      design: designStage(study),
      scores: allOf(compared.map(({ rankings }) => scoresStage(study, rankings, measure))),
    },
    scope: [labels, pairs, study.params.seed],
    label: 'Resampling users',
    compute({ design, scores }, _params, { work }) {
      const named = Object.fromEntries(labels.map((label, at) => [label, scores[at]]));
      return work('statistics', 'compare', [named, { ...design, seed: study.params.seed }, pairs]);
    },
  });
}

export function findCompared(compared: ComparedMethod[], wanted: string): ComparedMethod {
  const named = (name: string): ComparedMethod | undefined =>
    compared.find((each) => each.name.toLowerCase() === name.toLowerCase());
  const found = named(wanted) ?? named(`trec:${wanted}`);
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
  study: Study,
  compared: ComparedMethod[],
  { pair, measure, against, ...request }: Request,
): Promise<Statistics> {
  const design = await context.get(designStage(study));
  requireQueries(design);
  const reference = against === undefined ? undefined : findCompared(compared, against);
  const measures = [...new Set([...request.measures, measure])];
  const [comparison, means] = await Promise.all([
    context.get(comparisonStage(study, compared, measure, reference)),
    context.get(allOf(compared.map(({ rankings }) => meansStage(study, rankings, measures)))),
  ]);
  return {
    ...comparison,
    measure,
    pairs: study.pairs.length,
    queries: design.groups.length,
    methods: Object.fromEntries(compared.map(({ name }, at) => [name, means[at]])),
    styles: Object.fromEntries(compared.map(({ name, style }) => [name, style])),
    notes: [
      ...(reference ? [`Only ${reference.style.label} is tested against the others.`] : []),
      ...studyNotes(study.params, study.cities, pair),
    ],
  };
}

/** Our methods, and the imported runs beside them. */
export async function compareMethods(
  context: Context,
  study: Study,
  request: Request & { methods?: string[] },
): Promise<Statistics> {
  const imported = await comparedRuns(context, study);
  const compared = [...comparedRecommenders(study, request.methods), ...imported.compared];
  if (compared.length === 0) throw new UserError('Choose at least one method.');
  const statistics = await testMethods(context, study, compared, request);
  return { ...statistics, notes: [...statistics.notes, ...imported.notes] };
}
