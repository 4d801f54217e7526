// The Gaussian scale space and its extrema. A plane is rows of f32, `stride` bytes apart, and each row
// has room for at least 16 values past its width.

const MOST_WIDTH = 4096;
const MOST_RADIUS = 16;
const ROW_BYTES = (MOST_WIDTH + 48) * 4;
const LINE = <i32>memory.data(ROW_BYTES + 128, 64) + MOST_RADIUS * 4;
const TAPS = <i32>memory.data((MOST_RADIUS + 1) * 16, 16);
/** For each tap, the addresses of the rows above and below. */
const SOURCES = <i32>memory.data((MOST_RADIUS + 1) * 8, 8);
/** The last three rows of each of the five differences of Gaussians. */
const DIFFERENCES = <i32>memory.data(15 * ROW_BYTES, 64);

/** Bilinear: pixel (x, y) lands on (2x, 2y). `from` has no padding. */
export function enlarge(from: i32, width: i32, height: i32, to: i32, stride: i32): void {
  const half = f32x4.splat(0.5);
  for (let y = 0; y < 2 * height - 1; y++) {
    const upper = from + (y >> 1) * width * 4;
    const lower = from + ((y + 1) >> 1) * width * 4;
    for (let x = 0; x < width * 4; x += 16) {
      const here = f32x4.mul(f32x4.add(v128.load(upper + x), v128.load(lower + x)), half);
      const next = f32x4.mul(f32x4.add(v128.load(upper + x, 4), v128.load(lower + x, 4)), half);
      const between = f32x4.mul(f32x4.add(here, next), half);
      v128.store(to + y * stride + 2 * x, f32x4.shuffle(here, between, 0, 4, 1, 5));
      v128.store(to + y * stride + 2 * x, f32x4.shuffle(here, between, 2, 6, 3, 7), 16);
    }
  }
}

/** Every second pixel. The width and height are those of `to`. */
export function halve(from: i32, fromStride: i32, to: i32, stride: i32, width: i32, height: i32): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width * 4; x += 16) {
      const at = from + 2 * (y * fromStride + x);
      v128.store(to + y * stride + x, f32x4.shuffle(v128.load(at), v128.load(at, 16), 0, 2, 4, 6));
    }
  }
}

/** Sixteen outputs at a time. Tap k weighs the values at the k-th pair of `SOURCES`. */
function convolve(to: i32, width: i32, radius: i32): void {
  for (let x = 0; x < width * 4; x += 64) {
    const centre = load<i32>(SOURCES) + x;
    let tap = v128.load(TAPS);
    let a = f32x4.mul(v128.load(centre), tap),
      b = f32x4.mul(v128.load(centre, 16), tap),
      c = f32x4.mul(v128.load(centre, 32), tap),
      d = f32x4.mul(v128.load(centre, 48), tap);
    for (let k = 1; k <= radius; k++) {
      const before = load<i32>(k << 3, SOURCES) + x;
      const after = load<i32>(k << 3, SOURCES + 4) + x;
      tap = v128.load(k << 4, TAPS);
      a = f32x4.relaxed_madd(f32x4.add(v128.load(before), v128.load(after)), tap, a);
      b = f32x4.relaxed_madd(f32x4.add(v128.load(before, 16), v128.load(after, 16)), tap, b);
      c = f32x4.relaxed_madd(f32x4.add(v128.load(before, 32), v128.load(after, 32)), tap, c);
      d = f32x4.relaxed_madd(f32x4.add(v128.load(before, 48), v128.load(after, 48)), tap, d);
    }
    v128.store(to + x, a);
    v128.store(to + x, b, 16);
    v128.store(to + x, c, 32);
    v128.store(to + x, d, 48);
  }
}

/** Down, then across, one row at a time. Edge pixels repeat outwards. */
export function blur(from: i32, to: i32, stride: i32, width: i32, height: i32, sigma: f32): void {
  const radius = <i32>nearest(3.2 * sigma);
  let total: f32 = 0;
  for (let k = -radius; k <= radius; k++) total += gaussian(<f32>k, sigma);
  for (let k = 0; k <= radius; k++) v128.store(TAPS + (k << 4), f32x4.splat(gaussian(<f32>k, sigma) / total));
  for (let y = 0; y < height; y++) {
    for (let k = 0; k <= radius; k++) {
      store<i32>(SOURCES + (k << 3), from + max(y - k, 0) * stride);
      store<i32>(SOURCES + (k << 3), from + min(y + k, height - 1) * stride, 4);
    }
    convolve(LINE, width, radius);
    const last = LINE + (width - 1) * 4;
    for (let k = 0; k <= radius; k++) {
      store<f32>(LINE - k * 4, load<f32>(LINE));
      store<f32>(last + k * 4, load<f32>(last));
      store<i32>(SOURCES + (k << 3), LINE - k * 4);
      store<i32>(SOURCES + (k << 3), LINE + k * 4, 4);
    }
    convolve(to + y * stride, width, radius);
  }
}

export function gaussian(distance: f32, sigma: f32): f32 {
  return Mathf.exp((-0.5 * distance * distance) / (sigma * sigma));
}

function highestOf3(at: i32): v128 {
  return f32x4.relaxed_max(f32x4.relaxed_max(v128.load(at), v128.load(at, 4)), v128.load(at, 8));
}

function lowestOf3(at: i32): v128 {
  return f32x4.relaxed_min(f32x4.relaxed_min(v128.load(at), v128.load(at, 4)), v128.load(at, 8));
}

/** Which of four values are no lower (if positive) or no higher than the 3 × 3 pixels that start at `at`. */
function outdo(values: v128, at: i32): v128 {
  const second = at + ROW_BYTES;
  const third = second + ROW_BYTES;
  const high = f32x4.relaxed_max(inline.always(highestOf3(at)), inline.always(highestOf3(second)));
  const low = f32x4.relaxed_min(inline.always(lowestOf3(at)), inline.always(lowestOf3(second)));
  return i32x4.relaxed_laneselect(
    f32x4.ge(values, f32x4.relaxed_max(high, inline.always(highestOf3(third)))),
    f32x4.le(values, f32x4.relaxed_min(low, inline.always(lowestOf3(third)))),
    f32x4.gt(values, f32x4.splat(0)),
  );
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
  threshold: f32,
  found: i32,
  room: i32,
): i32 {
  const planeBytes = stride * height;
  let count = 0;
  for (let y = border - 1; y <= height - border; y++) {
    for (let layer = 0; layer < 5; layer++) {
      const from = planes + layer * planeBytes + y * stride;
      const to = DIFFERENCES + (3 * layer + (y % 3)) * ROW_BYTES;
      for (let x = 0; x < width * 4; x += 16)
        v128.store(to + x, f32x4.sub(v128.load(from + planeBytes + x), v128.load(from + x)));
    }
    for (let layer = 1; layer <= 3 && y > border; layer++) {
      const rows = DIFFERENCES + 3 * layer * ROW_BYTES;
      const middle = rows + ((y - 1) % 3) * ROW_BYTES;
      for (let x = border; x < width - border; x += 4) {
        const values = v128.load(middle + x * 4);
        const corner = rows + (x - 1) * 4;
        let hits = v128.and(f32x4.gt(f32x4.abs(values), f32x4.splat(threshold)), inline.always(outdo(values, corner)));
        if (!v128.any_true(hits)) continue;
        hits = v128.and(hits, inline.always(outdo(values, corner - 3 * ROW_BYTES)));
        hits = v128.and(hits, inline.always(outdo(values, corner + 3 * ROW_BYTES)));
        for (let lanes = i32x4.bitmask(hits); lanes !== 0 && count < room; lanes &= lanes - 1) {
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
