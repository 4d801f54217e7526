// How long a route takes: stays as the corpus shows them, and legs from straight-line distances.
import type { Leg, Pace, Timed } from '../../../../shared/itinerary.ts';
import { metresBetween, type Position } from '../../math/geo.ts';
import { median } from '../../math/vectors.ts';
import type { CityTrajectories } from '../trajectory.ts';

/** Streets and paths are about this much longer than the straight line. */
const WINDING = 1.3;
const WALKING_METRES_A_MINUTE = 75;
const DRIVING_METRES_A_MINUTE = 650;
const PARKING_MINUTES = 8;

export const ASSUMED_STAY_MINUTES = 20;
const FEWEST_STAYS = 5;
/** Photos closer than this are one burst, and say nothing of a stay. */
const SHORTEST_STAY_SECONDS = 60;

export function legBetween(from: Position, to: Position, pace: Pace): Leg {
  const metres = Math.round(WINDING * metresBetween(from, to));
  const walk = metres / WALKING_METRES_A_MINUTE;
  const drive = pace === 'drive' ? PARKING_MINUTES + metres / DRIVING_METRES_A_MINUTE : Infinity;
  return { metres, minutes: Math.ceil(Math.min(walk, drive)), pace: drive < walk ? 'drive' : 'walk' };
}

/** For each stop, how many metres shorter the route would be without it. A route of one stop has no such length. */
export function detoursOf(route: Position[]): number[] {
  const metres = (from: number, to: number): number =>
    route[from] && route[to] ? legBetween(route[from], route[to], 'walk').metres : 0;
  return route.length > 1
    ? route.map((_, at) => metres(at - 1, at) + metres(at, at + 1) - metres(at - 1, at + 1))
    : [];
}

/** For each POI, the median minutes from first photo to last, rounded up to 5; null where too few stays show it. */
export function typicalStays({ pois, trajectories }: CityTrajectories): (number | null)[] {
  const stays = pois.map((): number[] => []);
  for (const { visits = [] } of trajectories)
    for (const { poi, start, end } of visits)
      if (end - start >= SHORTEST_STAY_SECONDS) stays[poi].push(end - start);
  return stays.map((seconds) =>
    seconds.length < FEWEST_STAYS ? null : 5 * Math.ceil(median(seconds) / 300),
  );
}

/** Puts times to the stops. The first leg comes from `origin`, if there is one. */
export function timetable<Stop extends Position & { typicalStay: number | null }>(
  stops: Stop[],
  pace: Pace,
  origin?: Position,
): (Stop & Timed)[] {
  let clock = 0;
  return stops.map((stop, at) => {
    const from = stops[at - 1] ?? origin;
    const leg = from ? legBetween(from, stop, pace) : null;
    const arrival = clock + (leg?.minutes ?? 0);
    clock = arrival + (stop.typicalStay ?? ASSUMED_STAY_MINUTES);
    return { ...stop, leg, arrival, departure: clock };
  });
}
