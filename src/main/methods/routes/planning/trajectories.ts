// Trajectories: one person's POIs on one outing, in order.
import type { RoutePoi } from '../../../../shared/api/trajectories.ts';

/** Times are in seconds. One photo is a visit that ends as it starts. */
export interface Visit {
  poi: number;
  start: number;
  end: number;
}

export interface Trajectory {
  id: string;
  user: string;
  visits: Visit[];
}

export interface CityTrajectories {
  pois: RoutePoi[];
  trajectories: Trajectory[];
}

/**
 * In order of starting time; ties keep their order. A POI stands once, where it was first visited, and that
 * visit lasts until the visitor is seen elsewhere.
 */
export function orderVisits(visits: Visit[]): Visit[] {
  const first = new Map<number, Visit>();
  let current: Visit | undefined;
  for (const visit of visits.toSorted((a, b) => a.start - b.start)) {
    if (current?.poi === visit.poi) current.end = Math.max(current.end, visit.end);
    else current = { ...visit };
    if (!first.has(visit.poi)) first.set(visit.poi, current);
  }
  return [...first.values()];
}

export const stopsOf = ({ visits }: Trajectory): number[] => visits.map(({ poi }) => poi);

/** What planners learn from: each trajectory's POIs, and a number for its user. */
export type History = { user: number; stops: number[] }[];

export function historyOf(trajectories: Trajectory[]): History {
  const numbers = new Map(trajectories.map(({ user }, at) => [user, at]));
  return trajectories.map((trajectory) => ({
    user: numbers.get(trajectory.user)!,
    stops: stopsOf(trajectory),
  }));
}
