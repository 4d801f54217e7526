// A trajectory: the stops that one person was recorded at on one outing, in order.
import type { RoutePoi } from '../../../shared/api/trajectories.ts';
import type { TravelContext } from '../../../shared/travel-context.ts';

/** Times are in seconds. One photo is a visit that ends as it starts. */
export interface Visit {
  poi: number;
  start: number;
  end: number;
}

export interface Trajectory {
  user: string;
  /** Numbers of POIs, or of a spot's attractions. */
  stops: number[];
  /** As a trajectory file has it. */
  id?: string;
  /** One for each stop, where times are known. */
  visits?: Visit[];
  context?: TravelContext;
}

export interface CityTrajectories {
  pois: RoutePoi[];
  trajectories: Trajectory[];
}

/**
 * In order of starting time; ties keep their order. A POI stands once, where it was first visited, and that
 * visit lasts until the visitor is seen elsewhere.
 */
export function trajectoryOf(user: string, visits: Visit[]): Trajectory {
  const first = new Map<number, Visit>();
  let current: Visit | undefined;
  for (const visit of visits.toSorted((a, b) => a.start - b.start)) {
    if (current?.poi === visit.poi) current.end = Math.max(current.end, visit.end);
    else current = { ...visit };
    if (!first.has(visit.poi)) first.set(visit.poi, current);
  }
  return { user, stops: [...first.keys()], visits: [...first.values()] };
}
