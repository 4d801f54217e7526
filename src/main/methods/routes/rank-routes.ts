// Context-based route recommendation (CrowdTravel IV-C): mine the closed patterns of the routes that
// were taken in the context, and rank those that are long enough by their support.
import type { Checkpoint } from '../checkpoint.ts';
import { lengthOf, listCount, type Lists } from '../math/lists.ts';
import { closedPatterns, type Pattern } from './prefixspan.ts';

export interface RankingSettings {
  routeStops: number;
  routeSupport: number;
  routeCount: number;
}

/** The best routes of `routeStops` stops or more; failing that, of the greatest length that has enough support. */
export function rankRoutes(
  routes: Lists,
  stopCount: number,
  { routeStops, routeSupport, routeCount }: RankingSettings,
  checkpoint?: Checkpoint,
): Pattern[] {
  let longest = 0;
  for (let route = 0; route < listCount(routes); route++)
    longest = Math.max(longest, lengthOf(routes, route));
  for (let leastStops = Math.min(routeStops, longest); leastStops >= 2; leastStops--) {
    const limits = { leastSupport: routeSupport, leastStops, top: routeCount };
    const patterns = closedPatterns(routes, stopCount, limits, checkpoint);
    if (patterns.length > 0) return patterns;
  }
  return [];
}
