// Tunes each method on one half of the users, within the same budget, and scores it on the other half.
import type { z } from 'zod';
import {
  BENCHMARK_MEASURES,
  type Benchmark,
  type benchmarkSchema,
} from '../../../../shared/api/benchmark.ts';
import { UserError } from '../../../../shared/errors.ts';
import { HELD_OUT, TUNING } from '../../../methods/evaluate/estimates.ts';
import { meanInterval } from '../../../methods/evaluate/statistics.ts';
import { sum } from '../../../methods/math/lists.ts';
import { Numbering } from '../../../methods/math/numbering.ts';
import type { Job } from '../../core/job.ts';
import { trialNotes } from '../../corpus/trial-notes.ts';
import {
  builtInRecommenders,
  DEFAULT_METHOD,
  methodNames,
  methodStyles,
  recommenderOf,
  remarksOn,
} from '../../recommend/recommenders/index.ts';
import { designStage, halvesStage, requireQueryScores } from '../../recommend/scores.ts';
import { openTrial, requireQueries, type Trial } from '../../recommend/trial.ts';
import { shardRange } from '../sweeps/grid.ts';
import { chosenPoint, conclude } from './conclude.ts';
import { planOf } from './points.ts';
import { tune, type ScoredPoint } from './tune.ts';

type Request = z.output<typeof benchmarkSchema>;

/** All that is known before any method has run. */
async function emptyPart(
  job: Job,
  request: Request,
  trial: Trial,
): Promise<Required<Pick<Benchmark, 'heldOut'>> & Omit<Benchmark, 'styles' | 'total' | 'measures'>> {
  const { params, pair, measure, budget } = request;
  const { notes } = await requireQueries(job, trial);
  const [design, halves] = await Promise.all([job.get(designStage(trial)), job.get(halvesStage(trial))]);
  if (halves.some(({ length }) => length === 0))
    throw new UserError('There are too few users to tune on one half of them and score on the other.');
  const users = new Numbering<string>();
  return {
    queries: halves[HELD_OUT].length,
    tuningQueries: halves[TUNING].length,
    default: DEFAULT_METHOD,
    measure,
    budget,
    methods: {},
    intervals: {},
    leftOut: {},
    points: [],
    notes: [...trialNotes(params, trial.cities, pair), ...notes],
    heldOut: {
      groups: Array.from(halves[HELD_OUT], (query) => users.add(design.groups[query])),
      weights: Array.from(halves[HELD_OUT], (query) => design.weights[query]),
      scores: {},
    },
  };
}

function addMethod(part: Benchmark, method: string, points: ScoredPoint[], seed: number): void {
  const failure = points.find(({ index }) => index === 0)?.problem;
  if (failure !== undefined) {
    part.leftOut[method] = failure;
    return;
  }
  part.points.push(
    ...points.toSorted((a, b) => a.index - b.index).map(({ heldOut: _scores, ...point }) => point),
  );
  const chosen = chosenPoint(points, part.measure);
  if (!chosen) return;
  const { means, scores } = chosen.heldOut!;
  part.methods[method] = {
    params: chosen.params,
    ...means,
    seconds: sum(points.map(({ seconds }) => seconds)),
  };
  part.intervals[method] = meanInterval(scores, { ...part.heldOut, seed });
  part.heldOut!.scores[method] = Array.from(scores, (score) => (Number.isNaN(score) ? null : score));
}

/** Those take longest, and go last so that the other rows need not wait. */
const fitsTopics = (method: string): boolean => recommenderOf(method).tunes?.includes('nz') ?? false;

export async function benchmark(job: Job<Benchmark>, request: Request): Promise<Benchmark> {
  const { params, pair, measure, budget, shard } = request;
  requireQueryScores(measure);
  const methods = methodNames(request.methods ?? Object.keys(builtInRecommenders()));
  if (methods.length === 0) throw new UserError('Choose at least one method.');
  const measures = [...new Set([measure, ...BENCHMARK_MEASURES, ...request.measures])];
  const plan = planOf(methods, params, budget);
  const planned = plan.points.slice(...shardRange(plan.points.length, shard));
  const trial = await openTrial(job, params, { pair, measures });
  const empty = await emptyPart(job, request, trial);
  const styles = methodStyles(methods);
  const part: Benchmark = {
    ...empty,
    measures,
    styles,
    total: plan.points.length,
    notes: [...empty.notes, ...plan.notes],
  };

  // One method at a time has all the threads, so that its time is its own and its models are the only ones in memory.
  let done = 0;
  for (const method of methods.toSorted((a, b) => Number(fitsTopics(a)) - Number(fitsTopics(b)))) {
    const own = planned.filter((point) => point.method === method);
    const points: ScoredPoint[] = [];
    const report = (): void =>
      job.progress(
        `Tuning ${styles[method].label}: ${points.length} of ${own.length} settings`,
        (done + points.length) / planned.length,
      );
    report();
    await tune(job, trial, own, { measure, measures }, (point) => {
      points.push(point);
      report();
    });
    done += own.length;
    addMethod(part, method, points, params.seed);
    if (!shard && method in part.methods) {
      const chosen = await openTrial(job, { ...params, ...part.methods[method].params }, { pair, measures });
      part.notes.push(...(await remarksOn(job, chosen, [method])));
    }
    job.partial(() => structuredClone({ ...part, heldOut: undefined }));
  }
  if (shard) return part;
  job.progress('Resampling users');
  return conclude(job, [part], params.seed);
}
