// What follows from a sweep's points alone, so that shards can be joined without their workspaces.
import type { BestPoint, Sweep, SweepPoint } from './api/experiments.ts';
import { parameterGroups, type ParameterName } from './parameters/index.ts';
import type { Axis } from './parameters/text.ts';

export const BASELINE = 'po';

/** They decide which POIs exist, which count as visited, or who is asked. */
export const MOVING_THE_TRUTH: string[] = [
  ...([
    'nuT',
    'nuV',
    'epsilon',
    'mining',
    'descriptor',
    'words',
    'bandwidth',
    'minPhotos',
    'minUsers',
    'mergeLimit',
    'miningSeed',
    'seen',
    'seenOrder',
    'task',
    'split',
    'cutoff',
    'cases',
    'casePois',
    'cityCases',
    'skipHome',
    'fewerThan',
    'pairUsers',
    'userPhotos',
  ] satisfies ParameterName[]),
  ...Object.keys(parameterGroups['Corpus filters']),
];

export const movesTheTruth = (axes: Axis[]): boolean =>
  axes.some(({ name }) => MOVING_THE_TRUTH.includes(name));

/** Where the truth moves, the highest score only marks the easiest task, so the lead over popularity decides. */
function bestPoint(sweep: Omit<Sweep, 'best'>, method: string): BestPoint[] {
  const relative = BASELINE in sweep.styles && movesTheTruth(sweep.axes);
  const merit = ({ scores }: SweepPoint): number =>
    (sweep.lowerIsBetter ? -1 : 1) * (scores[method].tuning! - (relative ? scores[BASELINE].tuning! : 0));
  const candidates = sweep.points.filter(
    ({ scores, leaky }) => !leaky && scores[method]?.heldOut && scores[method].tuning !== null,
  );
  if (candidates.length === 0 || (relative && method === BASELINE)) return [];
  const { index, params, scores } = candidates.reduce((best, point) =>
    merit(point) > merit(best) ? point : best,
  );
  return [{ method, index, params, tuning: scores[method].tuning!, heldOut: scores[method].heldOut! }];
}

/** The sweep that has these points, which may come in any order. */
export function withPoints(plan: Omit<Sweep, 'points' | 'best'>, points: SweepPoint[]): Sweep {
  const sweep = { ...plan, points: points.toSorted((a, b) => a.index - b.index) };
  return { ...sweep, best: Object.keys(plan.styles).flatMap((method) => bestPoint(sweep, method)) };
}
