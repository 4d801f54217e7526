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

/** target = a · M · source + b · target, where row r of M is 1 in the columns of list r. */
export function multiply(
  start: usize,
  items: usize,
  source: usize,
  target: usize,
  rows: usize,
  factors: usize,
): void {
  const zero = f32x4.splat(0);
  let q0 = zero,
    q1 = zero,
    q2 = zero,
    q3 = zero;
  let item = items;
  for (const end = target + (rows << 6); target < end; target += 64) {
    let s0 = zero,
      s1 = zero,
      s2 = zero,
      s3 = zero;
    start += 4;
    for (const last = items + (load<usize>(start) << 2); item < last; item += 4) {
      const row = source + (load<usize>(item) << 6);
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
  v128.store(factors, q0, 128);
  v128.store(factors, q1, 144);
  v128.store(factors, q2, 160);
  v128.store(factors, q3, 176);
}

/** target = a · source + b · target. */
export function combine(source: usize, target: usize, rows: usize, factors: usize): void {
  memory.fill(factors + 128, 0, 64);
  for (const end = target + (rows << 6); target < end; target += 64, source += 64) {
    for (let at: usize = 0; at < 64; at += 16) {
      const value = inline.always(updated(v128.load(source + at), target + at, factors + at));
      v128.store(factors + at, f32x4.relaxed_madd(value, value, v128.load(factors + at, 128)), 128);
    }
  }
}
