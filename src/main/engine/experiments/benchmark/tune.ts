// Scores one method at its points. Each point is stored as it ends, which is what lets a benchmark resume.
import type { TuningPoint } from '../../../../shared/api/benchmark.ts';
import { UserError } from '../../../../shared/errors.ts';
import { reasonOf } from '../../../../shared/labels.ts';
import { HELD_OUT, TUNING } from '../../../methods/evaluate/estimates.ts';
import type { Job } from '../../core/job.ts';
import { allOf, stage, type Stage } from '../../core/stage.ts';
import { trainingStage } from '../../recommend/folds.ts';
import { recommenderOf } from '../../recommend/recommenders/index.ts';
import { halvesStage, meansStage, scoresStage } from '../../recommend/scores.ts';
import type { Trial } from '../../recommend/trial.ts';
import type { PlannedPoint } from './points.ts';

interface Scored {
  tuning: number;
  seconds: number;
  /** Of the held-out users: each measure's mean, and each query's score under the tuned one. */
  heldOut: { means: Record<string, number>; scores: Float64Array };
}

export type ScoredPoint = TuningPoint & Partial<Pick<Scored, 'heldOut'>>;

interface Measures {
  measure: string;
  measures: string[];
}

function scoredStage(
  trial: Trial,
  method: string,
  { measure, measures }: Measures,
  lap: () => number,
): Stage<Scored> {
  const rankings = recommenderOf(method).rank(trial);
  return stage({
    name: 'tuningPoint',
    params: trial.params,
    inputs: {
      scores: scoresStage(trial, rankings, measure),
      halves: halvesStage(trial),
      tuning: meansStage(trial, rankings, [measure], TUNING),
      means: meansStage(trial, rankings, measures, HELD_OUT),
    },
    persist: true,
    compute({ scores, halves, tuning, means }) {
      if (!(measure in tuning && measure in means))
        throw new UserError('The measure applies to no query of one half of the users.');
      const heldOut = { means, scores: Float64Array.from(halves[HELD_OUT], (query) => scores[query]) };
      return { tuning: tuning[measure], seconds: lap(), heldOut };
    },
  });
}

/** A failure costs only its point. After one at the defaults, no other point is begun. */
export async function tune(
  job: Job,
  trial: Trial,
  planned: PlannedPoint[],
  measures: Measures,
  onPoint: (point: ScoredPoint) => void,
): Promise<void> {
  // Points overlap, so each is given the time since the one before it ended. Together that is the method's time.
  let lapStart = 0;
  const lap = (): number => {
    const before = lapStart;
    lapStart = performance.now();
    return (lapStart - before) / 1000;
  };
  const stageOf = ({ method, params }: PlannedPoint): Stage<Scored> =>
    scoredStage({ ...trial, params: { ...trial.params, ...params } }, method, measures, lap);
  const isStored = (point: PlannedPoint): boolean => job.engine.cache.has(stageOf(point));
  // The folds are every method's, so the first one is not timed for making them.
  if (!planned.every(isStored))
    await job.get(allOf(trial.folds.map((fold) => trainingStage(fold, trial.params))));
  lap();
  const waiting = [...planned];
  const runLane = async (): Promise<void> => {
    for (let point; (point = waiting.shift());) {
      try {
        onPoint({ ...point, ...(await job.get(stageOf(point))) });
      } catch (error) {
        job.signal.throwIfAborted();
        if (point.index === 0) waiting.length = 0;
        onPoint({ ...point, tuning: null, seconds: lap(), problem: reasonOf(error) });
      }
    }
  };
  // A point's folds run side by side. One point more keeps the threads busy as another ends; more only take memory.
  await Promise.all(
    Array.from({ length: 1 + Math.ceil(job.engine.pool.threads / trial.folds.length) }, runLane),
  );
}
