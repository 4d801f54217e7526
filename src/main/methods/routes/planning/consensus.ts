// Our route planner. It draws many walks from the next-stop model, from either end, then finds the route that
// agrees best with them all: the one with the highest expected F1 plus pairs-F1 (minimum Bayes risk).
import { descendingOrder, sum } from '../../math/lists.ts';
import type { Random } from '../../math/random.ts';
import { dot } from '../../math/vectors.ts';
import { backward, candidates, type Footfall } from './footfall.ts';
import { NEXT_STOP_WEIGHTS, nextStopFeatures } from './next-stop.ts';

/** Shared among a query's walks, so that a long route costs no more than a short one. */
const STEPS_DRAWN = 5000;
/** The search swaps in only POIs that rank this close behind those that a route has room for. */
const RESERVES = 5;

interface Walk {
  stops: number[];
  walkers: number;
}

function drawWalks(footfall: Footfall, weights: number[], random: Random): Walk[] {
  const { count, start, length } = footfall;
  const features = nextStopFeatures(footfall);
  const open = candidates(footfall);
  const known: Float64Array[] = [];
  function oddsFrom(here: number, left: number): Float64Array {
    const odds = new Float64Array(count);
    for (const next of open)
      if (next !== here) odds[next] = Math.exp(dot(weights, features(here, next, left)));
    return odds;
  }
  const walks: Walk[] = [];
  // Systematic sampling: walkers split in proportion to the odds, so short routes come out all but exact.
  function walkOn(stops: number[], walkers: number): void {
    const [here, left] = [stops.at(-1) ?? start, length - 3 - stops.length];
    if (left < 0) return void walks.push({ stops, walkers });
    const odds = (known[left * count + here] ??= oddsFrom(here, left)).slice();
    for (const seen of stops) odds[seen] = 0;
    const perWalker = sum(odds) / walkers;
    let due = random.next();
    for (const next of open) {
      const taking = Math.floor((due += odds[next] / perWalker));
      due -= taking;
      if (taking > 0) walkOn([...stops, next], taking);
    }
  }
  walkOn([], Math.ceil(STEPS_DRAWN / (length - 2)));
  return walks;
}

/** The stops between the ends. */
export function consensusRoute(footfall: Footfall, random: Random): number[] {
  const { count, length } = footfall;
  const walks = [
    ...drawWalks(footfall, NEXT_STOP_WEIGHTS.forward, random),
    ...drawWalks(backward(footfall), NEXT_STOP_WEIGHTS.backward, random).map((walk) => ({
      ...walk,
      stops: walk.stops.toReversed(),
    })),
  ];
  // A stop is a point and makes a pair with each end; two stops in order make one more pair.
  const pairWorth = 2 / (length * (length - 1));
  const worth = new Float64Array(count);
  const before = new Float64Array(count * count);
  for (const { stops, walkers } of walks) {
    stops.forEach((poi, at) => {
      worth[poi] += walkers * (1 / length + 2 * pairWorth);
      for (let earlier = 0; earlier < at; earlier++)
        before[stops[earlier] * count + poi] += walkers * pairWorth;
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
