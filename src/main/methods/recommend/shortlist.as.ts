// Finds the few users, or POIs, with the highest keys. Keys are i32 or f64, and are padded to a multiple of 16 with the lowest.
export * from '../math/_matmul.as';

function larger<T>(a: v128, b: v128): v128 {
  return isFloat<T>() ? f64x2.pmax(a, b) : i32x4.max_s(a, b);
}

/** Deals the keys into `groups` groups, a multiple of 16, and writes each one's highest as an f64. */
function groupMaxima<T>(keys: usize, count: usize, groups: usize, maxima: usize): void {
  const end = keys + count * sizeof<T>();
  const stride = groups * sizeof<T>();
  for (let first = keys; first < keys + stride; first += 64) {
    // Starting below all keys, a maximum never takes up a NaN.
    let m0 = isFloat<T>() ? f64x2.splat(-Infinity) : i32x4.splat(i32.MIN_VALUE);
    let m1 = m0,
      m2 = m0,
      m3 = m0;
    for (let at = first; at < end; at += stride) {
      m0 = inline.always(larger<T>(m0, v128.load(at)));
      m1 = inline.always(larger<T>(m1, v128.load(at, 16)));
      m2 = inline.always(larger<T>(m2, v128.load(at, 32)));
      m3 = inline.always(larger<T>(m3, v128.load(at, 48)));
    }
    maxima = storeWide<T>(storeWide<T>(storeWide<T>(storeWide<T>(maxima, m0), m1), m2), m3);
  }
}

function storeWide<T>(at: usize, values: v128): usize {
  v128.store(at, isFloat<T>() ? values : f64x2.convert_low_i32x4_s(values));
  if (isFloat<T>()) return at + 16;
  v128.store(at, f64x2.convert_low_i32x4_s(i32x4.shuffle(values, values, 2, 3, 2, 3)), 16);
  return at + 32;
}

/** The `rank`-th highest of some f64 values, which it overwrites. Each pass keeps one side of a pivot, with no branch. */
export function highest(values: usize, count: usize, rank: usize): f64 {
  while (true) {
    const end = values + (count << 3);
    const pivot = load<f64>(values + ((count >> 1) << 3));
    let above: usize = 0;
    let reached: usize = 0;
    for (let at = values; at < end; at += 8) {
      above += usize(load<f64>(at) > pivot);
      reached += usize(load<f64>(at) >= pivot);
    }
    if (above < rank && rank <= reached) return pivot;
    const sign: f64 = rank <= above ? 1 : -1;
    if (rank > above) rank -= reached;
    let kept = values;
    for (let at = values; at < end; at += 8) {
      const value = load<f64>(at);
      store<f64>(kept, value);
      kept += usize(sign * value > sign * pivot) << 3;
    }
    count = (kept - values) >> 3;
  }
}

/** A key that at least `depth` users reach, and few more. `scratch` holds `count` f64. */
function floorOf<T>(keys: usize, count: usize, depth: usize, scratch: usize): f64 {
  const groups = min<usize>(count, (2 * depth + 15) & ~15);
  groupMaxima<T>(keys, count, groups, scratch);
  return highest(scratch, groups, depth);
}

export function integerFloor(keys: usize, count: usize, depth: usize, scratch: usize): f64 {
  return floorOf<i32>(keys, count, depth, scratch);
}

export function doubleFloor(keys: usize, count: usize, depth: usize, scratch: usize): f64 {
  return floorOf<f64>(keys, count, depth, scratch);
}

/** Writes the users whose keys are `least` or more, rising, and gives their number. */
export function reaching(keys: usize, count: u32, least: i32, users: usize): usize {
  const below = i32x4.splat(least);
  let next = users;
  for (let user: u32 = 0; user < count; user += 16, keys += 64) {
    const low = i16x8.narrow_i32x4_s(
      i32x4.lt_s(v128.load(keys), below),
      i32x4.lt_s(v128.load(keys, 16), below),
    );
    const high = i16x8.narrow_i32x4_s(
      i32x4.lt_s(v128.load(keys, 32), below),
      i32x4.lt_s(v128.load(keys, 48), below),
    );
    for (
      let bits = i8x16.bitmask(i8x16.narrow_i16x8_s(low, high)) ^ 0xffff;
      bits;
      bits &= bits - 1, next += 4
    )
      store<u32>(next, user + ctz(bits));
  }
  return (next - users) >> 2;
}

/** Keys this close differ only by rounding. */
const ROUNDING: f64 = 4e-15;
/** Keys farther apart than this never tie. */
const APART: f64 = 1e-9;

/** Every second bit stands for one of eight f64 keys, and is set if that is above the bar. */
function bitsAbove(keys: usize, least: f64): i32 {
  const bar = f64x2.splat(least);
  const low = i16x8.narrow_i32x4_s(f64x2.gt(v128.load(keys), bar), f64x2.gt(v128.load(keys, 16), bar));
  const high = i16x8.narrow_i32x4_s(f64x2.gt(v128.load(keys, 32), bar), f64x2.gt(v128.load(keys, 48), bar));
  return i8x16.bitmask(i8x16.narrow_i16x8_s(low, high)) & 0x5555;
}

/**
 * Writes, rising, users among whom are the `depth` with the highest keys, and gives their number.
 * Of the many who may tie for the last places, only the first can get one.
 */
export function leading(keys: usize, count: u32, depth: u32, scratch: usize, users: usize): usize {
  const floor = floorOf<f64>(keys, count, depth, scratch);
  let least = floor - APART;
  let reached: u32 = 0;
  let next = users;
  for (let user: u32 = 0; user < count; user += 8, keys += 64) {
    for (let bits = inline.always(bitsAbove(keys, least)); bits; bits &= bits - 1, next += 4) {
      store<u32>(next, user + (ctz(bits) >> 1));
      reached += u32(load<f64>(keys + (ctz(bits) << 2)) >= floor - ROUNDING);
    }
    if (reached >= depth) least = floor + ROUNDING;
  }
  return (next - users) >> 2;
}

/** Writes, rising, the places of the keys above `least`. It stops once it has found more than `most`. */
export function above(keys: usize, count: u32, least: f64, found: usize, most: u32): usize {
  let next = found;
  for (let at: u32 = 0; at < count && next <= found + (most << 2); at += 8, keys += 64) {
    for (let bits = inline.always(bitsAbove(keys, least)); bits; bits &= bits - 1, next += 4)
      store<u32>(next, at + (ctz(bits) >> 1));
  }
  return (next - found) >> 2;
}

/** Keys in the order of `mix(own ^ code)`, as in math/random.ts. */
export function mixedKeys(own: i32, codes: usize, count: usize, keys: usize): void {
  for (let at: usize = 0; at < count << 2; at += 16) {
    let bits = v128.xor(i32x4.splat(own), v128.load(codes + at));
    bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 16)), i32x4.splat(0x85ebca6b));
    bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 13)), i32x4.splat(0xc2b2ae35));
    v128.store(keys + at, i32x4.shr_u(v128.xor(bits, i32x4.shr_u(bits, 16)), 1));
  }
}

/**
 * The dot products of four queries with every user, in bytes from 0 to 127, into four rows of keys.
 * `queries` holds four coordinates of each query in turn, and `users` four of each of eight users; `quads` times.
 */
export function byteProducts(queries: usize, users: usize, quads: usize, count: usize, keys: usize): void {
  const row = count << 2;
  const last = queries + (quads << 4);
  for (const end = keys + row; keys < end; keys += 32) {
    let a0 = i32x4.splat(0);
    let a1 = a0,
      b0 = a0,
      b1 = a0,
      c0 = a0,
      c1 = a0,
      d0 = a0,
      d1 = a0;
    let quad = queries;
    do {
      const low = v128.load(users),
        high = v128.load(users, 16);
      let query = v128.load32_splat(quad);
      a0 = i32x4.relaxed_dot_i8x16_i7x16_add_s(query, low, a0);
      a1 = i32x4.relaxed_dot_i8x16_i7x16_add_s(query, high, a1);
      query = v128.load32_splat(quad, 4);
      b0 = i32x4.relaxed_dot_i8x16_i7x16_add_s(query, low, b0);
      b1 = i32x4.relaxed_dot_i8x16_i7x16_add_s(query, high, b1);
      query = v128.load32_splat(quad, 8);
      c0 = i32x4.relaxed_dot_i8x16_i7x16_add_s(query, low, c0);
      c1 = i32x4.relaxed_dot_i8x16_i7x16_add_s(query, high, c1);
      query = v128.load32_splat(quad, 12);
      d0 = i32x4.relaxed_dot_i8x16_i7x16_add_s(query, low, d0);
      d1 = i32x4.relaxed_dot_i8x16_i7x16_add_s(query, high, d1);
      users += 32;
      quad += 16;
    } while (quad < last);
    v128.store(keys, a0);
    v128.store(keys, a1, 16);
    v128.store(keys + row, b0);
    v128.store(keys + row, b1, 16);
    v128.store(keys + 2 * row, c0);
    v128.store(keys + 2 * row, c1, 16);
    v128.store(keys + 3 * row, d0);
    v128.store(keys + 3 * row, d1, 16);
  }
}

/** The dot products of `own` with the rows of the listed users. A row is `bytes` of f64, a multiple of 32. */
export function exactProducts(
  own: usize,
  rows: usize,
  bytes: usize,
  users: usize,
  count: usize,
  products: usize,
): void {
  for (const end = users + (count << 2); users < end; users += 4, products += 8) {
    const row = rows + load<usize>(users) * bytes;
    let even = f64x2.splat(0);
    let odd = even;
    for (let at: usize = 0; at < bytes; at += 32) {
      even = f64x2.relaxed_madd(v128.load(own + at), v128.load(row + at), even);
      odd = f64x2.relaxed_madd(v128.load(own + at, 16), v128.load(row + at, 16), odd);
    }
    even = f64x2.add(even, odd);
    store<f64>(products, f64x2.extract_lane(even, 0) + f64x2.extract_lane(even, 1));
  }
}
