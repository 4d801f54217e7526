// The ranker: a POI is visited in proportion to exp(weights · features), fitted by Newton's method.
import { Matrix, solve } from 'ml-matrix';

/** One hidden case: `features` has a row for each candidate POI, and `visited` each one's weight as an answer. */
export interface Lesson {
  features: Float32Array;
  visited: Float32Array;
}

const MOST_ROUNDS = 12;

/** `prior` is where the weights stay without lessons, and `firmness` how many lessons' worth holds them there. */
export function fitRanker(lessons: Lesson[], prior: number[], firmness: number): number[] {
  const width = prior.length;
  let weights = prior;
  const expected = new Float64Array(width);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const slope = weights.map((weight, i) => firmness * (prior[i] - weight));
    const curvature = Matrix.eye(width, width, firmness).to2DArray();
    for (const { features, visited } of lessons) {
      const odds = new Float64Array(visited.length);
      let [total, answers] = [0, 0];
      for (let row = 0; row < odds.length; row++) {
        let score = 0;
        for (let i = 0; i < width; i++) score += weights[i] * features[row * width + i];
        total += odds[row] = Math.exp(score);
        answers += visited[row];
      }
      expected.fill(0);
      for (let row = 0; row < odds.length; row++)
        for (let i = 0; i < width; i++) expected[i] += (odds[row] / total) * features[row * width + i];
      for (let row = 0; row < odds.length; row++) {
        for (let i = 0; i < width; i++) {
          const gap = features[row * width + i] - expected[i];
          slope[i] += visited[row] * gap;
          const weighted = (answers * odds[row] * gap) / total;
          for (let j = 0; j < width; j++)
            curvature[i][j] += weighted * (features[row * width + j] - expected[j]);
        }
      }
    }
    const step = solve(curvature, Matrix.columnVector(slope)).to1DArray();
    const length = Math.hypot(...step);
    weights = weights.map((weight, i) => weight + step[i] / Math.max(1, length));
    if (length < 1e-2) break;
  }
  return weights;
}
