// A day as it goes on. The day is planned as if nothing were ticked off, and the ticks are then replayed in order.
// So a traveller who follows the plan keeps it, whatever the recommender would say of the places that they have seen.
import { totalMinutes, MOST_STOPS, type Pace } from '../../../shared/itinerary.ts';
import { timetable } from '../routes/planning/timing.ts';
import { stopsAhead, type Stop } from './stops-ahead.ts';

interface Wishes {
  start?: number;
  /** In the order visited. */
  done: number[];
  pinned: number[];
  dropped: number[];
  minutes: number;
  pace: Pace;
}

interface FollowedPlan<Advice> {
  /** The start and the stops ticked off, and then the rest. */
  route: number[];
  /** What the rest was last planned on. */
  advice: Advice;
  /** It had room for no more stops, though there may be time. */
  isFull: boolean;
}

/** `adviceAfter` gives each POI's worth to someone who has seen those. */
export async function followPlan<Advice extends { worth: number[] }>(
  pois: Stop[],
  { start, done, pinned, dropped, minutes, pace }: Wishes,
  adviceAfter: (seen: number[]) => Promise<Advice>,
): Promise<FollowedPlan<Advice>> {
  const behind = start === undefined || dropped.includes(start) ? [] : [start];
  const origin = start === undefined || behind.length > 0 ? undefined : pois[start].place;
  const minutesLeftAfter = (route: number[]): number =>
    minutes -
    totalMinutes(
      timetable(
        route.map((poi) => ({ ...pois[poi].place, typicalStay: pois[poi].typicalStay })),
        pace,
        origin,
      ),
    );
  const fits = (ahead: number[]): boolean => minutesLeftAfter([...behind, ...ahead]) >= 0;
  let advice = await adviceAfter([]);
  let isFull = false;
  function planAround(kept: number[]): number[] {
    const closed = new Set([...behind, ...dropped]);
    const last = behind.at(-1) ?? start;
    const ahead = stopsAhead(pois, {
      open: [...pois.keys()].filter((poi) => !closed.has(poi)),
      pinned: kept,
      worth: advice.worth,
      here: last === undefined ? undefined : pois[last].place,
      budget: minutesLeftAfter(behind),
      pace,
    });
    isFull = ahead.length >= MOST_STOPS;
    return ahead;
  }

  let ahead = planAround(pinned);
  for (const [at, stop] of done.entries()) {
    if (behind.includes(stop)) continue;
    behind.push(stop);
    const rest = ahead.filter((poi) => poi !== stop);
    if (stop === ahead[0]) {
      ahead = rest.length === 0 && isFull ? planAround([]) : rest;
      continue;
    }
    // Off the plan, its other stops stay if they still fit in some order.
    ahead = [rest, rest.toReversed()].find(fits) ?? planAround(rest);
    if (fits(ahead)) continue;
    if (minutesLeftAfter(behind) > 0) advice = await adviceAfter(done.slice(0, at + 1));
    ahead = planAround(pinned);
  }
  return { route: [...behind, ...ahead], advice, isFull };
}
