// Scores methods on a study under every measure, and tests their differences under one.
import type { PairChoice } from '../../../../shared/api/lab.ts';
import type { Statistics } from '../../../../shared/api/statistics.ts';
import { UserError } from '../../../../shared/errors.ts';
import type { Comparison } from '../../../../shared/significance.ts';
import { allOf, stage, type Stage, type Context } from '../../core/stage.ts';
import { designStage, meansStage, requireQueries, scoresStage } from '../../recommend/scores.ts';
import type { Study } from '../../recommend/study.ts';
import { importedEntrants, ownEntrants, type Entrant } from './entrants.ts';
import { studyNotes } from '../../corpus/study-notes.ts';

/** Tests all pairs of entrants, or one against each other. */
export function comparisonStage(
  study: Study,
  entrants: Entrant[],
  measure: string,
  against?: Entrant,
): Stage<Comparison> {
  const labels = entrants.map(({ style }) => style.label);
  const pairs =
    against &&
    entrants
      .filter((each) => each !== against)
      .map(({ style }): [string, string] => [against.style.label, style.label]);
  return stage({
    name: 'comparison',
    params: study.params,
    inputs: {
      design: designStage(study),
      scores: allOf(entrants.map(({ rankings }) => scoresStage(study, rankings, measure))),
    },
    scope: [labels, pairs, study.params.seed],
    label: 'Resampling users',
    compute({ design, scores }, _params, { work }) {
      const named = Object.fromEntries(labels.map((label, at) => [label, scores[at]]));
      return work('statistics', 'compare', [named, { ...design, seed: study.params.seed }, pairs]);
    },
  });
}

export function findEntrant(entrants: Entrant[], wanted: string): Entrant {
  const named = (name: string): Entrant | undefined =>
    entrants.find((each) => each.name.toLowerCase() === name.toLowerCase());
  const found = named(wanted) ?? named(`trec:${wanted}`);
  if (!found)
    throw new UserError(
      `"${wanted}" is not among the methods: ${entrants.map(({ name }) => name).join(', ')}.`,
    );
  return found;
}

interface Request {
  pair?: PairChoice;
  measure: string;
  measures: string[];
  against?: string;
}

export async function compareEntrants(
  context: Context,
  study: Study,
  entrants: Entrant[],
  { pair, measure, against, ...request }: Request,
): Promise<Statistics> {
  const design = await context.get(designStage(study));
  requireQueries(design);
  const reference = against === undefined ? undefined : findEntrant(entrants, against);
  const measures = [...new Set([...request.measures, measure])];
  const [comparison, means] = await Promise.all([
    context.get(comparisonStage(study, entrants, measure, reference)),
    context.get(allOf(entrants.map(({ rankings }) => meansStage(study, rankings, measures)))),
  ]);
  return {
    ...comparison,
    measure,
    pairs: study.pairs.length,
    queries: design.groups.length,
    methods: Object.fromEntries(entrants.map(({ name }, at) => [name, means[at]])),
    styles: Object.fromEntries(entrants.map(({ name, style }) => [name, style])),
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
  const imported = await importedEntrants(context, study);
  const entrants = [...ownEntrants(study, request.methods), ...imported.entrants];
  if (entrants.length === 0) throw new UserError('Choose at least one method.');
  const statistics = await compareEntrants(context, study, entrants, request);
  return { ...statistics, notes: [...statistics.notes, ...imported.notes] };
}
