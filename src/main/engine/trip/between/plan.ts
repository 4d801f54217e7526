// A route between two POIs, of a given length or within a given time.
import { LONGEST_ROUTE, type PlannedRoute, type RoutePoi } from '../../../../shared/api/trajectories.ts';
import { mention, UserError, worded } from '../../../../shared/errors.ts';
import { formatMinutes, totalMinutes, type Pace } from '../../../../shared/itinerary.ts';
import type { RouteMethod } from '../../../../shared/route-methods.ts';
import { Random } from '../../../methods/math/random.ts';
import { countRoutes } from '../../../methods/routes/planning/route-counts.ts';
import { routePlanner } from '../../../methods/routes/planning/planners.ts';
import { timetable, typicalStays } from '../../../methods/routes/planning/timing.ts';
import type { CityTrajectories } from '../../../methods/routes/trajectory.ts';
import { fold, words } from '../../../methods/text/words.ts';

const lettersOf = (name: string): string => words(name).join('');

/** By id, else by its whole name, else by a part of one name. Last, without spaces and punctuation. */
export function findPoi(pois: RoutePoi[], wanted: string): number {
  const text = fold(wanted.trim());
  const tests = [
    ({ id }: RoutePoi) => id === wanted.trim(),
    ({ name }: RoutePoi) => fold(name) === text,
    ({ name }: RoutePoi) => fold(name).includes(text),
    ({ name }: RoutePoi) => lettersOf(name) === lettersOf(text),
    ({ name }: RoutePoi) => lettersOf(name).includes(lettersOf(text) || text),
  ];
  const found = tests.map((test) => pois.filter(test)).find(({ length }) => length > 0);
  if (found?.length === 1) return pois.indexOf(found[0]);
  const some = (found ?? pois)
    .slice(0, 8)
    .map(({ id, name }) => `${name} (${id})`)
    .join(', ');
  const named = mention('poi', wanted, `"${wanted}"`);
  throw new UserError(
    found
      ? worded`${named} could be ${some}. Give its id.`
      : worded`There is no POI ${named}. Some are: ${some}.`,
  );
}

interface RouteRequest {
  start: string;
  end: string;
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
  const { length, hours = 0, pace, method } = request;
  const [start, end] = [findPoi(pois, request.start), findPoi(pois, request.end)];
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
