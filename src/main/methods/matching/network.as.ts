// The networks' vector work. Addresses are in bytes; counts are of numbers, in multiples of four.
export * from '../math/_matmul.as';
export * from './_lstm.as';

/** Row i of `to` becomes row `chosen[i]` of `from`. */
export function gatherRows(from: usize, chosen: usize, to: usize, rows: usize, columns: usize): void {
  const width = columns << 2;
  for (let row: usize = 0; row < rows; row++, to += width) {
    const source = from + load<usize>(chosen + (row << 2)) * width;
    for (let at: usize = 0; at < width; at += 16) v128.store(to + at, v128.load(source + at));
  }
}

/** Row i of `from` is added to row `chosen[i]` of `to`. */
export function scatterRows(from: usize, chosen: usize, to: usize, rows: usize, columns: usize): void {
  const width = columns << 2;
  for (let row: usize = 0; row < rows; row++, from += width) {
    const target = to + load<usize>(chosen + (row << 2)) * width;
    for (let at: usize = 0; at < width; at += 16)
      v128.store(target + at, f32x4.add(v128.load(target + at), v128.load(from + at)));
  }
}

/** Zeroes values at `floor` or below, and a random share of the rest. `slopes` get each one's factor. */
export function thin(values: usize, slopes: usize, count: usize, floor: f32, share: f32, seed: i32): void {
  const factor = f32x4.splat(1 / (1 - share));
  const threshold = i32x4.splat(<i32>(share * 0x1000000));
  let counter = i32x4.add(i32x4.splat(seed), i32x4(0, 1, 2, 3));
  for (let at: usize = 0; at < count << 2; at += 16) {
    let bits = i32x4.mul(v128.xor(counter, i32x4.shr_u(counter, 16)), i32x4.splat(0x85ebca6b));
    bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 13)), i32x4.splat(0xc2b2ae35));
    counter = i32x4.add(counter, i32x4.splat(4));
    const value = v128.load(values + at);
    const kept = v128.and(i32x4.ge_s(i32x4.shr_u(bits, 8), threshold), f32x4.gt(value, f32x4.splat(floor)));
    const slope = v128.and(kept, factor);
    v128.store(slopes + at, slope);
    v128.store(values + at, f32x4.mul(value, slope));
  }
}

export function multiplyBy(values: usize, factors: usize, count: usize): void {
  for (let at: usize = 0; at < count << 2; at += 16)
    v128.store(values + at, f32x4.mul(v128.load(values + at), v128.load(factors + at)));
}

/** One step of Adam, which also clears the gradient. `rate` includes the correction of the moments' bias. */
export function adam(
  values: usize,
  gradients: usize,
  means: usize,
  squares: usize,
  count: usize,
  rate: f32,
): void {
  // Idle moments would decay into subnormal numbers, which some processors take a hundred cycles over.
  const trace = f32x4.splat(1e-24);
  for (let at: usize = 0; at < count << 2; at += 16) {
    const gradient = v128.load(gradients + at);
    const square = f32x4.relaxed_madd(gradient, gradient, trace);
    let first = v128.load(means + at);
    let second = v128.load(squares + at);
    first = f32x4.relaxed_madd(f32x4.sub(f32x4.add(gradient, trace), first), f32x4.splat(0.1), first);
    second = f32x4.relaxed_madd(f32x4.sub(square, second), f32x4.splat(0.001), second);
    const step = f32x4.div(first, f32x4.add(f32x4.sqrt(second), f32x4.splat(1e-8)));
    v128.store(values + at, f32x4.relaxed_nmadd(step, f32x4.splat(rate), v128.load(values + at)));
    v128.store(means + at, first);
    v128.store(squares + at, second);
    v128.store(gradients + at, f32x4.splat(0));
  }
}
