// Row-major matrices in the memory of a WebAssembly kernel, allocated as a stack.

export interface Matrix {
  /** Its address, in bytes. */
  at: number;
  rows: number;
  columns: number;
}

type Kernels<Name extends string> = Record<Name, (...values: number[]) => number>;

/** The nearest width that a product's columns may have. */
export const padded = (columns: number): number => Math.ceil(columns / 8) * 8;

export function rowsOf(matrix: Matrix, first: number, rows: number): Matrix {
  return { at: matrix.at + first * matrix.columns * 4, rows, columns: matrix.columns };
}

const PAGE_BYTES = 2 ** 16;

export class Heap<Name extends string = never> {
  readonly kernels: Kernels<Name | 'multiplyAdd' | 'transpose' | 'firstFree'>;
  readonly #memory: WebAssembly.Memory;
  #top: number;
  /** Views of all memory, which last until the next allocation. */
  bytes = new Uint8Array();
  words = new Int32Array();
  doubles = new Float64Array();

  /** The module exports all of `_matmul.as.ts`. */
  constructor(module: WebAssembly.Module) {
    const { exports } = new WebAssembly.Instance(module);
    this.kernels = exports as typeof this.kernels;
    this.#memory = exports.memory as WebAssembly.Memory;
    this.#top = this.kernels.firstFree();
  }

  /** Zeros, unless values are given. */
  matrix(rows: number, columns: number, values?: ArrayLike<number>): Matrix {
    const matrix = { at: Math.ceil(this.#top / 64) * 64, rows, columns };
    this.#top = matrix.at + rows * columns * 4;
    const missing = this.#top - this.#memory.buffer.byteLength;
    if (missing > 0) this.#memory.grow(Math.ceil(missing / PAGE_BYTES) + 16);
    const { buffer } = this.#memory;
    if (this.bytes.buffer !== buffer)
      [this.bytes, this.words, this.doubles] = [
        new Uint8Array(buffer),
        new Int32Array(buffer),
        new Float64Array(buffer),
      ];
    this.values(matrix)
      .fill(0, values?.length)
      .set(values ?? []);
    return matrix;
  }

  /** Whole numbers for a kernel to read. Returns their address. */
  integers(values: ArrayLike<number>): number {
    const { at } = this.matrix(1, values.length);
    this.words.set(values, at / 4);
    return at;
  }

  /** A view that lasts until the next allocation. */
  values({ at, rows, columns }: Matrix): Float32Array {
    return new Float32Array(this.#memory.buffer, at, rows * columns);
  }

  /** Frees whatever `work` allocates. */
  scoped<Result>(work: () => Result): Result {
    const top = this.#top;
    try {
      return work();
    } finally {
      this.#top = top;
    }
  }

  /** Adds a · b to `sum`. The columns of b are `padded`. */
  product(a: Matrix, b: Matrix, sum = this.matrix(a.rows, b.columns)): Matrix {
    this.kernels.multiplyAdd(a.at, a.columns, 1, b.at, sum.at, a.rows, a.columns, b.columns);
    return sum;
  }

  /** Adds aᵀ · b to `sum`. */
  transposedProduct(a: Matrix, b: Matrix, sum = this.matrix(a.columns, b.columns)): Matrix {
    this.kernels.multiplyAdd(a.at, 1, a.columns, b.at, sum.at, a.columns, a.rows, b.columns);
    return sum;
  }

  transposed(matrix: Matrix): Matrix {
    const turned = this.matrix(matrix.columns, matrix.rows);
    this.kernels.transpose(matrix.at, turned.at, matrix.rows, matrix.columns);
    return turned;
  }
}
