// The route planners: ours, and simple baselines. Each gives the stops between the ends.
import type { RouteMethod } from '../../../../shared/route-methods.ts';
import type { Random } from '../../math/random.ts';
import { consensusPlanner } from './consensus.ts';
import { candidates, type RouteCounts } from './route-counts.ts';

type Planner = (counts: RouteCounts, random: Random) => (length: number) => number[];

/** From the start, always on to the unvisited POI that appeals most. */
const greedy =
  (appeal: (counts: RouteCounts, here: number, next: number) => number): Planner =>
  (counts) =>
  (length) => {
    const open = candidates(counts);
    let here = counts.start;
    return Array.from({ length: length - 2 }, () => {
      const appeals = open.map((next) => appeal(counts, here, next));
      return (here = open.splice(appeals.indexOf(Math.max(...appeals)), 1)[0]);
    });
  };

const planners: Record<RouteMethod, Planner> = {
  random: (counts, random) => (length) => random.shuffle(candidates(counts)).slice(0, length - 2),
  popularity: greedy(({ visits }, _here, next) => visits[next]),
  nearest: greedy(
    ({ metres, count, end }, here, next) => -metres[here * count + next] - metres[next * count + end],
  ),
  // Popularity only breaks ties.
  markov: greedy(
    ({ moves, visits, count }, here, next) => moves[here * count + next] - 1 / (visits[next] + 2),
  ),
  consensus: consensusPlanner,
};

/** Gives whole routes in the city's POI numbers, of any length up to the query's. The city must have that many POIs. */
export function routePlanner(
  method: RouteMethod,
  counts: RouteCounts,
  random: Random,
): (length: number) => number[] {
  const { start, end, pois } = counts;
  const between = planners[method](counts, random);
  return (length) => [start, ...(length > 2 ? between(length) : []), end].map((poi) => pois[poi]);
}
