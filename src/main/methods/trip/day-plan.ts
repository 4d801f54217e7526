// The orienteering problem: which stops, in which order, are worth most within the time. Greedy insertion by
// worth a minute from several first stops, then 2-opt and exchanges of one stop for others.
import { MOST_STOPS } from '../../../shared/itinerary.ts';
import { descendingOrder, sum } from '../math/lists.ts';

export interface Day {
  worth: number[];
  /** All in minutes. */
  stays: number[];
  /** The same both ways. */
  legs: number[][];
  /** From where the traveller stands; zeros if the day may start anywhere. */
  firstLegs: number[];
  budget: number;
  /** These are in the plan even if they overrun the budget. */
  pinned: number[];
}

const FIRST_STOPS_TRIED = 8;

const legOf = (day: Day, from: number | undefined, to: number | undefined): number =>
  to === undefined ? 0 : from === undefined ? day.firstLegs[to] : day.legs[from][to];

export const minutesOf = (day: Day, route: number[]): number =>
  route.reduce((total, stop, at) => total + legOf(day, route[at - 1], stop) + day.stays[stop], 0);

function cheapestPlace(day: Day, route: number[], stop: number): { place: number; minutes: number } {
  let [place, least] = [0, Infinity];
  for (let at = 0; at <= route.length; at++) {
    const [before, after] = [at > 0 ? route[at - 1] : undefined, route.at(at)];
    const added = legOf(day, before, stop) + legOf(day, stop, after) - legOf(day, before, after);
    if (added < least) [place, least] = [at, added];
  }
  return { place, minutes: least + day.stays[stop] };
}

const withStop = (day: Day, route: number[], stop: number): number[] =>
  route.toSpliced(cheapestPlace(day, route, stop).place, 0, stop);

/** Reverses stretches and moves single stops for as long as that shortens the walk. */
function untangled(day: Day, given: number[]): number[] {
  let route = given;
  for (let before = Infinity; minutesOf(day, route) < before;) {
    before = minutesOf(day, route);
    for (let from = 0; from < route.length; from++) {
      for (let to = from + 1; to < route.length; to++) {
        const [outside, beyond] = [route[from - 1], route[to + 1]];
        const now = legOf(day, outside, route[from]) + legOf(day, route[to], beyond);
        if (legOf(day, outside, route[to]) + legOf(day, route[from], beyond) < now)
          route = route.toSpliced(from, to - from + 1, ...route.slice(from, to + 1).reverse());
      }
      route = withStop(day, route.toSpliced(from, 1), route[from]);
    }
  }
  return route;
}

function filled(day: Day, given: number[], barred?: number): number[] {
  let route = untangled(day, given);
  while (route.length < MOST_STOPS) {
    const spare = day.budget - minutesOf(day, route);
    let [best, bestRate] = [-1, 0];
    day.worth.forEach((worth, stop) => {
      if (stop === barred || day.stays[stop] > spare || route.includes(stop)) return;
      const { minutes } = cheapestPlace(day, route, stop);
      if (minutes <= spare && worth / minutes > bestRate) [best, bestRate] = [stop, worth / minutes];
    });
    if (best < 0) break;
    route = untangled(day, withStop(day, route, best));
  }
  return route;
}

export function planDay(day: Day): number[] {
  const worthOf = (route: number[]): number => sum(route.map((stop) => day.worth[stop]));
  const better = (best: number[], other: number[]): number[] =>
    minutesOf(day, other) <= day.budget && worthOf(other) > worthOf(best) + 1e-12 ? other : best;
  const pins = day.pinned.reduce<number[]>((route, stop) => withStop(day, route, stop), []);
  const firsts = [...descendingOrder(day.worth)]
    .filter((stop) => !pins.includes(stop))
    .slice(0, FIRST_STOPS_TRIED);
  let best = firsts.map((stop) => filled(day, withStop(day, pins, stop))).reduce(better, filled(day, pins));
  for (let before; best !== before;) {
    const route = (before = best);
    const exchanges = route.flatMap((stop, at) =>
      pins.includes(stop) ? [] : [filled(day, route.toSpliced(at, 1), stop)],
    );
    best = exchanges.reduce(better, route);
  }
  return best;
}
