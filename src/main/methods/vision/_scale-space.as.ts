// The Gaussian scale space and its extrema, eight pixels at a time. A plane is rows of i16 in 128ths of
// a grey level, `stride` bytes apart, and each row has room for at least 32 values past its width.

const MOST_WIDTH = 4096;
const MOST_RADIUS = 16;
const ROW_BYTES = (MOST_WIDTH + 96) * 2;
const LINE = <i32>memory.data(ROW_BYTES + 64, 64) + 64;
const TAPS = <i32>memory.data((MOST_RADIUS + 1) * 16, 16);
/** For each tap, the addresses of the values before and after. */
const SOURCES = <i32>memory.data((MOST_RADIUS + 1) * 8, 8);
/** The last three rows of each of the five differences of Gaussians. */
const DIFFERENCES = <i32>memory.data(15 * ROW_BYTES, 64);

/** Bilinear: pixel (x, y) lands on (2x, 2y). `from` is bytes, with no padding. */
export function enlarge(from: i32, width: i32, height: i32, to: i32, stride: i32): void {
  for (let y = 0; y < 2 * height - 1; y++) {
    const upper = from + (y >> 1) * width;
    const lower = from + ((y + 1) >> 1) * width;
    for (let x = 0; x < width; x += 8) {
      const here = i16x8.shl(i16x8.add(v128.load8x8_u(upper + x), v128.load8x8_u(lower + x)), 6);
      const next = i16x8.shl(i16x8.add(v128.load8x8_u(upper + x, 1), v128.load8x8_u(lower + x, 1)), 6);
      const between = i16x8.avgr_u(here, next);
      v128.store(to + y * stride + 4 * x, i16x8.shuffle(here, between, 0, 8, 1, 9, 2, 10, 3, 11));
      v128.store(to + y * stride + 4 * x, i16x8.shuffle(here, between, 4, 12, 5, 13, 6, 14, 7, 15), 16);
    }
  }
}

/** Every second pixel. The width and height are those of `to`. */
export function halve(from: i32, fromStride: i32, to: i32, stride: i32, width: i32, height: i32): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width * 2; x += 16) {
      const at = from + 2 * (y * fromStride + x);
      v128.store(
        to + y * stride + x,
        i16x8.shuffle(v128.load(at), v128.load(at, 16), 0, 2, 4, 6, 8, 10, 12, 14),
      );
    }
  }
}

/** Tap k weighs the mean of the k-th pair of `SOURCES`. */
function convolve(to: i32, width: i32, radius: i32): void {
  for (let x = 0; x < width * 2; x += 64) {
    let a = i16x8.splat(0),
      b = a,
      c = a,
      d = a;
    for (let k = 0; k <= radius; k++) {
      const before = load<i32>(k << 3, SOURCES) + x;
      const after = load<i32>(k << 3, SOURCES + 4) + x;
      const tap = v128.load(k << 4, TAPS);
      a = i16x8.add(a, i16x8.relaxed_q15mulr_s(i16x8.avgr_u(v128.load(before), v128.load(after)), tap));
      b = i16x8.add(
        b,
        i16x8.relaxed_q15mulr_s(i16x8.avgr_u(v128.load(before, 16), v128.load(after, 16)), tap),
      );
      c = i16x8.add(
        c,
        i16x8.relaxed_q15mulr_s(i16x8.avgr_u(v128.load(before, 32), v128.load(after, 32)), tap),
      );
      d = i16x8.add(
        d,
        i16x8.relaxed_q15mulr_s(i16x8.avgr_u(v128.load(before, 48), v128.load(after, 48)), tap),
      );
    }
    v128.store(to + x, a);
    v128.store(to + x, b, 16);
    v128.store(to + x, c, 32);
    v128.store(to + x, d, 48);
  }
}

export function gaussian(distance: f32, sigma: f32): f32 {
  return Mathf.exp((-0.5 * distance * distance) / (sigma * sigma));
}

/** In 32,768ths. The centre takes what is left, so that blurring keeps a flat grey as it is. */
function fillTaps(sigma: f32, radius: i32): void {
  let total: f32 = 0;
  for (let k = -radius; k <= radius; k++) total += gaussian(<f32>k, sigma);
  let left = 32768;
  for (let k = radius; k >= 0; k--) {
    const tap = k > 0 ? <i32>nearest((gaussian(<f32>k, sigma) / total) * 65536) : left;
    v128.store(TAPS + (k << 4), i16x8.splat(<i16>tap));
    left -= tap;
  }
}

/** Down, then across, one row at a time. Edge pixels repeat outwards. */
export function blur(from: i32, to: i32, stride: i32, width: i32, height: i32, sigma: f32): void {
  const radius = <i32>nearest(3.2 * sigma);
  fillTaps(sigma, radius);
  for (let y = 0; y < height; y++) {
    for (let k = 0; k <= radius; k++) {
      store<i32>(SOURCES + (k << 3), from + max(y - k, 0) * stride);
      store<i32>(SOURCES + (k << 3), from + min(y + k, height - 1) * stride, 4);
    }
    convolve(LINE, width, radius);
    const last = LINE + (width - 1) * 2;
    for (let k = 0; k <= radius; k++) {
      store<i16>(LINE - k * 2, load<i16>(LINE));
      store<i16>(last + k * 2, load<i16>(last));
      store<i32>(SOURCES + (k << 3), LINE - k * 2);
      store<i32>(SOURCES + (k << 3), LINE + k * 2, 4);
    }
    convolve(to + y * stride, width, radius);
  }
}

function highestOf3(at: i32, signs: v128): v128 {
  const pair = i16x8.max_s(v128.xor(v128.load(at), signs), v128.xor(v128.load(at, 2), signs));
  return i16x8.max_s(pair, v128.xor(v128.load(at, 4), signs));
}

/** Which of eight `sizes` no pixel of the 3 × 3 from `at` exceeds. Flipping the bits by `signs` turns minima into maxima. */
function outdo(sizes: v128, signs: v128, at: i32): v128 {
  const two = i16x8.max_s(
    inline.always(highestOf3(at, signs)),
    inline.always(highestOf3(at + ROW_BYTES, signs)),
  );
  return i16x8.ge_s(sizes, i16x8.max_s(two, inline.always(highestOf3(at + 2 * ROW_BYTES, signs))));
}

/**
 * Finds the extrema among 26 neighbours in the differences of six planes that lie end to end.
 * Writes x, y and layer (1 to 3) of at most `room` of them as f32, and gives their count.
 */
export function findExtrema(
  planes: i32,
  stride: i32,
  width: i32,
  height: i32,
  border: i32,
  threshold: i32,
  found: i32,
  room: i32,
): i32 {
  const planeBytes = stride * height;
  const faintest = i16x8.splat(<i16>threshold);
  let count = 0;
  for (let y = border - 1; y <= height - border; y++) {
    for (let layer = 0; layer < 5; layer++) {
      const from = planes + layer * planeBytes + y * stride;
      const to = DIFFERENCES + (3 * layer + (y % 3)) * ROW_BYTES;
      for (let x = 0; x < width * 2; x += 16)
        v128.store(to + x, i16x8.sub(v128.load(from + planeBytes + x), v128.load(from + x)));
    }
    for (let layer = 1; layer <= 3 && y > border; layer++) {
      const rows = DIFFERENCES + 3 * layer * ROW_BYTES;
      const middle = rows + ((y - 1) % 3) * ROW_BYTES;
      for (let x = border; x < width - border; x += 8) {
        const values = v128.load(middle + x * 2);
        const signs = i16x8.shr_s(values, 15);
        const sizes = v128.xor(values, signs);
        const corner = rows + (x - 1) * 2;
        let hits = v128.and(i16x8.gt_s(sizes, faintest), inline.always(outdo(sizes, signs, corner)));
        if (!v128.any_true(hits)) continue;
        hits = v128.and(hits, inline.always(outdo(sizes, signs, corner - 3 * ROW_BYTES)));
        hits = v128.and(hits, inline.always(outdo(sizes, signs, corner + 3 * ROW_BYTES)));
        for (let lanes = i16x8.bitmask(hits); lanes !== 0 && count < room; lanes &= lanes - 1) {
          if (x + ctz(lanes) >= width - border) break;
          store<f32>(found + count * 12, <f32>(x + ctz(lanes)));
          store<f32>(found + count * 12, <f32>(y - 1), 4);
          store<f32>(found + count++ * 12, <f32>layer, 8);
        }
      }
    }
  }
  return count;
}
