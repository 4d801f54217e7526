// The rest of a day: which of the open POIs to see, and in what order.
import type { Pace } from '../../../shared/itinerary.ts';
import type { Position } from '../math/geo.ts';
import { descendingOrder, sum } from '../math/lists.ts';
import { ASSUMED_STAY_MINUTES, legBetween } from '../routes/planning/timing.ts';
import { planDay } from './day-plan.ts';

interface Stop {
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

/** The search looks at this many POIs: the pinned, then those within reach that are worth most. */
const CANDIDATES = 80;

/** A walk is as long in either direction, so it goes the way that people's days do: evening places last. */
function inOrderOfDay(route: number[], pois: Stop[]): number[] {
  const drift = route.map((poi, at) => (pois[poi].usualTime - pois[route.at(-1 - at)!].usualTime) * at || 0);
  return sum(drift) < 0 ? route.toReversed() : route;
}

export function stopsAhead(pois: Stop[], { open, pinned, worth, here, budget, pace }: Situation): number[] {
  const minutes = (from: Position | undefined, to: number): number =>
    from ? legBetween(from, pois[to].place, pace).minutes : 0;
  const promise = open.map((poi) =>
    pinned.includes(poi) ? Infinity : minutes(here, poi) < budget ? worth[poi] : 0,
  );
  const candidates = Array.from(descendingOrder(promise).subarray(0, CANDIDATES), (at) => open[at]);
  const route = planDay({
    worth: candidates.map((poi) => worth[poi]),
    stays: candidates.map((poi) => pois[poi].typicalStay ?? ASSUMED_STAY_MINUTES),
    legs: candidates.map((from) => candidates.map((to) => minutes(pois[from].place, to))),
    firstLegs: candidates.map((poi) => minutes(here, poi)),
    budget,
    pinned: [...candidates.keys()].filter((at) => pinned.includes(candidates[at])),
  }).map((stop) => candidates[stop]);
  return here ? route : inOrderOfDay(route, pois);
}
