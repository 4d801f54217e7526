// What past trajectories say about the POIs around one query. It is counted afresh for each query, from the
// trajectories handed in and nothing else, so a held-out trajectory cannot leak into its own prediction.
import { metresBetween, type Position } from '../../math/geo.ts';
import { descendingOrder } from '../../math/lists.ts';
import type { Trajectory } from '../trajectory.ts';

export interface RouteQuery {
  start: number;
  end: number;
  /** The number of stops, both ends included. */
  length: number;
}

/** Its POIs are numbered among themselves. Tables hold the pair (from, to) at `from * count + to`. */
export interface RouteCounts extends RouteQuery {
  count: number;
  /** Each POI's number in the city. */
  pois: number[];
  metres: Float64Array;
  /** Trajectories with this POI. */
  visits: Float64Array;
  /** Their distinct users. */
  visitors: Float64Array;
  /** The trajectories that have another stop too. */
  tours: Float64Array;
  /** Steps straight from one POI to another. */
  moves: Float64Array;
  /** Those of them made on the way to the query's end; steps away from it count half, reversed. */
  approaches: Float64Array;
  /** The same for the way back, to the start. */
  returns: Float64Array;
  /** Trajectories with both POIs, the long ones counting less. */
  together: Float64Array;
  /** Trajectories that have this POI between the query's ends, in either direction. */
  between: Float64Array;
}

/** Keeps a query's cost the same in a city of any size. */
const MOST_POIS = 100;
/** Distances below this tell little: POIs have extent, and positions have errors. */
export const NEAR_METRES = 100;

/** A step from b to a is this much evidence for one from a to b. */
export const REVERSE_SHARE = 0.5;

/** In a large city, the POIs with the most visits, divided by the square of the detour through them. */
function shortlist(
  positions: Position[],
  trajectories: Trajectory[],
  { start, end, length }: RouteQuery,
): number[] {
  const most = Math.max(MOST_POIS, 2 * length);
  if (positions.length <= most) return [...positions.keys()];
  const appeal = new Float64Array(positions.length).fill(1);
  for (const { stops } of trajectories) for (const poi of stops) appeal[poi]++;
  positions.forEach((position, poi) => {
    const way = metresBetween(positions[start], position) + metresBetween(position, positions[end]);
    appeal[poi] /= (way + NEAR_METRES) ** 2;
  });
  appeal[start] = appeal[end] = Infinity;
  return [...descendingOrder(appeal).subarray(0, most)];
}

function countToward(table: Float64Array, stops: number[], goal: number, count: number): void {
  const reached = stops.indexOf(goal);
  if (reached < 0) return;
  for (let at = 1; at < reached; at++) table[stops[at - 1] * count + stops[at]]++;
  for (let at = reached + 2; at < stops.length; at++)
    table[stops[at] * count + stops[at - 1]] += REVERSE_SHARE;
}

export function countRoutes(
  positions: Position[],
  trajectories: Trajectory[],
  query: RouteQuery,
): RouteCounts {
  const pois = shortlist(positions, trajectories, query);
  const count = pois.length;
  const numbers = new Int32Array(positions.length).fill(-1);
  pois.forEach((poi, number) => (numbers[poi] = number));
  const [start, end] = [numbers[query.start], numbers[query.end]];
  const [visits, visitors, tours, between] = [1, 2, 3, 4].map(() => new Float64Array(count));
  const [metres, moves, approaches, returns, together] = [1, 2, 3, 4, 5].map(
    () => new Float64Array(count * count),
  );
  for (let from = 0; from < count; from++) {
    for (let to = 0; to < from; to++) {
      const way = metresBetween(positions[pois[from]], positions[pois[to]]);
      metres[from * count + to] = metres[to * count + from] = way;
    }
  }
  const users = pois.map(() => new Set<string>());
  for (const { user, stops: trajectory } of trajectories) {
    for (const stop of trajectory) {
      const poi = numbers[stop];
      if (poi < 0) continue;
      visits[poi]++;
      visitors[poi] = users[poi].add(user).size;
    }
    if (trajectory.length === 1) continue;
    const stops = trajectory.map((poi) => numbers[poi]).filter((poi) => poi >= 0);
    const ends = [stops.indexOf(start), stops.indexOf(end)];
    stops.forEach((poi, at) => {
      tours[poi]++;
      if (at > 0) moves[stops[at - 1] * count + poi]++;

      for (const other of stops) if (other !== poi) together[poi * count + other] += 2 / stops.length;
    });
    countToward(approaches, stops, end, count);
    countToward(returns, stops.toReversed(), start, count);
    const [first, last] = [Math.min(...ends), Math.max(...ends)];
    if (first >= 0)
      for (let at = first + 1; at < last; at++) between[stops[at]] += (last - first - 1) ** -0.5;
  }
  const tables = { visits, visitors, tours, moves, approaches, returns, together, between };
  return { start, end, length: query.length, count, pois, metres, ...tables };
}

/** As if time ran backward, for the query and for every trajectory. */
export function backward(counts: RouteCounts): RouteCounts {
  const { start, end, count, moves, approaches, returns } = counts;
  const reversed = moves.map((_, at) => moves[(at % count) * count + Math.floor(at / count)]);
  return { ...counts, start: end, end: start, moves: reversed, approaches: returns, returns: approaches };
}

/** The POIs that may lie between the ends. */
export const candidates = ({ pois, start, end }: RouteCounts): number[] =>
  [...pois.keys()].filter((poi) => poi !== start && poi !== end);
