// Blocks of vectors over users or over POIs, and their products with the binary user × POI matrix X.
import { Heap, type Matrix } from '../../math/heap.ts';
import { descendingOrder, groupByLabel, indices, selectLists, type Lists } from '../../math/lists.ts';
import { cityOfPois, derived, visitorCounts, type TrainingData } from '../training.ts';
import kernel from './blocks.wasm.ts';
import { visitorsOf } from '../city-cases.ts';

/** The vectors in a block. Each has its own arithmetic and its own end, so none affects another. */
export const LANES = 16;

export type ByLane = (lane: number) => number;

/** Each sum gives its results' squared lengths. */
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
  /** Room for the runs of rows that a product is wanted in. */
  readonly #runs: Matrix;
  readonly #isChosen: Uint8Array;

  constructor(data: TrainingData) {
    // Rows of one city share the cache, and rows of one length let the processor foresee where each ends.
    const [cities, visitors] = [cityOfPois(data), visitorCounts(data)];
    const pois = indices(cities.length).sort((a, b) => cities[a] - cities[b] || visitors[a] - visitors[b]);
    const users = descendingOrder(data.homes);
    [this.#userRows, this.#poiRows] = [users, pois].map((order) => groupByLabel(order, order.length).items);
    const place = ({ start, items }: Lists, rows: Int32Array): number[] =>
      [start.map((at) => 4 * at), items.map((item) => 4 * LANES * rows[item])].map((each) =>
        this.#heap.integers(each),
      );
    this.#x = place(selectLists(data.visits, users), this.#poiRows);
    this.#xTransposed = place(selectLists(visitorsOf(data), pois), this.#userRows);
    const overUsers = (): Matrix => this.#heap.matrix(users.length, LANES);
    this.users = [overUsers(), overUsers(), overUsers()];
    this.pois = this.#heap.matrix(pois.length, LANES);
    this.#runs = this.#heap.matrix(pois.length + 2, 1);
    this.#isChosen = new Uint8Array(pois.length + 1);
  }

  /** Each vector counts how often its user or POI is in its lane's lists. */
  set(block: Matrix, lanes: Int32Array[][]): void {
    const values = this.#heap.values(block).fill(0);
    const rows = block === this.pois ? this.#poiRows : this.#userRows;
    lanes.forEach((lists, lane) => {
      for (const list of lists) for (let i = 0; i < list.length; i++) values[rows[list[i]] * LANES + lane]++;
    });
  }

  /** A copy of some POIs' rows. */
  rowsAt(pois: Int32Array): Float32Array {
    const [values, rows] = [this.#heap.values(this.pois), this.#poiRows];
    const found = new Float32Array(pois.length * LANES);
    for (let i = 0; i < pois.length; i++)
      for (let lane = 0, row = rows[pois[i]] * LANES; lane < LANES; lane++)
        found[i * LANES + lane] = values[row + lane];
    return found;
  }

  /** target = a · X · source + b · target, with Xᵀ where the source is over users: then, if given, only at `pois`. */
  multiply(a: ByLane, source: Matrix, b: ByLane, target: Matrix, pois?: Int32Array[]): Float32Array {
    const matrix = source === this.pois ? this.#x : this.#xTransposed;
    if (!pois) this.#heap.words.set([0, target.rows], this.#runs.at >>> 2);
    const runCount = pois ? this.#listRuns(pois) : 1;
    return this.#run('multiply', a, b, [...matrix, source.at, target.at, this.#runs.at, runCount]);
  }

  /** target = a · source + b · target. */
  combine(a: ByLane, source: Matrix, b: ByLane, target: Matrix): Float32Array {
    return this.#run('combine', a, b, [source.at, target.at, target.rows]);
  }

  /** Writes the runs that the POIs' rows make, and gives their number. */
  #listRuns(lists: Int32Array[]): number {
    const [isChosen, rows, { words }] = [this.#isChosen.fill(0), this.#poiRows, this.#heap];
    for (const pois of lists) for (let i = 0; i < pois.length; i++) isChosen[rows[pois[i]]] = 1;
    const first = this.#runs.at >>> 2;
    let count = 0;
    for (let row = 0, wasChosen = 0; row < isChosen.length; wasChosen = isChosen[row++]) {
      words[first + count] = row;
      count += isChosen[row] ^ wasChosen;
    }
    return count / 2;
  }

  #run(name: 'multiply' | 'combine', a: ByLane, b: ByLane, operands: number[]): Float32Array {
    const factors = this.#heap.values(this.#factors);
    for (let lane = 0; lane < LANES; lane++) [factors[lane], factors[LANES + lane]] = [a(lane), b(lane)];
    this.#heap.kernels[name](...operands, this.#factors.at);
    return factors.slice(2 * LANES);
  }
}

export const blocksOf = derived((data) => new Blocks(data));
