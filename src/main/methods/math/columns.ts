// Columns of numbers in a vector kernel's memory. They are lent, not allocated, so work on many of them is cheap.
import kernel from './columns.wasm.ts';
import { Heap } from './heap.ts';

/** It is good until its scope ends, or `startColumns` is called again. */
export type Column = Float64Array & { readonly isColumn: true };

const MOST_COLUMNS = 32;

let heap: Heap<'addScaled' | 'dot' | 'ratio'>;
let columns: Column[] = [];
let lent = 0;
/** A column's size, padded for the kernel. */
let bytes = 0;

/** Takes back all columns. Those lent from now on have so many rows. */
export function startColumns(rows: number): void {
  lent = 0;
  if (columns[0]?.length === rows) return;
  heap ??= new Heap(kernel);
  bytes = 16 * Math.ceil(rows / 2);
  const first = heap.scoped(() => heap.matrix(MOST_COLUMNS, bytes / 4).at);
  columns = Array.from(
    { length: MOST_COLUMNS },
    (_, at) => new Float64Array(heap.bytes.buffer, first + at * bytes, rows) as Column,
  );
}

/** Takes back the columns that `work` borrows. */
export function scopedColumns<Result>(work: () => Result): Result {
  const before = lent;
  const result = work();
  lent = before;
  return result;
}

export const zeros = (): Column => columns[lent++].fill(0);

export function copied(values: Float64Array): Column {
  columns[lent].set(values);
  return columns[lent++];
}

/** Row i is row `rows[i]` of `values`. */
export function gathered(values: Float64Array, rows: Int32Array): Column {
  const column = columns[lent++];
  for (let i = 0; i < rows.length; i++) column[i] = values[rows[i]];
  return column;
}

/** Adds `factor · values + shift` to `sums`, and returns those. */
export function addScaled(sums: Column, values: Column, factor: number, shift = 0): Column {
  heap.kernels.addScaled(sums.byteOffset, values.byteOffset, bytes, factor, shift);
  return sums;
}

export const dotColumns = (a: Column, b: Column): number =>
  heap.kernels.dot(a.byteOffset, b.byteOffset, a.length);

type Above = [ofA: number, ofB: number, constant: number];
type Below = [ofB: number, constant: number];

const dividing =
  (takesLog: 0 | 1) =>
  (a: Column, b: Column, above: Above, below: Below): Column => {
    const out = columns[lent++];
    heap.kernels.ratio(
      out.byteOffset,
      a.byteOffset,
      b.byteOffset,
      bytes,
      above[0],
      above[1],
      above[2],
      below[0],
      below[1],
      takesLog,
    );
    return out;
  };

/** Each row's weighted sum of a, b and 1, over its weighted sum of b and 1. */
export const ratio = dividing(0);
/** The logarithm of that. Both sums must be positive. */
export const logRatio = dividing(1);

/** log(1 + value) */
export const log1p = (values: Column): Column => logRatio(values, values, [1, 0, 1], [0, 1]);
