export { firstFree } from './_matmul.as';

function squaredDistance(a: i32, b: i32, bytes: i32): f32 {
  let even = f32x4.splat(0);
  let odd = even;
  let at = 0;
  for (; at + 32 <= bytes; at += 32) {
    const low = f32x4.sub(v128.load(a + at), v128.load(b + at));
    const high = f32x4.sub(v128.load(a + at, 16), v128.load(b + at, 16));
    even = f32x4.relaxed_madd(low, low, even);
    odd = f32x4.relaxed_madd(high, high, odd);
  }
  let sums = f32x4.add(even, odd);
  sums = f32x4.add(sums, f32x4.shuffle(sums, sums, 2, 3, 0, 1));
  let total = f32x4.extract_lane(sums, 0) + f32x4.extract_lane(sums, 1);
  for (; at < bytes; at += 4) {
    const gap = load<f32>(a + at) - load<f32>(b + at);
    total += gap * gap;
  }
  return total;
}

export function distanceBetween(a: i32, b: i32, width: i32): f32 {
  return squaredDistance(a, b, 4 * width);
}

/** Which of `count` rows is nearest to `row`; the first on a tie. */
export function nearestRow(row: i32, rows: i32, count: i32, width: i32): i32 {
  let best = 0;
  let least: f32 = Infinity;
  for (let index = 0; index < count; index++) {
    const distance = inline.always(squaredDistance(row, rows + 4 * index * width, 4 * width));
    best = select(index, best, distance < least);
    least = select(distance, least, distance < least);
  }
  return best;
}
