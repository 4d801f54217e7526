// Where a walker goes next, given where they are, where they must end and how many stops are left:
// a conditional logit over the POIs. Its features are counts from the city itself, so its weights carry
// from one city to another.
import { backward, NEAR_METRES, REVERSE_SHARE, type Footfall } from './footfall.ts';

/**
 * In the order of the features below. bench/fit/next-stop.ts fits them on Budapest, Delhi, Perth and Vienna,
 * none of which is among the cities that results are reported on.
 */
export const NEXT_STOP_WEIGHTS = {
  forward: [
    0.247, 0.34, 0.165, 0.32, -0.903, 0.021, -0.085, 0.816, -0.312, 0.022, 0.876, -0.443, 0.354, -0.498,
    1.154, -0.206, -0.44, -0.256,
  ],
  backward: [
    0.178, 0.247, 0.247, 0.351, -0.787, -0.102, -0.208, 0.883, -0.298, -0.005, 1.264, -0.324, 0.342, -0.196,
    0.799, -0.267, -0.733, -0.378,
  ],
};

/** Counts are smoothed with this many steps of a gravity model: popularity over distance to this power. */
const PRIOR_STEPS = 30;
const DISTANCE_DECAY = 1.5;

/** Each row of `counts` as shares, drawn toward the gravity model where the row is thin. */
function smoothedShares(
  { count, tours }: Footfall,
  nearness: Float64Array,
  counts: Float64Array,
): Float64Array {
  const shares = new Float64Array(count * count);
  for (let row = 0; row < shares.length; row += count) {
    let [pull, total] = [0, PRIOR_STEPS];
    for (let to = 0; to < count; to++) {
      pull += shares[row + to] = (tours[to] + 1) * nearness[row + to];
      total += counts[row + to];
    }
    for (let at = row; at < row + count; at++)
      shares[at] = (counts[at] + (PRIOR_STEPS * shares[at]) / pull) / total;
  }
  return shares;
}

/** For each number of stops left, each POI's chance of reaching the end by way of exactly that many. */
function bridges({ count, start, end, length }: Footfall, steps: Float64Array): Float64Array[] {
  const chances = [new Float64Array(count).map((_, from) => steps[from * count + end])];
  while (chances.length < length - 2) {
    const onward = chances.at(-1)!.with(start, 0).with(end, 0);
    chances.push(
      onward.map((_, from) => {
        let chance = 0;
        for (let to = 0; to < count; to++) chance += steps[from * count + to] * onward[to];
        return chance;
      }),
    );
  }
  return chances;
}

/** Gives the features of going from `here` to `next`, with `left` more stops to come before the end. */
export function nextStopFeatures(footfall: Footfall): (here: number, next: number, left: number) => number[] {
  const { count, start, end, metres, moves, approaches, visits, visitors, tours, between } = footfall;
  const distance = metres.map((way) => Math.log(way + NEAR_METRES));
  const nearness = distance.map((far, at) => (at % (count + 1) ? Math.exp(-DISTANCE_DECAY * far) : 0));
  const bothWays = backward(footfall).moves.map((back, at) => moves[at] + REVERSE_SHARE * back);
  const steps = smoothedShares(footfall, nearness, bothWays);
  const company = smoothedShares(footfall, nearness, footfall.together);
  const bridge = bridges(footfall, steps).map((chances) => chances.map(Math.log));
  const popularity = tours.map(Math.log1p);
  const [traffic, fame] = [visits.map(Math.log1p), visitors.map(Math.log1p)];
  const onTheWay = between.map((n) => Math.log(n + 0.5));
  const withEnd = company.slice(end * count, (end + 1) * count).map(Math.log);
  return (here, next, left) => {
    const [step, home] = [here * count + next, next * count + end];
    // The end pulls harder as it draws near.
    const pull = 1 / (left + 1);
    const [there, onward, straight] = [metres[step], metres[home], metres[here * count + end]];
    // The cosine of the angle at `next`: -1 straight on, 1 for turning back.
    const turn = (there ** 2 + onward ** 2 - straight ** 2) / (2 * there * onward + 1000);
    return [
      Math.log(steps[step]),
      Math.log1p(moves[step]),
      Math.log1p(approaches[step]),
      Math.log(company[step]),
      distance[step],
      here === start ? 0 : distance[start * count + next],
      traffic[next],
      fame[next],
      popularity[next],
      onTheWay[next],
      bridge[left][next],
      pull * popularity[next],
      pull * withEnd[next],
      pull * distance[home],
      pull * Math.log(there + onward + NEAR_METRES),
      pull * turn,
      left ? 0 : bridge[0][next],
      left ? 0 : distance[home],
    ];
  };
}
