// Histograms of the gradients around a keypoint, four pixels at a time. A plane's blur is 1.6 pixels
// or more, so every second row carries all that there is to know.
import { gaussian } from './_scale-space.as';

const TURN: f32 = 2 * Mathf.PI;
/** The window's weight in each of its columns. */
const WINDOW = <i32>memory.data(256 * 4, 16);
/** 5 × 5 gaps between cell centres × 9 directions × the shares of the four cells around the gap. */
const GAPS_BYTES = 25 * 9 * 16;
const GAPS = <i32>memory.data(GAPS_BYTES, 16);

function fillWindow(first: i32, last: i32, centre: f32, sigma: f32): void {
  // Each weight follows from the one before by a ratio that itself shrinks by a constant.
  let weight = gaussian(<f32>first - centre, sigma);
  let ratio = gaussian(<f32>first + 1 - centre, sigma) / weight;
  const shrink = Mathf.exp(-1 / (sigma * sigma));
  for (let x = first; x <= last; x++, weight *= ratio, ratio *= shrink)
    store<f32>(WINDOW + (x - first) * 4, weight);
  v128.store(WINDOW + (last + 1 - first) * 4, f32x4.splat(0));
}

function slope(at: i32, step: i32): v128 {
  return f32x4.convert_i32x4_s(i32x4.sub(v128.load16x4_s(at + step), v128.load16x4_s(at - step)));
}

function length(dx: v128, dy: v128): v128 {
  return f32x4.sqrt(f32x4.relaxed_madd(dx, dx, f32x4.mul(dy, dy)));
}

/** atan2 as a share of a turn, from 0 to 1, good to a tenth of a degree. */
function direction(dx: v128, dy: v128): v128 {
  const zero = f32x4.splat(0);
  const across = f32x4.abs(dx);
  const down = f32x4.abs(dy);
  const tangent = f32x4.div(
    f32x4.relaxed_min(across, down),
    f32x4.add(f32x4.relaxed_max(across, down), f32x4.splat(1e-9)),
  );
  const bend = f32x4.relaxed_madd(tangent, f32x4.splat(0.0663 / TURN), f32x4.splat(0.2447 / TURN));
  let turn = f32x4.mul(
    tangent,
    f32x4.relaxed_madd(f32x4.sub(f32x4.splat(1), tangent), bend, f32x4.splat(0.125)),
  );
  turn = i32x4.relaxed_laneselect(f32x4.sub(f32x4.splat(0.25), turn), turn, f32x4.gt(down, across));
  turn = i32x4.relaxed_laneselect(f32x4.sub(f32x4.splat(0.5), turn), turn, f32x4.lt(dx, zero));
  return i32x4.relaxed_laneselect(f32x4.sub(f32x4.splat(1), turn), turn, f32x4.lt(dy, zero));
}

function addAt(at: i32, weight: f32): void {
  store<f32>(at, load<f32>(at) + weight);
}

/** Writes 36 bins of direction to `out`, which has room for 37. */
export function orientationHistogram(
  plane: i32,
  stride: i32,
  width: i32,
  height: i32,
  x: f32,
  y: f32,
  scale: f32,
  out: i32,
): void {
  const sigma: f32 = 1.5 * scale;
  const left = max(1, <i32>ceil(x - 3 * sigma));
  const right = min(width - 2, <i32>(x + 3 * sigma));
  fillWindow(left, right, x, sigma);
  memory.fill(out, 0, 37 * 4);
  for (let row = max(1, <i32>ceil(y - 3 * sigma)); row <= min(height - 2, <i32>(y + 3 * sigma)); row += 2) {
    const rowWeight = f32x4.splat(gaussian(<f32>row - y, sigma));
    for (let column = left; column <= right; column += 4) {
      const at = plane + row * stride + column * 2;
      const dx = inline.always(slope(at, 2));
      const dy = inline.always(slope(at, stride));
      const weights = f32x4.mul(
        f32x4.mul(inline.always(length(dx, dy)), rowWeight),
        v128.load(WINDOW + (column - left) * 4),
      );
      const bins = i32x4.relaxed_trunc_f32x4_s(
        f32x4.nearest(f32x4.mul(inline.always(direction(dx, dy)), f32x4.splat(36))),
      );
      inline.always(addAt(out + 4 * i32x4.extract_lane(bins, 0), f32x4.extract_lane(weights, 0)));
      inline.always(addAt(out + 4 * i32x4.extract_lane(bins, 1), f32x4.extract_lane(weights, 1)));
      inline.always(addAt(out + 4 * i32x4.extract_lane(bins, 2), f32x4.extract_lane(weights, 2)));
      inline.always(addAt(out + 4 * i32x4.extract_lane(bins, 3), f32x4.extract_lane(weights, 3)));
    }
  }
  addAt(out, load<f32>(out, 36 * 4));
}

/** Splits one pixel's four cell shares between a direction and the next. */
function addShares(offset: i32, shares: v128, towardsNext: f32): void {
  const next = f32x4.mul(shares, f32x4.splat(towardsNext));
  v128.store(offset, f32x4.add(v128.load(offset, GAPS), f32x4.sub(shares, next)), GAPS);
  v128.store(offset, f32x4.add(v128.load(offset, GAPS + 16), next), GAPS + 16);
}

/** Four pixels, at places `u` and `v` (0 to 5) in the turned grid and with directions from 0 to 8. */
function addPixels(u: v128, v: v128, heading: v128, weights: v128): void {
  const zero = f32x4.splat(0);
  const inside = v128.and(
    f32x4.gt(f32x4.relaxed_min(u, v), zero),
    f32x4.lt(f32x4.relaxed_max(u, v), f32x4.splat(5)),
  );
  const column = f32x4.floor(u);
  const row = f32x4.floor(v);
  const bin = f32x4.floor(heading);
  const gap = f32x4.relaxed_madd(row, f32x4.splat(45), f32x4.mul(column, f32x4.splat(9)));
  const index = i32x4.add(
    i32x4.relaxed_trunc_f32x4_s(gap),
    v128.and(i32x4.relaxed_trunc_f32x4_s(bin), i32x4.splat(7)),
  );
  const offsets = v128.and(i32x4.shl(index, 4), inside);
  const whole = v128.and(weights, inside);
  const lower = f32x4.mul(whole, f32x4.sub(v, row));
  const upper = f32x4.sub(whole, lower);
  const upperRight = f32x4.mul(upper, f32x4.sub(u, column));
  const lowerRight = f32x4.mul(lower, f32x4.sub(u, column));
  const upperLeft = f32x4.sub(upper, upperRight);
  const lowerLeft = f32x4.sub(lower, lowerRight);
  const upper01 = f32x4.shuffle(upperLeft, upperRight, 0, 4, 1, 5);
  const lower01 = f32x4.shuffle(lowerLeft, lowerRight, 0, 4, 1, 5);
  const upper23 = f32x4.shuffle(upperLeft, upperRight, 2, 6, 3, 7);
  const lower23 = f32x4.shuffle(lowerLeft, lowerRight, 2, 6, 3, 7);
  const next = f32x4.sub(heading, bin);
  // prettier-ignore
  {
    inline.always(addShares(i32x4.extract_lane(offsets, 0), i64x2.shuffle(upper01, lower01, 0, 2), f32x4.extract_lane(next, 0)));
    inline.always(addShares(i32x4.extract_lane(offsets, 1), i64x2.shuffle(upper01, lower01, 1, 3), f32x4.extract_lane(next, 1)));
    inline.always(addShares(i32x4.extract_lane(offsets, 2), i64x2.shuffle(upper23, lower23, 0, 2), f32x4.extract_lane(next, 2)));
    inline.always(addShares(i32x4.extract_lane(offsets, 3), i64x2.shuffle(upper23, lower23, 1, 3), f32x4.extract_lane(next, 3)));
  }
}

/** What the four gaps around a cell gave it. `at` is in the gap to its upper left. */
function gathered(at: i32): f32 {
  return load<f32>(at, 12) + load<f32>(at, 9 * 16 + 8) + load<f32>(at, 45 * 16 + 4) + load<f32>(at, 54 * 16);
}

/** Writes 4 × 4 cells of 8 directions to `out`, in a frame turned by `angle` radians. */
export function cellHistograms(
  plane: i32,
  stride: i32,
  width: i32,
  height: i32,
  x: f32,
  y: f32,
  scale: f32,
  angle: f32,
  out: i32,
): void {
  const cell: f32 = 3 * scale;
  const cos = Mathf.cos(angle) / cell;
  const sin = Mathf.sin(angle) / cell;
  const reach = 2.5 * cell * cell * (abs(cos) + abs(sin));
  const left = max(1, <i32>ceil(x - reach));
  const right = min(width - 2, <i32>(x + reach));
  fillWindow(left, right, x, 2 * cell);
  memory.fill(GAPS, 0, GAPS_BYTES);
  const start = f32x4.splat(8 - (8 * angle) / TURN);
  // Along a row, the pixels inside the turned square are those within both of two intervals.
  const perU: f32 = 1 / copysign(max<f32>(abs(cos), 1e-6), cos);
  const perV: f32 = 1 / copysign(max<f32>(abs(sin), 1e-6), sin);
  for (let row = max(1, <i32>ceil(y - reach)); row <= min(height - 2, <i32>(y + reach)); row += 2) {
    const down = <f32>row - y;
    const rowWeight = f32x4.splat(gaussian(down, 2 * cell));
    const first = <i32>(
      ceil(x + max(-down * sin * perU - 2.5 * abs(perU), down * cos * perV - 2.5 * abs(perV)))
    );
    const last = <i32>(x + min(-down * sin * perU + 2.5 * abs(perU), down * cos * perV + 2.5 * abs(perV)));
    for (let column = max(left, first); column <= min(right, last); column += 4) {
      const at = plane + row * stride + column * 2;
      const dx = inline.always(slope(at, 2));
      const dy = inline.always(slope(at, stride));
      const across = f32x4.add(f32x4.splat(<f32>column - x), f32x4(0, 1, 2, 3));
      const u = f32x4.relaxed_madd(across, f32x4.splat(cos), f32x4.splat(2.5 + down * sin));
      const v = f32x4.relaxed_madd(across, f32x4.splat(-sin), f32x4.splat(2.5 + down * cos));
      const heading = f32x4.relaxed_madd(inline.always(direction(dx, dy)), f32x4.splat(8), start);
      const weights = f32x4.mul(
        f32x4.mul(inline.always(length(dx, dy)), rowWeight),
        v128.load(WINDOW + (column - left) * 4),
      );
      inline.always(addPixels(u, v, heading, weights));
    }
  }
  for (let each = 0; each < 16; each++, out += 32) {
    const gap = GAPS + ((each >> 2) * 5 + (each & 3)) * 9 * 16;
    for (let bin = 0; bin < 8; bin++) store<f32>(out + bin * 4, inline.always(gathered(gap + bin * 16)));
    addAt(out, gathered(gap + 8 * 16));
  }
}
