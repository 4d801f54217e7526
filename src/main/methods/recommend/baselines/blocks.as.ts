// Sums on blocks of 16 vectors side by side. A block's row is 16 floats, one from each vector: a cache line.
// `factors` is three such rows: a, b, and then each resulting vector's squared length, which the kernels write.
export * from '../../math/_matmul.as';

function updated(sum: v128, target: usize, factors: usize): v128 {
  const value = f32x4.relaxed_madd(
    sum,
    v128.load(factors),
    f32x4.mul(v128.load(target), v128.load(factors, 64)),
  );
  v128.store(target, value);
  return value;
}

function storeSquares(factors: usize, q0: v128, q1: v128, q2: v128, q3: v128): void {
  v128.store(factors, q0, 128);
  v128.store(factors, q1, 144);
  v128.store(factors, q2, 160);
  v128.store(factors, q3, 176);
}

/**
 * target = a · M · source + b · target in `count` runs of rows, each its first and its end.
 * Row r of M is 1 in the columns of list r.
 * `start` and `items` hold offsets in bytes: into `items`, and into `source`.
 */
export function multiply(
  start: usize,
  items: usize,
  source: usize,
  block: usize,
  runs: usize,
  count: usize,
  factors: usize,
): void {
  const zero = f32x4.splat(0);
  let q0 = zero,
    q1 = zero,
    q2 = zero,
    q3 = zero;
  for (const runsEnd = runs + (count << 3); runs < runsEnd; runs += 8) {
    let range = start + (load<usize>(runs) << 2);
    let item = items + load<usize>(range);
    const end = block + (load<usize>(runs, 4) << 6);
    for (let target = block + (load<usize>(runs) << 6); target < end; target += 64) {
      let s0 = zero,
        s1 = zero,
        s2 = zero,
        s3 = zero;
      range += 4;
      for (const last = items + load<usize>(range); item < last; item += 4) {
        const row = source + load<usize>(item);
        s0 = f32x4.add(s0, v128.load(row));
        s1 = f32x4.add(s1, v128.load(row, 16));
        s2 = f32x4.add(s2, v128.load(row, 32));
        s3 = f32x4.add(s3, v128.load(row, 48));
      }
      s0 = inline.always(updated(s0, target, factors));
      s1 = inline.always(updated(s1, target + 16, factors + 16));
      s2 = inline.always(updated(s2, target + 32, factors + 32));
      s3 = inline.always(updated(s3, target + 48, factors + 48));
      q0 = f32x4.relaxed_madd(s0, s0, q0);
      q1 = f32x4.relaxed_madd(s1, s1, q1);
      q2 = f32x4.relaxed_madd(s2, s2, q2);
      q3 = f32x4.relaxed_madd(s3, s3, q3);
    }
  }
  storeSquares(factors, q0, q1, q2, q3);
}

/** target = a · source + b · target. */
export function combine(source: usize, target: usize, rows: usize, factors: usize): void {
  const zero = f32x4.splat(0);
  let q0 = zero,
    q1 = zero,
    q2 = zero,
    q3 = zero;
  for (const end = target + (rows << 6); target < end; target += 64, source += 64) {
    const s0 = inline.always(updated(v128.load(source), target, factors));
    const s1 = inline.always(updated(v128.load(source, 16), target + 16, factors + 16));
    const s2 = inline.always(updated(v128.load(source, 32), target + 32, factors + 32));
    const s3 = inline.always(updated(v128.load(source, 48), target + 48, factors + 48));
    q0 = f32x4.relaxed_madd(s0, s0, q0);
    q1 = f32x4.relaxed_madd(s1, s1, q1);
    q2 = f32x4.relaxed_madd(s2, s2, q2);
    q3 = f32x4.relaxed_madd(s3, s3, q3);
  }
  storeSquares(factors, q0, q1, q2, q3);
}
