// One point of a sweep: every method's scores under one set of parameters, over its repeats.
import type { PointScore, SweepPoint } from '../../../shared/api/experiments.ts';
import type { PairChoice } from '../../../shared/api/lab.ts';
import { PAPER_MEASURES } from '../../../shared/measures.ts';
import type { Params } from '../../../shared/parameters/index.ts';
import type { Estimate } from '../../../shared/significance.ts';
import { quickInterval } from '../../methods/evaluate/statistics.ts';
import { indices, mean, sum } from '../../methods/math/lists.ts';
import { deriveSeed } from '../../methods/math/random.ts';
import type { Context } from '../job.ts';
import { recommenders } from '../recommenders/index.ts';
import { stage, type Stage } from '../stage.ts';
import { designStage, meansStage, requireQueries, scoresStage, type QueryDesign } from '../stages/scores.ts';
import { openStudy, type Study } from '../stages/study.ts';

interface Scored {
  queries: number;
  means: Record<string, number>;
  score: PointScore;
}

/** Of some of the queries; null if there are none. */
export function estimateOf(
  scores: Float64Array,
  { groups, weights }: QueryDesign,
  chosen: Int32Array,
): Estimate | null {
  if (chosen.length === 0) return null;
  const pick = <Value>(values: ArrayLike<Value>): Value[] => {
    const picked = new Array<Value>(chosen.length);
    for (let i = 0; i < chosen.length; i++) picked[i] = values[chosen[i]];
    return picked;
  };
  return quickInterval(pick(scores), { groups: pick(groups), weights: pick(weights) });
}

// The split ignores the run's seed, so that no user tunes under one seed and reports under another.
const halvesStage = (study: Study): Stage<Int32Array[]> =>
  stage({
    name: 'halves',
    params: study.params,
    inputs: { design: designStage(study) },
    compute: ({ design: { groups } }) =>
      [0, 1].map((half) =>
        indices(groups.length).filter((query) => deriveSeed(0, 'half', groups[query]) % 2 === half),
      ),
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
      const [tuning, heldOut] = halves.map((half) => estimateOf(scores, design, half));
      return {
        queries: scores.length,
        means,
        score: { ...quickInterval(scores, design), tuning: tuning?.mean ?? null, heldOut },
      };
    },
  });
}

/** The interval over users, widened by how far the repeats disagree. */
function pooled(repeats: Estimate[]): Estimate {
  if (repeats.length === 1) return repeats[0];
  const centre = mean(repeats.map((each) => each.mean));
  const between =
    sum(repeats.map((each) => (each.mean - centre) ** 2)) / (repeats.length - 1) / repeats.length;
  const margin = Math.sqrt(mean(repeats.map((each) => (each.high - each.mean) ** 2)) + 1.96 ** 2 * between);
  return { mean: centre, low: centre - margin, high: centre + margin };
}

function poolScores(repeats: PointScore[]): PointScore {
  const split = repeats.filter(({ tuning, heldOut }) => tuning !== null && heldOut);
  if (split.length === 0) return { ...pooled(repeats), tuning: null, heldOut: null };
  return {
    ...pooled(repeats),
    tuning: mean(split.map((each) => each.tuning!)),
    heldOut: pooled(split.map((each) => each.heldOut!)),
  };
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
  const byMethod = <Value>(pool: (scored: Scored[]) => Value): Record<string, Value> =>
    Object.fromEntries(methods.map((method, at) => [method, pool(runs.map((run) => run[at]))]));
  return {
    queries: runs[0][0].queries,
    methods: byMethod((scored) =>
      Object.fromEntries(
        Object.keys(scored[0].means).map((name) => [name, mean(scored.map(({ means }) => means[name]))]),
      ),
    ),
    scores: byMethod((scored) => poolScores(scored.map(({ score }) => score))),
  };
}
