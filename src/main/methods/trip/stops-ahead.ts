// The rest of a day: which of the open POIs to see, and in what order.
import { MOST_STOPS, type Pace } from '../../../shared/itinerary.ts';
import type { Position } from '../math/geo.ts';
import { descendingOrder, sum } from '../math/lists.ts';
import { ASSUMED_STAY_MINUTES, legBetween } from '../routes/planning/timing.ts';
import { planDay } from './day-plan.ts';

export interface Stop {
  place: Position;
  /** In minutes. */
  typicalStay: number | null;
  /** The median time of day of a visit, in seconds; NaN if unknown. */
  usualTime: number;
}

interface Situation {
  open: number[];
  pinned: number[];
  /** Of every POI. */
  worth: number[];
  /** None where the day may start anywhere. */
  here?: Position;
  /** In minutes. */
  budget: number;
  pace: Pace;
}

/** The search looks at this many POIs: the pinned, then those within reach that are worth most. The others only fill gaps. */
const CANDIDATES = 80;

/** A walk is as long in either direction, so it goes the way that people's days do: evening places last. */
function inOrderOfDay(route: number[], pois: Stop[]): number[] {
  const drift = route.map((poi, at) => (pois[poi].usualTime - pois[route.at(-1 - at)!].usualTime) * at || 0);
  return sum(drift) < 0 ? route.toReversed() : route;
}

export function stopsAhead(pois: Stop[], { open, pinned, worth, here, budget, pace }: Situation): number[] {
  const minutes = (from: Position | undefined, to: number): number =>
    from ? legBetween(from, pois[to].place, pace).minutes : 0;
  const stayAt = (poi: number): number => pois[poi].typicalStay ?? ASSUMED_STAY_MINUTES;
  const promise = open.map((poi) =>
    pinned.includes(poi) ? Infinity : minutes(here, poi) < budget ? worth[poi] : 0,
  );
  const ranked = Array.from(descendingOrder(promise), (at) => open[at]);
  const candidates = ranked.slice(0, Math.max(CANDIDATES, pinned.length));
  const route = planDay({
    worth: candidates.map((poi) => worth[poi]),
    stays: candidates.map(stayAt),
    legs: candidates.map((from) => candidates.map((to) => minutes(pois[from].place, to))),
    firstLegs: candidates.map((poi) => minutes(here, poi)),
    budget,
    pinned: [...candidates.keys()].filter((at) => pinned.includes(candidates[at])),
  }).map((stop) => candidates[stop]);

  const before = (at: number): Position | undefined => (at > 0 ? pois[route[at - 1]].place : here);
  let spare = budget - sum(route.map((poi, at) => minutes(before(at), poi) + stayAt(poi)));
  for (const poi of ranked) {
    if (route.length >= MOST_STOPS || stayAt(poi) > spare || route.includes(poi)) continue;
    const onward = [
      ...route.map((next, at) => minutes(pois[poi].place, next) - minutes(before(at), next)),
      0,
    ];
    const added = onward.map((rest, at) => minutes(before(at), poi) + stayAt(poi) + rest);
    const least = Math.min(...added);
    if (least > spare) continue;
    route.splice(added.indexOf(least), 0, poi);
    spare -= least;
  }
  return here ? route : inOrderOfDay(route, pois);
}
