// Our route planner. It draws many walks from the next-stop model, from either end, then finds the route that
// agrees best with them all: the one with the highest expected F1 plus pairs-F1 (minimum Bayes risk).
import { descendingOrder } from '../../math/lists.ts';
import type { Random } from '../../math/random.ts';
import { backward, type RouteCounts } from './route-counts.ts';
import { NEXT_STOP_WEIGHTS, nextStopOdds, type NextStopOdds } from './next-stop.ts';

/** Shared among a query's walks, so that a long route costs no more than a short one. */
const STEPS_DRAWN = 5000;
/** The search swaps in only POIs that rank this close behind those that a route has room for. */
const RESERVES = 5;

/** Over all walkers: how many stop at each POI, and how many at one POI (the row) before another. */
interface Tally {
  stops: Float64Array;
  before: Float64Array;
}

/** Systematic sampling: walkers split in proportion to the odds, so short routes come out all but exact. */
function tallyWalks(
  { start, count }: RouteCounts,
  oddsFrom: NextStopOdds,
  length: number,
  random: Random,
): Tally {
  const tally = { stops: new Float64Array(count), before: new Float64Array(count * count) };
  const walked: number[] = [];
  const isWalked = new Uint8Array(count);
  function walkOn(here: number, walkers: number): void {
    const left = length - 3 - walked.length;
    const odds = oddsFrom(here, left);
    let total = 0;
    for (let next = 0; next < count; next++) if (!isWalked[next]) total += odds[next];
    const rate = walkers / total;
    let due = random.next();
    for (let next = 0, waiting = walkers; waiting > 0 && next < count; next++) {
      if (isWalked[next] || (due += rate * odds[next]) < 1) continue;
      const taking = Math.floor(due);
      due -= taking;
      waiting -= taking;
      tally.stops[next] += taking;
      for (let at = 0; at < walked.length; at++) tally.before[walked[at] * count + next] += taking;
      if (left === 0) continue;
      isWalked[next] = 1;
      walked.push(next);
      walkOn(next, taking);
      isWalked[walked.pop()!] = 0;
    }
  }
  walkOn(start, Math.ceil(STEPS_DRAWN / (length - 2)));
  return tally;
}

/** Builds a route from the likeliest stops, then moves or replaces one at a time while that gains. */
function bestAgreement(forward: Tally, back: Tally, length: number): number[] {
  const count = forward.stops.length;
  // A stop is a point and makes a pair with each end; two stops in order make one more pair.
  const pairWorth = 2 / (length * (length - 1));
  const worth = forward.stops.map(
    (walkers, poi) => (walkers + back.stops[poi]) * (1 / length + 2 * pairWorth),
  );
  const inOrder = (first: number, second: number): number =>
    pairWorth * (forward.before[first * count + second] + back.before[second * count + first]);
  const gainAt = (route: number[], poi: number): number[] => {
    const gains = [route.reduce((gain, later) => gain + inOrder(poi, later), worth[poi])];
    route.forEach((other, at) => gains.push(gains[at] + inOrder(other, poi) - inOrder(poi, other)));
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

/** Gives the stops between the ends, for any length up to the query's. */
export function consensusPlanner(counts: RouteCounts, random: Random): (length: number) => number[] {
  const reversed = backward(counts);
  const [ahead, behind] = [
    nextStopOdds(counts, NEXT_STOP_WEIGHTS.forward),
    nextStopOdds(reversed, NEXT_STOP_WEIGHTS.backward),
  ];
  return (length) =>
    bestAgreement(
      tallyWalks(counts, ahead, length, random),
      tallyWalks(reversed, behind, length, random),
      length,
    );
}
