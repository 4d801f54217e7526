// Chen, Ong and Xie's protocol: hold out one trajectory, learn from all the rest, and recommend a route with its
// start, end and length.
import { ROUTE_METHODS, type RouteMethod } from '../../../../shared/route-methods.ts';
import type { Position } from '../../math/geo.ts';
import { Random } from '../../math/random.ts';
import { countRoutes, type RouteCounts } from './route-counts.ts';
import { routePlanner } from './planners.ts';
import type { Trajectory } from '../trajectory.ts';

/** Those with three or more POIs whose ends occur in the rest. */
export function testable(trajectories: Trajectory[]): number[] {
  const visits = new Map<number, number>();
  for (const poi of trajectories.flatMap(({ stops }) => stops)) visits.set(poi, (visits.get(poi) ?? 0) + 1);
  return [...trajectories.keys()].filter((index) => {
    const { stops } = trajectories[index];
    return stops.length >= 3 && visits.get(stops[0])! > 1 && visits.get(stops.at(-1)!)! > 1;
  });
}

export function countsWithout(
  positions: Position[],
  trajectories: Trajectory[],
  heldOut: number,
): RouteCounts {
  const { stops } = trajectories[heldOut];
  const query = { start: stops[0], end: stops.at(-1)!, length: stops.length };
  return countRoutes(positions, trajectories.toSpliced(heldOut, 1), query);
}

/** Each method's route, and the time that it took, counting included. */
export type Attempts = Record<RouteMethod, { route: number[]; seconds: number }>;

export function predictHeldOut(
  positions: Position[],
  trajectories: Trajectory[],
  heldOut: number,
  seed: number,
): Attempts {
  const began = performance.now();
  const counts = countsWithout(positions, trajectories, heldOut);
  const counting = performance.now() - began;
  const attempts = (Object.keys(ROUTE_METHODS) as RouteMethod[]).map((method) => {
    const planning = performance.now();
    const route = routePlanner(method, counts, new Random(seed, 'route', heldOut))(counts.length);
    return [method, { route, seconds: (counting + performance.now() - planning) / 1000 }];
  });
  return Object.fromEntries(attempts);
}
