// One point of a sweep: every method's scores under one set of parameters, over its repeats.
import type { PointScore, SweepPoint } from '../../../../shared/api/experiments.ts';
import type { PairChoice } from '../../../../shared/api/lab.ts';
import { UserError } from '../../../../shared/errors.ts';
import { ceilingOf, describeMeasure, PAPER_MEASURES } from '../../../../shared/measures.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import type { Estimate } from '../../../../shared/significance.ts';
import { mean } from '../../../methods/math/lists.ts';
import { forEachMethod, recommenderOf } from '../../recommend/recommenders/index.ts';
import { allOf, stage, type Stage, type Context } from '../../core/stage.ts';
import { differencesStage } from '../../recommend/differences.ts';
import { designStage, halvesStage, meansStage, scoresStage } from '../../recommend/scores.ts';
import { openTrial, requireQueries, type Trial } from '../../recommend/trial.ts';
import {
  averageScores,
  HELD_OUT,
  overRepeats,
  pointScore,
  TUNING,
} from '../../../methods/evaluate/estimates.ts';
import type { Rankings } from '../../../methods/recommend/rank.ts';

interface Scored {
  queries: number;
  notes: string[];
  means: Record<string, number>;
  score: PointScore;
}

const queryScoreStage = (trial: Trial, rankings: Stage<Rankings>, measure: string): Stage<PointScore> =>
  stage({
    name: 'queryScore',
    params: trial.params,
    inputs: {
      scores: scoresStage(trial, rankings, measure),
      design: designStage(trial),
      halves: halvesStage(trial),
    },
    transient: true,
    compute: ({ scores, design, halves }) => pointScore(scores, design, halves, ceilingOf(measure)),
  });

/** Such a measure changes with the number of lists, so resampling them would give no true interval. */
const togetherScoreStage = (trial: Trial, rankings: Stage<Rankings>, measure: string): Stage<PointScore> =>
  stage({
    name: 'togetherScore',
    params: trial.params,
    inputs: {
      means: allOf([undefined, TUNING, HELD_OUT].map((half) => meansStage(trial, rankings, [measure], half))),
    },
    transient: true,
    compute({ means }) {
      const [all, tuning, heldOut] = means.map(({ [measure]: value }) =>
        value === undefined ? null : { mean: value, low: value, high: value },
      );
      return { ...all!, tuning: tuning?.mean ?? null, heldOut };
    },
  });

/** Small and stored, which is what lets a sweep resume. */
function scoredStage(trial: Trial, method: string, measure: string): Stage<Scored> {
  const rankings = recommenderOf(method).rank(trial);
  return stage({
    name: 'point',
    params: trial.params,
    inputs: {
      queries: trial.queries,
      score: (describeMeasure(measure).together ? togetherScoreStage : queryScoreStage)(
        trial,
        rankings,
        measure,
      ),
      means: meansStage(trial, rankings, [...new Set([...PAPER_MEASURES, measure])]),
    },
    persist: true,
    compute({ queries: { user, notes }, score, means }) {
      if (user.length === 0) throw new UserError('There are no queries.');
      return { queries: user.length, notes, means, score };
    },
  });
}

export async function scorePoint(
  context: Context,
  repeats: Params[],
  {
    pair,
    methods,
    measure,
    against,
  }: { pair?: PairChoice; methods: string[]; measure: string; against?: string },
): Promise<
  Pick<SweepPoint, 'queries' | 'methods' | 'scores' | 'differences'> & {
    notes: string[];
    leftOut: Record<string, string>;
  }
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
  const differenceFrom = async (reference: string, method: string): Promise<[string, Estimate]> => {
    const found = await context.get(
      allOf(trials.map((trial) => differencesStage(trial, method, reference, [measure]))),
    );
    return [method, overRepeats(found.map((each) => each[measure]))];
  };
  const isPaired = against !== undefined && against in results && !describeMeasure(measure).together;
  return {
    ...(isPaired && {
      differences: Object.fromEntries(
        await Promise.all(Object.keys(results).map((method) => differenceFrom(against, method))),
      ),
    }),
    queries,
    methods: byMethod((scored) =>
      Object.fromEntries(
        Object.keys(scored[0].means).map((name) => [name, mean(scored.map(({ means }) => means[name]))]),
      ),
    ),
    scores: byMethod((scored) =>
      averageScores(
        scored.map(({ score }) => score),
        ceilingOf(measure),
      ),
    ),
    notes,
    leftOut,
  };
}
