// One point of a sweep: every method's scores under one set of parameters, over its repeats.
import type { PointScore, SweepPoint } from '../../../../shared/api/experiments.ts';
import type { PairChoice } from '../../../../shared/api/lab.ts';
import { UserError } from '../../../../shared/errors.ts';
import { PAPER_MEASURES } from '../../../../shared/measures.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { mean } from '../../../methods/math/lists.ts';
import { forEachMethod, recommenderOf } from '../../recommend/recommenders/index.ts';
import { stage, type Stage, type Context } from '../../core/stage.ts';
import { designStage, meansStage, scoresStage } from '../../recommend/scores.ts';
import { openTrial, requireQueries, type Trial } from '../../recommend/trial.ts';
import { halvesOf, pointScore, averageScores } from '../../../methods/evaluate/estimates.ts';

interface Scored {
  queries: number;
  notes: string[];
  means: Record<string, number>;
  score: PointScore;
}

const halvesStage = (trial: Trial): Stage<Int32Array[]> =>
  stage({
    name: 'halves',
    params: trial.params,
    inputs: { design: designStage(trial) },
    compute: ({ design }) => halvesOf(design),
  });

/** Small and stored, which is what lets a sweep resume. */
function scoredStage(trial: Trial, method: string, measure: string): Stage<Scored> {
  const rankings = recommenderOf(method).rank(trial);
  return stage({
    name: 'point',
    params: trial.params,
    inputs: {
      queries: trial.queries,
      design: designStage(trial),
      halves: halvesStage(trial),
      scores: scoresStage(trial, rankings, measure),
      means: meansStage(trial, rankings, [...new Set([...PAPER_MEASURES, measure])]),
    },
    persist: true,
    compute({ queries, design, halves, scores, means }) {
      if (scores.length === 0) throw new UserError('There are no queries.');
      return {
        queries: scores.length,
        notes: queries.notes,
        means,
        score: pointScore(scores, design, halves),
      };
    },
  });
}

export async function scorePoint(
  context: Context,
  repeats: Params[],
  { pair, methods, measure }: { pair?: PairChoice; methods: string[]; measure: string },
): Promise<
  Pick<SweepPoint, 'queries' | 'methods' | 'scores'> & { notes: string[]; leftOut: Record<string, string> }
> {
  const trials = await Promise.all(
    repeats.map((params) => openTrial(context, params, { pair, measures: [measure] })),
  );
  const { results, leftOut } = await forEachMethod(context, methods, (method) =>
    Promise.all(trials.map((trial) => context.get(scoredStage(trial, method, measure)))),
  ).catch(async (error) => {
    // Asked only now, since a stored point needs no queries.
    await Promise.all(trials.map((trial) => requireQueries(context, trial)));
    throw error;
  });
  const byMethod = <Value>(combine: (scored: Scored[]) => Value): Record<string, Value> =>
    Object.fromEntries(Object.entries(results).map(([method, scored]) => [method, combine(scored)]));
  const [[{ queries, notes }]] = Object.values(results);
  return {
    queries,
    methods: byMethod((scored) =>
      Object.fromEntries(
        Object.keys(scored[0].means).map((name) => [name, mean(scored.map(({ means }) => means[name]))]),
      ),
    ),
    scores: byMethod((scored) => averageScores(scored.map(({ score }) => score))),
    notes,
    leftOut,
  };
}
