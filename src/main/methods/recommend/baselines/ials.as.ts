// Half a round of alternating least squares, by conjugate gradients (Takács, Pilászy and Tikk, RecSys 2011).
import { dot } from './_factors.as';

export * from '../../math/_matmul.as';

const MOST_BYTES = 1024;
const RESIDUAL = memory.data(MOST_BYTES, 64);
const DIRECTION = memory.data(MOST_BYTES, 64);
const IMAGE = memory.data(MOST_BYTES, 64);
/** The addresses and weights of the rows that `addRows` adds. */
const ROWS = memory.data(MOST_BYTES, 64);
const WEIGHTS = memory.data(MOST_BYTES, 64);
const GRAM_ROWS = memory.data(MOST_BYTES, 64);

/** target = a · source + b · target. */
function combine(a: f32, source: usize, b: f32, target: usize, width: usize): void {
  for (let at: usize = 0; at < width; at += 16) {
    const kept = f32x4.mul(f32x4.splat(b), v128.load(target + at));
    v128.store(target + at, f32x4.relaxed_madd(f32x4.splat(a), v128.load(source + at), kept));
  }
}

/** Adds `bytes / 4` weighted rows to IMAGE. Two rows at a time keep eight sums in flight, so their number is even. */
function addRows(rows: usize, weights: usize, bytes: usize, width: usize): void {
  for (let at: usize = 0; at < width; at += 64) {
    let s0 = v128.load(IMAGE + at),
      s1 = v128.load(IMAGE + at, 16),
      s2 = v128.load(IMAGE + at, 32),
      s3 = v128.load(IMAGE + at, 48);
    let t0 = f32x4.splat(0);
    let t1 = t0,
      t2 = t0,
      t3 = t0;
    for (let i: usize = 0; i < bytes; i += 8) {
      let row = load<usize>(rows + i) + at;
      let weight = v128.load32_splat(weights + i);
      s0 = f32x4.relaxed_madd(weight, v128.load(row), s0);
      s1 = f32x4.relaxed_madd(weight, v128.load(row, 16), s1);
      s2 = f32x4.relaxed_madd(weight, v128.load(row, 32), s2);
      s3 = f32x4.relaxed_madd(weight, v128.load(row, 48), s3);
      row = load<usize>(rows + i, 4) + at;
      weight = v128.load32_splat(weights + i, 4);
      t0 = f32x4.relaxed_madd(weight, v128.load(row), t0);
      t1 = f32x4.relaxed_madd(weight, v128.load(row, 16), t1);
      t2 = f32x4.relaxed_madd(weight, v128.load(row, 32), t2);
      t3 = f32x4.relaxed_madd(weight, v128.load(row, 48), t3);
    }
    v128.store(IMAGE + at, f32x4.add(s0, t0));
    v128.store(IMAGE + at, f32x4.add(s1, t1), 16);
    v128.store(IMAGE + at, f32x4.add(s2, t2), 32);
    v128.store(IMAGE + at, f32x4.add(s3, t3), 48);
  }
}

/** IMAGE = gram · x + Σ (α · yᵀx − offset) y, over the rows y of `fixed` in the list from `item` up to `last`. */
function apply(
  x: usize,
  fixed: usize,
  item: usize,
  last: usize,
  alpha: f32,
  offset: f32,
  width: usize,
): void {
  for (let at: usize = 0; at < width; at += 16) v128.store(IMAGE + at, f32x4.splat(0));
  addRows(GRAM_ROWS, x, width, width);
  while (item < last) {
    const bytes = min<usize>(last - item, 256);
    for (let i: usize = 0; i < bytes; i += 4) {
      const row = fixed + load<usize>(item + i) * width;
      store<usize>(ROWS + i, row);
      store<f32>(WEIGHTS + i, alpha * inline.always(dot(row, x, width)) - offset);
    }
    store<usize>(ROWS + bytes, fixed);
    store<f32>(WEIGHTS + bytes, 0);
    addRows(ROWS, WEIGHTS, bytes, width);
    item += bytes;
  }
}

/** Moves each of `count` rows of `solved` toward its least squares. `gram` is fixedᵀ · fixed + λI. */
export function improve(
  start: usize,
  items: usize,
  solved: usize,
  count: usize,
  fixed: usize,
  gram: usize,
  width: usize,
  alpha: f32,
  steps: i32,
): void {
  for (let at: usize = 0; at < width; at += 4) store<usize>(GRAM_ROWS + at, gram + (at >> 2) * width);
  for (let row: usize = 0; row < count; row++) {
    const x = solved + row * width;
    const item = items + (load<usize>(start + (row << 2)) << 2);
    const last = items + (load<usize>(start + (row << 2), 4) << 2);
    if (item === last) {
      memory.fill(x, 0, width);
      continue;
    }
    apply(x, fixed, item, last, alpha, 1 + alpha, width);
    for (let at: usize = 0; at < width; at += 16) {
      const residual = f32x4.neg(v128.load(IMAGE + at));
      v128.store(RESIDUAL + at, residual);
      v128.store(DIRECTION + at, residual);
    }
    let square = dot(RESIDUAL, RESIDUAL, width);
    const least = max<f32>(1e-20, 1e-10 * square);
    for (let step = 1; step <= steps && square > least; step++) {
      apply(DIRECTION, fixed, item, last, alpha, 0, width);
      const length = square / dot(DIRECTION, IMAGE, width);
      combine(length, DIRECTION, 1, x, width);
      if (step === steps) break;
      combine(-length, IMAGE, 1, RESIDUAL, width);
      const before = square;
      square = dot(RESIDUAL, RESIDUAL, width);
      combine(1, RESIDUAL, square / before, DIRECTION, width);
    }
  }
}
