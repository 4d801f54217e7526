// Parts of P = (XᵀX + λI)⁻¹ for the binary user × POI matrix X, from products with X alone.
// Memory grows with the visits. Time grows with the visits, and with the root of XᵀX's largest eigenvalue over λ.
import type { Checkpoint } from '../../checkpoint.ts';
import { descendingOrder, indices, listAt, packLists, type Lists } from '../../math/lists.ts';
import { Numbering } from '../../math/numbering.ts';
import { derivedByCity, poiCountOf, visitorCountsIn, type TrainingData } from '../training.ts';
import { blocksOf, LANES, type ByLane } from './blocks.ts';
import { visitorsOf } from '../city-cases.ts';

/** A solution's residual, as a share of the right-hand side's length. */
const RESIDUAL = 1e-4;
/** The gap between the bounds on an entry of the diagonal, as a share of the entry. */
const GAP = 1e-4;

const [zero, one] = [(): number => 0, (): number => 1];

const listsAt = (lists: Lists, chosen: Int32Array): Int32Array[] =>
  Array.from(chosen, (at) => listAt(lists, at));

/**
 * P times up to `LANES` binary vectors t, as functions of the city's POIs and of the vectors' own.
 * Pt = (t − Xᵀw) / λ, where conjugate gradients solve (XXᵀ + λI)w = Xt.
 */
export function inverseTimes(
  data: TrainingData,
  lambda: number,
  city: number,
  vectors: Int32Array[],
): ((poi: number) => number)[] {
  const blocks = blocksOf(data);
  const { pois } = blocks;
  const [solution, residual, direction] = blocks.users;
  blocks.set(
    residual,
    vectors.map((vector) => listsAt(visitorsOf(data), vector)),
  );
  blocks.set(solution, []);
  const sizes = blocks.combine(one, residual, zero, direction);
  const isOpen = (square: number, lane: number): boolean => square > RESIDUAL ** 2 * sizes[lane];
  let [residuals, directions] = [sizes, sizes];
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
  const [first, count] = [data.cityStart[city], poiCountOf(data, city)];
  const own = new Numbering(packLists(vectors).items);
  const wanted = packLists([indices(count).map((poi) => first + poi), own.names]).items;
  blocks.set(
    pois,
    vectors.map((vector) => [vector]),
  );
  blocks.multiply(
    () => -1 / lambda,
    solution,
    () => 1 / lambda,
    pois,
    [wanted],
  );
  const rows = blocks.rowsAt(wanted);
  return vectors.map(
    (_, lane) => (poi) =>
      rows[(poi >= first && poi < first + count ? poi - first : count + own.get(poi)!) * LANES + lane],
  );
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
  blocks.set(
    latest,
    visitors.map((users) => [users]),
  );
  blocks.set(
    earlier,
    pois.map((poi) => [Int32Array.of(poi)]),
  );
  const coefficients: Float32Array[] = [
    Float32Array.from({ length: LANES }, (_, lane) => visitors[lane]?.length ?? 0),
  ];
  while (!enough(coefficients)) {
    // A vector's squared length is its coefficient, and these factors scale it to 1.
    const [last, before] = [coefficients.at(-1)!, coefficients.at(-2)];
    const a: ByLane = (lane) => last[lane] && 1 / Math.sqrt(last[lane]);
    const b: ByLane = (lane) => last[lane] && -Math.sqrt(last[lane] / (before?.[lane] ?? 1));
    // The first step reaches only the visitors' own POIs.
    const reached = before ? undefined : visitors.flatMap((users) => listsAt(data.visits, users));
    coefficients.push(blocks.multiply(a, latest, b, earlier, reached));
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
