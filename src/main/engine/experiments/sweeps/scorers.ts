// What each kind of sweep scores at a point.
import type { z } from 'zod';
import type { Sweep, SweepPoint, sweepSchema, SweepTaskName } from '../../../../shared/api/experiments.ts';
import { describeMeasure, measureTitle } from '../../../../shared/measures.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { isOwn, methodOf } from '../../../../shared/parameters/own.ts';
import type { Axis } from '../../../../shared/parameters/text.ts';
import { listCities } from '../../../workspace/cities.ts';
import { BASELINE, movesTheTruth } from '../../../../shared/sweep.ts';
import { UserError } from '../../../../shared/errors.ts';
import type { Job } from '../../core/job.ts';
import {
  leftOutNotes,
  methodNames,
  methodStyles,
  thinningNotes,
} from '../../recommend/recommenders/index.ts';
import { halvesOf, pointScore, averageScores } from '../../../methods/evaluate/estimates.ts';
import { scorePoint } from './point.ts';
import type { SweepTask } from './task.ts';
import { trialNotes } from '../../corpus/trial-notes.ts';

export type SweepRequest = z.output<typeof sweepSchema>;

/** A point's scores, and how the sweep is described. */
export type Scorer = (repeats: Params[]) => Promise<
  Pick<SweepPoint, 'queries' | 'methods' | 'scores' | 'differences'> & {
    about: Pick<Sweep, 'measure' | 'against' | 'lowerIsBetter' | 'together' | 'unit' | 'styles' | 'notes'>;
  }
>;

const spotTasks: Record<
  Exclude<SweepTaskName, 'pois'>,
  { measure: string; unit: string; load(): Promise<SweepTask> }
> = {
  matching: {
    measure: 'Accuracy',
    unit: 'authors',
    load: async () => (await import('./matching-task.ts')).matchingTask,
  },
  selection: {
    measure: 'F1',
    unit: 'attractions',
    load: async () => (await import('./selection-task.ts')).selectionTask,
  },
  routes: {
    measure: 'F1',
    unit: 'travellers',
    load: async () => (await import('./routes-task.ts')).routesTask,
  },
};

function poiScorer(job: Job, { params, pair, measure, ...request }: SweepRequest): Scorer {
  const moving = movesTheTruth(request.axes as Axis[]);
  const varied = request.axes.map(({ name }) => name);
  const [against] = request.against === undefined ? [] : methodNames([request.against]);
  const methods = methodNames([
    ...(against ? [against] : []),
    ...methodNames(request.methods),
    ...varied.filter(isOwn).map(methodOf),
    ...(moving ? [BASELINE] : []),
  ]);
  const notes = trialNotes(params, listCities(job.workspace), pair, varied);
  if (moving) notes.push('The task itself changes along the sweep, so read each method against PO.');
  if (params.share < 1 || varied.includes('share')) notes.push(...thinningNotes(methods));
  const { lowerIsBetter, together } = describeMeasure(measure);
  return async (repeats) => {
    const {
      leftOut,
      notes: found,
      ...scored
    } = await scorePoint(job, repeats, { pair, methods, measure, against });
    const styles = methodStyles(Object.keys(scored.scores));
    // What holds of one point's queries is not said of a sweep that changes them.
    const all = [
      ...notes,
      ...(moving ? [] : found),
      ...leftOutNotes(leftOut).map((note) => (moving ? `At some points. ${note}` : note)),
    ];
    return {
      ...scored,
      about: {
        measure: measureTitle(measure),
        against,
        lowerIsBetter,
        together,
        unit: 'users',
        styles,
        notes: all,
      },
    };
  };
}

export function scorerFor(job: Job, request: SweepRequest): Scorer {
  if (request.task === 'pois') return poiScorer(job, request);
  if (request.against !== undefined)
    throw new UserError('Only a sweep of POI recommendation shows differences from a method.');
  const { measure, unit, load } = spotTasks[request.task];
  return async (repeats) => {
    const task = await load();
    const runs = await Promise.all(repeats.map((params) => task(job, params, request.spot)));
    const [{ groups, styles, notes }] = runs;
    const scores = Object.keys(styles).map(
      (method) =>
        [
          method,
          averageScores(runs.map((run) => pointScore(run.scores[method], run, halvesOf(run)))),
        ] as const,
    );
    return {
      queries: groups.length,
      methods: Object.fromEntries(
        scores.map(([method, { mean }]) => [method, { [measure.toLowerCase()]: mean }]),
      ),
      scores: Object.fromEntries(scores),
      about: { measure, unit, styles, notes },
    };
  };
}
