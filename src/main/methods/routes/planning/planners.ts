// The route planners: ours, and simple baselines. Each gives the stops between the ends.
import type { RouteMethod } from '../../../../shared/route-methods.ts';
import type { Random } from '../../math/random.ts';
import { consensusRoute } from './consensus.ts';
import { candidates, type Footfall } from './footfall.ts';

type Planner = (footfall: Footfall, random: Random) => number[];

/** From the start, always on to the unvisited POI that appeals most. */
function greedyWalk(footfall: Footfall, appeal: (here: number, next: number) => number): number[] {
  const open = candidates(footfall);
  let here = footfall.start;
  return Array.from({ length: footfall.length - 2 }, () => {
    const appeals = open.map((next) => appeal(here, next));
    return (here = open.splice(appeals.indexOf(Math.max(...appeals)), 1)[0]);
  });
}

const planners: Record<RouteMethod, Planner> = {
  random: (footfall, random) => random.shuffle(candidates(footfall)).slice(0, footfall.length - 2),
  popularity: (footfall) => greedyWalk(footfall, (_here, next) => footfall.visits[next]),
  nearest(footfall) {
    const { metres, count, end } = footfall;
    return greedyWalk(footfall, (here, next) => -metres[here * count + next] - metres[next * count + end]);
  },
  markov(footfall) {
    const { moves, visits, count } = footfall;
    // Popularity only breaks ties.
    return greedyWalk(footfall, (here, next) => moves[here * count + next] - 1 / (visits[next] + 2));
  },
  consensus: consensusRoute,
};

/** The whole route, in the city's POI numbers. The city must have enough POIs for its length. */
export function planRoute(method: RouteMethod, footfall: Footfall, random: Random): number[] {
  const { start, end, length, pois } = footfall;
  return [start, ...(length > 2 ? planners[method](footfall, random) : []), end].map((poi) => pois[poi]);
}
