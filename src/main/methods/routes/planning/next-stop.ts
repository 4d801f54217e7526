// Where a walker goes next, given where they are, where they must end and how many stops are left:
// a conditional logit over the POIs. Its features are counts from the city itself, so its weights carry
// from one city to another.
import { dot } from '../../math/vectors.ts';
import { backward, NEAR_METRES, REVERSE_SHARE, type RouteCounts } from './route-counts.ts';

/**
 * In the order of `featuresOf`. bench/fit/next-stop.ts fits them on Budapest, Delhi, Perth and Vienna,
 * none of which is among the cities that results are reported on.
 */
export const NEXT_STOP_WEIGHTS = {
  forward: [
    0.247, 0.34, 0.165, 0.32, -0.903, 0.021, -0.085, 0.816, -0.312, 0.022, -0.443, 0.354, -0.498, 1.154,
    -0.206, 0.876, -0.44, -0.256,
  ],
  backward: [
    0.178, 0.247, 0.247, 0.351, -0.787, -0.102, -0.208, 0.883, -0.298, -0.005, -0.324, 0.342, -0.196, 0.799,
    -0.267, 1.264, -0.733, -0.378,
  ],
};

/** Counts are smoothed with this many steps of a gravity model: popularity over distance to this power. */
const PRIOR_STEPS = 30;
const DISTANCE_DECAY = 1.5;

/** Each row of `counts` as shares, drawn toward the gravity model where the row is thin. */
function smoothedShares(
  { count, tours }: RouteCounts,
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
function bridges({ count, start, end, length }: RouteCounts, steps: Float64Array): Float64Array[] {
  const chances = [new Float64Array(count).map((_, from) => steps[from * count + end])];
  while (chances.length < length - 2) {
    const onward = chances.at(-1)!.with(start, 0).with(end, 0);
    chances.push(onward.map((_, from) => dot(onward, steps.subarray(from * count))));
  }
  return chances;
}

/** What speaks for going from `here` to `next`, with `left` more stops to come before the end. */
export interface NextStopCues {
  step(here: number, next: number): number[];
  /** These count for more as the end draws near: they are divided by `left + 1`. */
  pull(here: number, next: number): number[];
  arrival(next: number, left: number): number[];
}

export function nextStopCues(counts: RouteCounts): NextStopCues {
  const { count, start, end, metres, moves, approaches, visits, visitors, tours, between } = counts;
  const distance = metres.map((way) => Math.log(way + NEAR_METRES));
  const nearness = distance.map((far, at) => (at % (count + 1) ? Math.exp(-DISTANCE_DECAY * far) : 0));
  const bothWays = backward(counts).moves.map((back, at) => moves[at] + REVERSE_SHARE * back);
  const steps = smoothedShares(counts, nearness, bothWays);
  const company = smoothedShares(counts, nearness, counts.together);
  const bridge = bridges(counts, steps).map((chances) => chances.map(Math.log));
  const popularity = tours.map(Math.log1p);
  const [traffic, fame] = [visits.map(Math.log1p), visitors.map(Math.log1p)];
  const onTheWay = between.map((n) => Math.log(n + 0.5));
  const withEnd = company.slice(end * count, (end + 1) * count).map(Math.log);
  return {
    step(here, next) {
      const step = here * count + next;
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
      ];
    },
    pull(here, next) {
      const there = metres[here * count + next];
      const onward = metres[next * count + end];
      // The cosine of the angle at `next`: -1 straight on, 1 for turning back.
      const turn = (there ** 2 + onward ** 2 - metres[here * count + end] ** 2) / (2 * there * onward + 1000);
      return [
        popularity[next],
        withEnd[next],
        distance[next * count + end],
        Math.log(there + onward + NEAR_METRES),
        turn,
      ];
    },
    arrival: (next, left) => [
      bridge[left][next],
      left ? 0 : bridge[0][next],
      left ? 0 : distance[next * count + end],
    ],
  };
}

export const featuresOf = (cues: NextStopCues, here: number, next: number, left: number): number[] => [
  ...cues.step(here, next),
  ...cues.pull(here, next).map((value) => value / (left + 1)),
  ...cues.arrival(next, left),
];

export type NextStopOdds = (here: number, left: number) => Float64Array;

/** exp(weights · features) for each POI that may come next, else 0. Each kind of cue is weighed only once. */
export function nextStopOdds(counts: RouteCounts, weights: number[]): NextStopOdds {
  const { count, start, end } = counts;
  const cues = nextStopCues(counts);
  const forArrival = [...weights];
  const [forStep, forPull] = [cues.step, cues.pull].map((cue) =>
    forArrival.splice(0, cue(start, end).length),
  );
  const [steps, pulls, arrivals, known]: Float64Array[][] = [[], [], [], []];
  function row(value: (next: number) => number): Float64Array {
    const values = new Float64Array(count);
    for (let next = 0; next < count; next++) values[next] = value(next);
    return values;
  }
  function oddsFrom(here: number, left: number): Float64Array {
    const step = (steps[here] ??= row((next) => dot(forStep, cues.step(here, next))));
    const pull = (pulls[here] ??= row((next) => dot(forPull, cues.pull(here, next))));
    const arrival = (arrivals[left] ??= row((next) => dot(forArrival, cues.arrival(next, left))));
    const odds = new Float64Array(count);
    for (let next = 0; next < count; next++)
      odds[next] = Math.exp(step[next] + pull[next] / (left + 1) + arrival[next]);
    odds[start] = odds[end] = odds[here] = 0;
    return odds;
  }
  return (here, left) => (known[left * count + here] ??= oddsFrom(here, left));
}
