// A route between two POIs, of a given length or within a given time.
import { LONGEST_ROUTE, type PlannedRoute } from '../../../../shared/api/trajectories.ts';
import { UserError } from '../../../../shared/errors.ts';
import { formatMinutes, totalMinutes, type Pace } from '../../../../shared/itinerary.ts';
import type { RouteMethod } from '../../../../shared/route-methods.ts';
import { Random } from '../../math/random.ts';
import { countRoutes } from './route-counts.ts';
import { routePlanner } from './planners.ts';
import { timetable, typicalStays } from './timing.ts';
import type { CityTrajectories } from '../trajectory.ts';

interface RouteRequest {
  /** Indices into the city's POIs. */
  start: number;
  end: number;
  length?: number;
  hours?: number;
  pace: Pace;
  method: RouteMethod;
}

type Stops = PlannedRoute['stops'];

/** The longest route that fits, found by narrowing the range of lengths. */
function longestWithin(minutes: number, longest: number, routeOf: (length: number) => Stops): Stops {
  let best = routeOf(2);
  if (totalMinutes(best) > minutes)
    throw new UserError(`The two ends alone take ${formatMinutes(totalMinutes(best))}. Allow more time.`);
  for (let [route, tooLong] = [best, longest + 1]; best.length + 1 < tooLong;) {
    // Time grows about in step with length, so the last try says where to look.
    const guess = Math.floor((route.length * minutes) / totalMinutes(route));
    route = routeOf(Math.min(tooLong - 1, Math.max(best.length + 1, guess)));
    if (totalMinutes(route) <= minutes) best = route;
    else tooLong = route.length;
  }
  return best;
}

export function planBetween(city: CityTrajectories, request: RouteRequest, seed: number): PlannedRoute {
  const began = performance.now();
  const { pois, trajectories } = city;
  const { start, end, length, hours = 0, pace, method } = request;
  const longest = Math.min(LONGEST_ROUTE, pois.length + Number(start === end));
  if (length && length > longest)
    throw new UserError(`With ${pois.length} POIs, a route has at most ${longest} stops.`);
  const stays = typicalStays(city);
  const counts = countRoutes(pois, trajectories, { start, end, length: length ?? longest });
  const plan = routePlanner(method, counts, new Random(seed, 'route'));
  function routeOf(stops: number): Stops {
    const route = plan(stops);
    // A round trip does not see its first stop twice.
    return timetable(
      route.map((poi, at) => ({ ...pois[poi], typicalStay: at > 0 && poi === start ? 0 : stays[poi] })),
      pace,
    );
  }
  const stops = length ? routeOf(length) : longestWithin(60 * hours, longest, routeOf);
  return {
    method,
    stops,
    minutes: totalMinutes(stops),
    trajectories: trajectories.filter((each) => each.stops.length > 1).length,
    planSeconds: (performance.now() - began) / 1000,
  };
}
