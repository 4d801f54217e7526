// One point of a sweep: every method's scores under one set of parameters, over its repeats.
import type { PointScore, SweepPoint } from '../../../../shared/api/experiments.ts';
import type { PairChoice } from '../../../../shared/api/lab.ts';
import { PAPER_MEASURES } from '../../../../shared/measures.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { mean } from '../../../methods/math/lists.ts';
import { recommenders } from '../../recommend/recommenders/index.ts';
import { stage, type Stage, type Context } from '../../core/stage.ts';
import { designStage, meansStage, requireQueries, scoresStage } from '../../recommend/scores.ts';
import { openStudy, type Study } from '../../recommend/study.ts';
import { halvesOf, pointScore, averageScores } from '../../../methods/evaluate/estimates.ts';

interface Scored {
  queries: number;
  means: Record<string, number>;
  score: PointScore;
}

const halvesStage = (study: Study): Stage<Int32Array[]> =>
  stage({
    name: 'halves',
    params: study.params,
    inputs: { design: designStage(study) },
    compute: ({ design }) => halvesOf(design),
  });

/** Small and stored, which is what lets a sweep resume. */
function scoredStage(study: Study, method: string, measure: string): Stage<Scored> {
  const rankings = recommenders[method].rank(study);
  return stage({
    name: 'point',
    params: study.params,
    inputs: {
      design: designStage(study),
      halves: halvesStage(study),
      scores: scoresStage(study, rankings, measure),
      means: meansStage(study, rankings, [...new Set([...PAPER_MEASURES, measure])]),
    },
    persist: true,
    compute({ design, halves, scores, means }) {
      requireQueries(design);
      return { queries: scores.length, means, score: pointScore(scores, design, halves) };
    },
  });
}

export async function scorePoint(
  context: Context,
  repeats: Params[],
  { pair, methods, measure }: { pair?: PairChoice; methods: string[]; measure: string },
): Promise<Pick<SweepPoint, 'queries' | 'methods' | 'scores'>> {
  const runs = await Promise.all(
    repeats.map(async (params) => {
      const study = await openStudy(context, params, pair);
      return Promise.all(methods.map((method) => context.get(scoredStage(study, method, measure))));
    }),
  );
  const byMethod = <Value>(combine: (scored: Scored[]) => Value): Record<string, Value> =>
    Object.fromEntries(methods.map((method, at) => [method, combine(runs.map((run) => run[at]))]));
  return {
    queries: runs[0][0].queries,
    methods: byMethod((scored) =>
      Object.fromEntries(
        Object.keys(scored[0].means).map((name) => [name, mean(scored.map(({ means }) => means[name]))]),
      ),
    ),
    scores: byMethod((scored) => averageScores(scored.map(({ score }) => score))),
  };
}
