// Runs a sweep's points side by side, and sends them as they finish.
import type { z } from 'zod';
import type { Sweep, SweepPoint, sweepSchema } from '../../../shared/api/experiments.ts';
import { UserError } from '../../../shared/errors.ts';
import type { Axis } from '../../../shared/parameters/text.ts';
import { studyNotes } from '../../../shared/study-notes.ts';
import { BASELINE, movesTheTruth, withPoints } from '../../../shared/sweep.ts';
import type { Job } from '../job.ts';
import { methodNames } from '../recommenders/index.ts';
import { methodStyles } from './evaluate.ts';
import { gridPoints, shardRange } from './grid.ts';
import { scorePoint } from './point.ts';

const PARTIAL_EVERY_MS = 300;

/** Repeats differ in `repeatBy`. */
export async function sweep(
  job: Job<Sweep>,
  request: z.output<typeof sweepSchema>,
  repeatBy: 'seed' | 'draw' = 'seed',
): Promise<Sweep> {
  const { params, pair, measure, seeds, random, shard } = request;
  const axes = request.axes as Axis[];
  const moving = movesTheTruth(axes);
  const methods = methodNames(request.methods && moving ? [...request.methods, BASELINE] : request.methods);
  const grid = gridPoints(axes, random, params.seed);
  const [first, end] = shardRange(grid.length, shard);
  const plan = {
    axes,
    measure,
    sampled: grid.length < axes.reduce((size, { values }) => size * values.length, 1),
    total: grid.length,
    styles: methodStyles(methods),
    notes: [
      ...studyNotes(
        params,
        pair,
        axes.map(({ name }) => name),
      ),
      ...(seeds > 1
        ? [`Means of ${seeds} ${repeatBy === 'seed' ? 'seeds' : 'draws'}, whose spread widens the intervals.`]
        : []),
      ...(moving ? ['The task itself changes along the sweep, so read each method against PO.'] : []),
    ],
  };

  const points: SweepPoint[] = [];
  let next = first;
  let sent = performance.now();
  const runPoints = async (): Promise<void> => {
    while (next < end) {
      const index = next++;
      const settings = { ...params, ...grid[index] };
      const repeats = Array.from({ length: seeds }, (_, repeat) => ({
        ...settings,
        [repeatBy]: settings[repeatBy] + repeat,
      }));
      const outcome = await scorePoint(job, repeats, { pair, methods, measure }).catch((error) => {
        if (!(error instanceof UserError)) throw error;
        return { queries: 0, methods: {}, scores: {}, problem: error.message };
      });
      points.push({ index, params: grid[index], leaky: settings.selfNeighbour, ...outcome });
      if (performance.now() - sent < PARTIAL_EVERY_MS + points.length) continue;
      sent = performance.now();
      job.progress(`Sweep: ${points.length} of ${end - first} points`, points.length / (end - first));
      job.partial(() => withPoints(plan, points));
    }
  };
  await Promise.all(Array.from({ length: job.engine.pool.threads }, runPoints));
  if (!shard && points.every(({ problem }) => problem)) throw new UserError(points[0].problem);
  return withPoints(plan, points);
}
