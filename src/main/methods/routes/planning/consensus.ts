// Our route planner. It draws many walks from the next-stop model, then finds the route that agrees best with
// them all: the one with the highest expected F1 plus pairs-F1 (minimum Bayes risk decoding).
import { descendingOrder } from '../../math/lists.ts';
import type { Random } from '../../math/random.ts';
import { dot } from '../../math/vectors.ts';
import { candidates, type Footfall } from './footfall.ts';
import { NEXT_STOP_WEIGHTS, nextStopFeatures } from './next-stop.ts';

/** Shared among a query's walks, so that a long route costs no more than a short one. */
const STEPS_DRAWN = 4000;
/** The search swaps in only POIs that rank this close behind those that a route has room for. */
const RESERVES = 5;

function drawWalks(footfall: Footfall, random: Random): number[][] {
  const { count, start, length } = footfall;
  const features = nextStopFeatures(footfall);
  const open = candidates(footfall);
  const known: Float64Array[] = [];
  function oddsFrom(here: number, left: number): Float64Array {
    const odds = new Float64Array(count);
    for (const next of open)
      if (next !== here) odds[next] = Math.exp(dot(NEXT_STOP_WEIGHTS, features(here, next, left)));
    return odds;
  }
  const odds = new Float64Array(count);
  return Array.from({ length: STEPS_DRAWN / length }, () => {
    const walk: number[] = [];
    for (let left = length - 3, here = start; left >= 0; left--) {
      odds.set((known[left * count + here] ??= oddsFrom(here, left)));
      for (const seen of walk) odds[seen] = 0;
      walk.push((here = random.weighted(odds)));
    }
    return walk;
  });
}

/** The stops between the ends. */
export function consensusRoute(footfall: Footfall, random: Random): number[] {
  const { count, length } = footfall;
  const walks = drawWalks(footfall, random);
  // A stop is a point and makes a pair with each end; two stops in order make one more pair.
  const pairWorth = 2 / (length * (length - 1));
  const worth = new Float64Array(count);
  const before = new Float64Array(count * count);
  for (const walk of walks) {
    walk.forEach((poi, at) => {
      worth[poi] += 1 / length + 2 * pairWorth;
      for (let earlier = 0; earlier < at; earlier++) before[walk[earlier] * count + poi] += pairWorth;
    });
  }
  const gainAt = (route: number[], poi: number): number[] => {
    const gains = [route.reduce((gain, later) => gain + before[poi * count + later], worth[poi])];
    route.forEach((other, at) =>
      gains.push(gains[at] + before[other * count + poi] - before[poi * count + other]),
    );
    return gains;
  };
  const likely = [...descendingOrder(worth).subarray(0, length - 2 + RESERVES)].filter(
    (poi) => worth[poi] > 0,
  );
  const bestAddition = (route: number[], choices: number[]): { gain: number; route: number[] } =>
    choices
      .map((poi) => {
        const gains = gainAt(route, poi);
        const gain = Math.max(...gains);
        return { gain, route: route.toSpliced(gains.indexOf(gain), 0, poi) };
      })
      .reduce((best, other) => (other.gain > best.gain ? other : best));

  let route = likely
    .slice(0, length - 2)
    .reduce<number[]>((part, poi) => bestAddition(part, [poi]).route, []);
  for (let at = 0; at < route.length; at++) {
    const rest = route.toSpliced(at, 1);
    const best = bestAddition(
      rest,
      likely.filter((poi) => !rest.includes(poi)),
    );
    if (best.gain > gainAt(rest, route[at])[at] + 1e-9) [route, at] = [best.route, -1];
  }
  return route;
}
