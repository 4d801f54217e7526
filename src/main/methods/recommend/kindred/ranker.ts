// The ranker: a logistic regression of "was it visited?" on a POI's features, with an intercept for each lesson,
// so that only differences between one case's POIs count. It is fitted by Newton's method.
import { Matrix, solve } from 'ml-matrix';
import { dotProducts } from '../../math/dot-products.ts';
import type { Feature } from './signals/signal.ts';

/** One hidden case: some POIs' features, and 1 for each that was visited. It has both kinds. */
export interface Lesson {
  features: Feature[];
  visited: Uint8Array;
  weight: number;
}

/** The weights are held to their prior as firmly as this many lessons would hold them. */
const PRIOR_LESSONS = 50;
const MOST_ROUNDS = 10;
/** It stops when a step would gain less log-likelihood than this. */
const LEAST_GAIN = 1;
/** The curvature is summed in blocks of this many POIs. */
const BLOCK = 2048;

/** Each POI's chance, with the intercept at which as many visits are expected as were made. */
function chancesOf({ features, visited }: Lesson, weights: number[]): Float64Array {
  const odds = new Float64Array(visited.length);
  features.forEach((feature, at) => {
    const weight = weights[at];
    if (feature) for (let poi = 0; poi < odds.length; poi++) odds[poi] += weight * feature[poi];
  });
  let [best, visits, total] = [-Infinity, 0, 0];
  for (let poi = 0; poi < odds.length; poi++) best = Math.max(best, odds[poi]);
  for (let poi = 0; poi < odds.length; poi++) {
    total += odds[poi] = Math.exp(Math.max(odds[poi] - best, -30));
    visits += visited[poi];
  }
  // The expected visits are concave in the scale, so Newton's method climbs to it from below.
  let scale = visits / total;
  for (let missing = Infinity; missing > 1e-3;) {
    let slope = 0;
    missing = visits;
    for (let poi = 0; poi < odds.length; poi++) {
      const against = 1 / (1 + scale * odds[poi]);
      missing -= 1 - against;
      slope += odds[poi] * against * against;
    }
    scale += missing / slope;
  }
  for (let poi = 0; poi < odds.length; poi++) odds[poi] = 1 - 1 / (1 + scale * odds[poi]);
  return odds;
}

/** The log-likelihood's gradient, and its negated second derivatives by row. */
function derivatives(lessons: Lesson[], weights: number[]): { slope: number[]; curvature: number[] } {
  const width = weights.length;
  const slope = new Array<number>(width).fill(0);
  const curvature = new Array<number>(width * width).fill(0);
  const block = new Float32Array(width * BLOCK);
  let filled = 0;
  const flush = (): void => {
    dotProducts(block, block, BLOCK).forEach((product, at) => (curvature[at] += product));
    block.fill(0);
    filled = 0;
  };
  const [variances, roots, errors] = [0, 1, 2].map(() => new Float64Array(BLOCK));
  for (const lesson of lessons) {
    const { features, visited, weight } = lesson;
    const count = visited.length;
    if (filled + count > BLOCK) flush();
    const chances = chancesOf(lesson, weights);
    let spread = Number.MIN_VALUE;
    for (let poi = 0; poi < count; poi++) {
      spread += variances[poi] = weight * chances[poi] * (1 - chances[poi]);
      roots[poi] = Math.sqrt(variances[poi]);
      errors[poi] = weight * (visited[poi] - chances[poi]);
    }
    for (let at = 0; at < width; at++) {
      const feature = features[at];
      if (!feature) continue;
      let centre = 0;
      let rise = 0;
      for (let poi = 0; poi < count; poi++) centre += variances[poi] * feature[poi];
      centre /= spread;
      for (let poi = 0, row = at * BLOCK + filled; poi < count; poi++) {
        rise += errors[poi] * (feature[poi] - centre);
        block[row + poi] = roots[poi] * (feature[poi] - centre);
      }
      slope[at] += rise;
    }
    filled += count;
  }
  flush();
  return { slope, curvature };
}

/** Without lessons, and for a feature that never varies, the weights stay at `prior`. */
export function fitRanker(lessons: Lesson[], prior: number[], checkpoint: () => void): number[] {
  const width = prior.length;
  let weights = prior;
  let firmness: number[] | undefined;
  for (let round = 0; round < MOST_ROUNDS && lessons.length > 0; round++) {
    checkpoint();
    const { slope, curvature } = derivatives(lessons, weights);
    const holds = (firmness ??= prior.map(
      (_, at) => 1 + (PRIOR_LESSONS * curvature[at * width + at]) / lessons.length,
    ));
    const pull = slope.map((rise, at) => rise - holds[at] * (weights[at] - prior[at]));
    const system = Matrix.from1DArray(width, width, curvature).add(Matrix.diag(holds));
    const step = solve(system, Matrix.columnVector(pull)).to1DArray();
    const gain = step.reduce((total, each, at) => total + (each * pull[at]) / 2, 0);
    // Far from the optimum a full step can overshoot.
    const share = 1 / Math.max(1, Math.sqrt((2 * gain) / lessons.length));
    weights = weights.map((weight, at) => weight + share * step[at]);
    if (gain < LEAST_GAIN) break;
  }
  return weights;
}
