// Arithmetic on whole columns of f64, two rows at a time. `bytes` is a column's size, a multiple of 16.
export * from './_matmul.as';

/** Adds `factor · values + shift` to `sums`. */
export function addScaled(sums: usize, values: usize, bytes: usize, factor: f64, shift: f64): void {
  const factors = f64x2.splat(factor);
  const shifts = f64x2.splat(shift);
  for (let at: usize = 0; at < bytes; at += 16) {
    const term = f64x2.add(f64x2.mul(v128.load(values + at), factors), shifts);
    v128.store(sums + at, f64x2.add(v128.load(sums + at), term));
  }
}

/** Takes a count of rows, not of bytes, since what pads a column may be anything. */
export function dot(a: usize, b: usize, rows: usize): f64 {
  let low = f64x2.splat(0);
  let high = low;
  let at: usize = 0;
  for (; at + 32 <= rows << 3; at += 32) {
    low = f64x2.add(low, f64x2.mul(v128.load(a + at), v128.load(b + at)));
    high = f64x2.add(high, f64x2.mul(v128.load(a + at, 16), v128.load(b + at, 16)));
  }
  low = f64x2.add(low, high);
  let total = f64x2.extract_lane(low, 0) + f64x2.extract_lane(low, 1);
  for (; at < rows << 3; at += 8) total += load<f64>(a + at) * load<f64>(b + at);
  return total;
}

/** Writes `(aAbove · a + bAbove · b + above) / (bBelow · b + below)`, or its logarithm. */
export function ratio(
  out: usize,
  a: usize,
  b: usize,
  bytes: usize,
  aAbove: f64,
  bAbove: f64,
  above: f64,
  bBelow: f64,
  below: f64,
  takesLog: bool,
): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    const second = v128.load(b + at);
    const top = f64x2.add(
      f64x2.mul(v128.load(a + at), f64x2.splat(aAbove)),
      inline.always(line(second, bAbove, above)),
    );
    const bottom = inline.always(line(second, bBelow, below));
    v128.store(out + at, takesLog ? inline.always(logRatio(top, bottom)) : f64x2.div(top, bottom));
  }
}

function line(values: v128, slope: f64, offset: f64): v128 {
  return f64x2.add(f64x2.mul(values, f64x2.splat(slope)), f64x2.splat(offset));
}

/**
 * For positive numbers, to within 2e-13. Their bits give a power k of 2 that brings the ratio within 1.5 times of 1.
 * Then the logarithm is k ln 2 + 2 artanh s, where s = (top − 2ᵏ bottom) / (top + 2ᵏ bottom) and |s| < 0.2.
 */
function logRatio(top: v128, bottom: v128): v128 {
  const gap = i64x2.add(i64x2.sub(top, bottom), i64x2.splat((<i64>1) << 51));
  const power = i32x4.shr_s(i32x4.shuffle(gap, gap, 1, 3, 1, 3), 20);
  const near = i64x2.add(bottom, v128.and(gap, i64x2.splat((<i64>-1) << 52)));
  const s = f64x2.div(f64x2.sub(top, near), f64x2.add(top, near));
  const s2 = f64x2.mul(s, s);
  const s4 = f64x2.mul(s2, s2);
  // In pairs of terms, so that few steps wait for each other.
  const early = f64x2.add(
    inline.always(line(s2, 2.0 / 3, 2)),
    f64x2.mul(s4, inline.always(line(s2, 2.0 / 7, 2.0 / 5))),
  );
  const late = f64x2.add(
    inline.always(line(s2, 2.0 / 11, 2.0 / 9)),
    f64x2.mul(s4, inline.always(line(s2, 2.0 / 15, 2.0 / 13))),
  );
  const series = f64x2.mul(s, f64x2.add(early, f64x2.mul(f64x2.mul(s4, s4), late)));
  return f64x2.add(series, f64x2.mul(f64x2.convert_low_i32x4_s(power), f64x2.splat(Math.LN2)));
}
