// The scenic graph and CrowdRank (CrowdTravel, Eq. 5–7). Edges weigh W_p(i, j) = visual cosine × text cosine, and
//   R_i = Σ_j W_p(i, j) · W_a(i) / c_i · R_j,   Σ R_i = 1,
// where W_a is the level of photo i's author and c_i its number of edges. R is the principal eigenvector.
import type { Params } from '../../../shared/parameters/index.ts';
import { sum } from '../math/lists.ts';

export interface Edge {
  one: number;
  other: number;
  weight: number;
}

/** Links the most alike `share` of all pairs. Pairs that tie at the cut are all linked; unlike ones never are. */
export function scenicGraph(
  count: number,
  weightOf: (one: number, other: number) => number,
  share: number,
): Edge[] {
  const pairs: Edge[] = [];
  for (let one = 0; one < count; one++)
    for (let other = 0; other < one; other++) pairs.push({ one, other, weight: weightOf(one, other) });
  const cut = Float64Array.from(pairs, ({ weight }) => weight)
    .sort()
    .at(-Math.ceil(share * pairs.length))!;
  return pairs.filter(({ weight }) => weight >= cut && weight > 0);
}

const MOST_ROUNDS = 2000;
const SETTLED = 1e-12;

/** Each photo's representativeness. Without edges, all are equal. */
export function crowdRank(edges: Edge[], levels: number[], divideBy: Params['divideBy']): Float64Array {
  const count = levels.length;
  const links = new Int32Array(count);
  for (const { one, other } of edges) {
    links[one]++;
    links[other]++;
  }
  const [receives, gives] = [Float64Array.from(levels), new Float64Array(count).fill(1)];
  links.forEach((own, photo) => ((divideBy === 'receiver' ? receives : gives)[photo] /= own || 1));

  const ranks = new Float64Array(count).fill(1 / count);
  const next = new Float64Array(count);
  for (let round = 0, change = 1; round < MOST_ROUNDS && change > SETTLED; round++) {
    next.fill(0);
    for (const { one, other, weight } of edges) {
      next[one] += weight * receives[one] * gives[other] * ranks[other];
      next[other] += weight * receives[other] * gives[one] * ranks[one];
    }
    const total = sum(next);
    if (total === 0) break;
    change = 0;
    // The printed iteration swings for ever on a pair or a star. Half a step has the same fixed point, and settles.
    for (let photo = 0; photo < count; photo++) {
      const step = (next[photo] / total - ranks[photo]) / 2;
      ranks[photo] += step;
      change += Math.abs(step);
    }
  }
  return ranks;
}
