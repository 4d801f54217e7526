// The ranker: each of a case's visits goes to a POI in proportion to exp(weights · features). It is fitted by
// Newton's method. `math/logit.ts` fits the same model to a few options of one choice; here lessons are columns.
import { Matrix, solve } from 'ml-matrix';
import { dotProducts } from '../../math/dot-products.ts';
import { sum } from '../../math/lists.ts';

/** One hidden case: some POIs' features, and 1 for each that was visited. */
export interface Lesson {
  /** `undefined` stands for zeros. */
  features: (number[] | undefined)[];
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

/** Each POI's share of the visits. */
function sharesOf({ features, visited }: Lesson, weights: number[]): Float64Array {
  const shares = new Float64Array(visited.length);
  features.forEach((feature, at) => {
    const weight = weights[at];
    if (feature) for (let poi = 0; poi < shares.length; poi++) shares[poi] += weight * feature[poi];
  });
  let [best, total] = [-Infinity, 0];
  for (let poi = 0; poi < shares.length; poi++) best = Math.max(best, shares[poi]);
  for (let poi = 0; poi < shares.length; poi++) total += shares[poi] = Math.exp(shares[poi] - best);
  for (let poi = 0; poi < shares.length; poi++) shares[poi] /= total;
  return shares;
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
  const roots = new Float64Array(BLOCK);
  for (const lesson of lessons) {
    const { features, visited, weight } = lesson;
    const count = visited.length;
    if (filled + count > BLOCK) flush();
    const shares = sharesOf(lesson, weights);
    const visits = weight * sum(visited);
    for (let poi = 0; poi < count; poi++) roots[poi] = Math.sqrt(visits * shares[poi]);
    for (let at = 0; at < width; at++) {
      const feature = features[at];
      if (!feature) continue;
      let expected = 0;
      let rise = 0;
      for (let poi = 0; poi < count; poi++) expected += shares[poi] * feature[poi];
      for (let poi = 0, row = at * BLOCK + filled; poi < count; poi++) {
        rise += visited[poi] * (feature[poi] - expected);
        block[row + poi] = roots[poi] * (feature[poi] - expected);
      }
      slope[at] += weight * rise;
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
