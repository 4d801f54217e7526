// Runs a sweep's points side by side, and sends them as they finish.
import type { Sweep, SweepPoint } from '../../../../shared/api/experiments.ts';
import { UserError } from '../../../../shared/errors.ts';
import type { Axis } from '../../../../shared/parameters/text.ts';
import { withPoints } from '../../../../shared/sweep.ts';
import { reasonOf } from '../../../../shared/labels.ts';
import type { Job } from '../../core/job.ts';
import { checkedAxes, gridPoints, shardRange } from './grid.ts';
import { scorerFor, type Scorer, type SweepRequest } from './scorers.ts';

const PARTIAL_EVERY_MS = 300;

/** Repeats differ in `repeatBy`. */
export async function sweep(
  job: Job<Sweep>,
  request: SweepRequest,
  repeatBy: 'seed' | 'draw' = 'seed',
): Promise<Sweep> {
  const { params, seeds, random, shard } = request;
  const axes = checkedAxes(request.axes as Axis[]);
  const score = scorerFor(job, request);
  const grid = gridPoints(axes, random, params.seed);
  const [first, end] = shardRange(grid.length, shard);
  const sampled = grid.length < axes.reduce((size, { values }) => size * values.length, 1);
  const repeated = `Means of ${seeds} ${repeatBy}s, whose spread widens the intervals.`;

  const points: SweepPoint[] = [];
  /** By point, so that the earliest describes the sweep, whichever ends first. */
  const descriptions: Awaited<ReturnType<Scorer>>['about'][] = [];
  const outcome = (): Sweep => {
    const { notes, ...about } = descriptions.find(Boolean) ?? {
      measure: '',
      unit: '',
      styles: {},
      notes: [],
    };
    // A method may be left out at one point and score at another.
    const styles = Object.assign({}, ...descriptions.map((each) => each.styles));
    return withPoints(
      {
        ...about,
        styles,
        axes,
        sampled,
        total: grid.length,
        notes: seeds > 1 ? [...notes, repeated] : notes,
      },
      points,
    );
  };

  const problems = new Map<number, UserError>();
  const runPoint = async (index: number): Promise<SweepPoint> => {
    const settings = { ...params, ...grid[index] };
    const point = { index, params: grid[index], leaky: request.task === 'pois' && settings.selfNeighbour };
    try {
      const { about, ...scored } = await score(
        Array.from({ length: seeds }, (_, repeat) => ({
          ...settings,
          [repeatBy]: settings[repeatBy] + repeat,
        })),
      );
      descriptions[index - first] = about;
      return { ...point, ...scored };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      problems.set(index, error);
      return { ...point, queries: 0, methods: {}, scores: {}, problem: reasonOf(error) };
    }
  };

  let next = first;
  const runLane = async (): Promise<void> => {
    while (next < end) points.push(await runPoint(next++));
  };
  let sent = 0;
  const ticker = setInterval(() => {
    // A long sweep's partial result is large, so it waits until it has grown by a twentieth.
    if (points.length <= sent * 1.05) return;
    sent = points.length;
    job.progress(`Sweep: ${sent} of ${end - first} points`, sent / (end - first));
    if (descriptions.length > 0) job.partial(outcome);
  }, PARTIAL_EVERY_MS);
  await Promise.all(Array.from({ length: job.engine.pool.threads }, runLane)).finally(() =>
    clearInterval(ticker),
  );
  if (!shard && descriptions.length === 0) throw problems.get(first);
  return outcome();
}
