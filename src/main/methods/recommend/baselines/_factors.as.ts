// Sums on vectors of factors. A vector's `width` is in bytes, and a multiple of 64.

export function total(sums: v128): f32 {
  const halves = f32x4.add(sums, f32x4.shuffle(sums, sums, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

export function dot(a: usize, b: usize, width: usize): f32 {
  let even = f32x4.splat(0);
  let odd = even;
  const end = a + width;
  do {
    even = f32x4.relaxed_madd(v128.load(a), v128.load(b), even);
    odd = f32x4.relaxed_madd(v128.load(a, 16), v128.load(b, 16), odd);
    even = f32x4.relaxed_madd(v128.load(a, 32), v128.load(b, 32), even);
    odd = f32x4.relaxed_madd(v128.load(a, 48), v128.load(b, 48), odd);
    a += 64;
    b += 64;
  } while (a < end);
  return inline.always(total(f32x4.add(even, odd)));
}
