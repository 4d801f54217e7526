// Parts of P = (XᵀX + λI)⁻¹ for the binary user × POI matrix X, from products with X alone.
// Memory grows with the visits. Time grows with the visits, and with the root of XᵀX's largest eigenvalue over λ.
import type { Checkpoint } from '../../checkpoint.ts';
import { Heap, type Matrix } from '../../math/heap.ts';
import { descendingOrder, groupByLabel, indices, listAt, selectLists, type Lists } from '../../math/lists.ts';
import {
  cityOfPois,
  derived,
  visitorCounts,
  visitorCountsIn,
  type TrainingData,
  derivedByCity,
} from '../training.ts';
import kernel from './blocks.wasm.ts';
import { visitorsOf } from './visitors.ts';

/** The vectors in a block. Each has its own arithmetic and its own end, so none affects another. */
export const LANES = 16;
/** A solution's residual, as a share of the right-hand side's length. */
const RESIDUAL = 1e-4;
/** The gap between the bounds on an entry of the diagonal, as a share of the entry. */
const GAP = 1e-4;

type ByLane = (lane: number) => number;

/** Blocks of vectors over users or over POIs. Each sum gives its results' squared lengths. */
class Blocks {
  readonly #heap = new Heap<'multiply' | 'combine'>(kernel);
  readonly #factors = this.#heap.matrix(3, LANES);
  readonly #x: number[];
  readonly #xTransposed: number[];
  readonly users: [Matrix, Matrix, Matrix];
  readonly pois: Matrix;
  /** Each user's row and each POI's. */
  readonly #userRows: Int32Array;
  readonly #poiRows: Int32Array;

  constructor(data: TrainingData) {
    // Rows of one city share the cache, and rows of one length let the processor foresee where each ends.
    const [cities, visitors] = [cityOfPois(data), visitorCounts(data)];
    const pois = indices(cities.length).sort((a, b) => cities[a] - cities[b] || visitors[a] - visitors[b]);
    const users = descendingOrder(data.homes);
    [this.#userRows, this.#poiRows] = [users, pois].map((order) => groupByLabel(order, order.length).items);
    const place = ({ start, items }: Lists, rows: Int32Array): number[] =>
      [start, items.map((item) => rows[item])].map((each) => this.#heap.integers(each));
    this.#x = place(selectLists(data.visits, users), this.#poiRows);
    this.#xTransposed = place(selectLists(visitorsOf(data), pois), this.#userRows);
    const overUsers = (): Matrix => this.#heap.matrix(users.length, LANES);
    this.users = [overUsers(), overUsers(), overUsers()];
    this.pois = this.#heap.matrix(pois.length, LANES);
  }

  /** Each vector becomes 1 for its list's users or POIs, and 0 elsewhere. */
  set(block: Matrix, lists: Iterable<number>[]): void {
    const values = this.#heap.values(block).fill(0);
    const rows = block === this.pois ? this.#poiRows : this.#userRows;
    lists.forEach((list, lane) => {
      for (const item of list) values[rows[item] * LANES + lane] = 1;
    });
  }

  /** A copy of the first vectors over POIs, each as a function of the POI. */
  overPois(count: number): ((poi: number) => number)[] {
    const [values, rows] = [this.#heap.values(this.pois).slice(), this.#poiRows];
    return Array.from({ length: count }, (_, lane) => (poi) => values[rows[poi] * LANES + lane]);
  }

  /** target = a · X · source + b · target, with Xᵀ where the source is over users. */
  multiply(a: ByLane, source: Matrix, b: ByLane, target: Matrix): Float32Array {
    const matrix = source === this.pois ? this.#x : this.#xTransposed;
    return this.#run('multiply', a, b, [...matrix, source.at, target.at, target.rows]);
  }

  /** target = a · source + b · target. */
  combine(a: ByLane, source: Matrix, b: ByLane, target: Matrix): Float32Array {
    return this.#run('combine', a, b, [source.at, target.at, target.rows]);
  }

  #run(name: 'multiply' | 'combine', a: ByLane, b: ByLane, operands: number[]): Float32Array {
    const factors = this.#heap.values(this.#factors);
    for (let lane = 0; lane < LANES; lane++) [factors[lane], factors[LANES + lane]] = [a(lane), b(lane)];
    this.#heap.kernels[name](...operands, this.#factors.at);
    return factors.slice(2 * LANES);
  }
}

const blocksOf = derived((data) => new Blocks(data));
const [zero, one] = [(): number => 0, (): number => 1];

/** P times up to `LANES` binary vectors t. Pt = (t − Xᵀw) / λ, where conjugate gradients solve (XXᵀ + λI)w = Xt. */
export function inverseTimes(
  data: TrainingData,
  lambda: number,
  vectors: Int32Array[],
): ((poi: number) => number)[] {
  const blocks = blocksOf(data);
  const { pois } = blocks;
  const [solution, residual, direction] = blocks.users;
  blocks.set(pois, vectors);
  blocks.set(solution, []);
  const sizes = blocks.multiply(one, pois, zero, residual);
  const isOpen = (square: number, lane: number): boolean => square > RESIDUAL ** 2 * sizes[lane];
  let [residuals, directions] = [sizes, blocks.combine(one, residual, zero, direction)];
  while (residuals.some(isOpen)) {
    const before = residuals;
    const images = blocks.multiply(one, direction, zero, pois);
    const steps = before.map((square, lane) =>
      isOpen(square, lane) ? square / (images[lane] + lambda * directions[lane]) : 0,
    );
    blocks.combine((lane) => steps[lane], direction, one, solution);
    blocks.combine((lane) => -lambda * steps[lane], direction, one, residual);
    residuals = blocks.multiply((lane) => -steps[lane], pois, one, residual);
    directions = blocks.combine(
      one,
      residual,
      (lane) => steps[lane] && residuals[lane] / before[lane],
      direction,
    );
  }
  blocks.set(pois, vectors);
  blocks.multiply(
    () => -1 / lambda,
    solution,
    () => 1 / lambda,
    pois,
  );
  return blocks.overPois(vectors.length);
}

/**
 * P's entry for one POI is 1 / (λ + c₁ / (1 + c₂ / (λ + c₃ / …))), where the c are the squares of the Golub-Kahan
 * coefficients of X from that POI. Successive convergents lie on either side of it (Golub and Meurant, Matrices,
 * Moments and Quadrature, 2010). NaN if there are too few coefficients for them to meet. By Lentz's recurrence.
 */
function continuedFraction(coefficients: Float32Array[], lane: number, lambda: number): number {
  let [value, above, below] = [lambda, lambda, 0];
  for (let step = 0; step < coefficients.length; step++) {
    const term = step % 2 === 0 ? 1 : lambda;
    above = term + coefficients[step][lane] / above;
    below = 1 / (term + coefficients[step][lane] * below);
    value *= above * below;
    if (Math.abs(above * below - 1) < GAP) return 1 / value;
  }
  return NaN;
}

/** The coefficients from each of up to `LANES` POIs, until there are `enough`. */
function coefficientsOf(
  data: TrainingData,
  pois: number[],
  enough: (coefficients: Float32Array[]) => boolean,
): Float32Array[] {
  const blocks = blocksOf(data);
  let [latest, earlier] = [blocks.users[0], blocks.pois];
  const visitors = pois.map((poi) => listAt(visitorsOf(data), poi));
  blocks.set(latest, visitors);
  blocks.set(
    earlier,
    pois.map((poi) => [poi]),
  );
  const coefficients: Float32Array[] = [
    Float32Array.from({ length: LANES }, (_, lane) => visitors[lane]?.length ?? 0),
  ];
  while (!enough(coefficients)) {
    // A vector's squared length is its coefficient, and these factors scale it to 1.
    const [last, before] = [coefficients.at(-1)!, coefficients.at(-2)];
    const a: ByLane = (lane) => last[lane] && 1 / Math.sqrt(last[lane]);
    const b: ByLane = (lane) => last[lane] && -Math.sqrt(last[lane] / (before?.[lane] ?? 1));
    coefficients.push(blocks.multiply(a, latest, b, earlier));
    [latest, earlier] = [earlier, latest];
  }
  return coefficients;
}

/** A city's POIs in blocks. Those with like numbers of visitors need like numbers of coefficients, which serve any λ. */
const fractionsOf = derivedByCity((data, city) => {
  const first = data.cityStart[city];
  const order = descendingOrder(visitorCountsIn(data, city));
  return Array.from({ length: Math.ceil(order.length / LANES) }, (_, block) => ({
    pois: Array.from(order.subarray(block * LANES, (block + 1) * LANES), (poi) => first + poi),
    coefficients: [] as Float32Array[],
  }));
});

/** P's diagonal over one city's POIs. */
export function inverseDiagonal(
  data: TrainingData,
  lambda: number,
  city: number,
  checkpoint: Checkpoint,
): Float64Array {
  const first = data.cityStart[city];
  const diagonal = new Float64Array(data.cityStart[city + 1] - first);
  fractionsOf(data, city).forEach((block, done, all) => {
    checkpoint(done / all.length);
    const settle = (coefficients: Float32Array[]): boolean =>
      block.pois.every(
        (poi, lane) => (diagonal[poi - first] ||= continuedFraction(coefficients, lane, lambda)),
      );
    if (!settle(block.coefficients)) block.coefficients = coefficientsOf(data, block.pois, settle);
  });
  return diagonal;
}
