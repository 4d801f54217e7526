// The LSTM cell and its gradient, four units at a time. A row of gates is input, forget, candidate, output.

function logistic(x: v128): v128 {
  // e^-x = 2^whole · e^rest, with |rest| ≤ ln(2) / 2 by Taylor's series.
  const power = f32x4.pmin(f32x4.pmax(f32x4.neg(x), f32x4.splat(-30)), f32x4.splat(30));
  const whole = f32x4.nearest(f32x4.mul(power, f32x4.splat(Mathf.LOG2E)));
  const rest = f32x4.relaxed_madd(whole, f32x4.splat(-Mathf.LN2), power);
  let series = f32x4.relaxed_madd(rest, f32x4.splat(1.0 / 120), f32x4.splat(1.0 / 24));
  series = f32x4.relaxed_madd(rest, series, f32x4.splat(1.0 / 6));
  series = f32x4.relaxed_madd(rest, series, f32x4.splat(0.5));
  series = f32x4.relaxed_madd(rest, series, f32x4.splat(1));
  series = f32x4.relaxed_madd(rest, series, f32x4.splat(1));
  const exponential = i32x4.add(series, i32x4.shl(i32x4.relaxed_trunc_f32x4_s(whole), 23));
  return f32x4.div(f32x4.splat(1), f32x4.add(f32x4.splat(1), exponential));
}

function tanh(x: v128): v128 {
  const half = inline.always(logistic(f32x4.add(x, x)));
  return f32x4.sub(f32x4.add(half, half), f32x4.splat(1));
}

/** `gates` come in as sums and leave activated. */
export function cellForward(
  gates: usize,
  cellBefore: usize,
  cell: usize,
  hidden: usize,
  rows: usize,
  units: usize,
): void {
  const width = units << 2;
  for (let row: usize = 0; row < rows; row++) {
    const first = gates + row * 4 * width;
    for (let at = first; at < first + 2 * width; at += 16)
      v128.store(at, inline.always(logistic(v128.load(at))));
    for (let unit: usize = 0; unit < width; unit += 16) {
      const gate = first + unit;
      const at = row * width + unit;
      const candidate = inline.always(tanh(v128.load(gate + 2 * width)));
      const output = inline.always(logistic(v128.load(gate + 3 * width)));
      const kept = f32x4.mul(v128.load(gate + width), v128.load(cellBefore + at));
      const state = f32x4.relaxed_madd(v128.load(gate), candidate, kept);
      v128.store(gate + 2 * width, candidate);
      v128.store(gate + 3 * width, output);
      v128.store(cell + at, state);
      v128.store(hidden + at, f32x4.mul(output, inline.always(tanh(state))));
    }
  }
}

function throughLogistic(gradient: v128, value: v128): v128 {
  return f32x4.mul(gradient, f32x4.relaxed_nmadd(value, value, value));
}

function throughTanh(gradient: v128, value: v128): v128 {
  return f32x4.relaxed_nmadd(f32x4.mul(gradient, value), value, gradient);
}

/** `gates` leave as the gradients of their sums, and `toCell` as the gradient of the cell before. */
export function cellBackward(
  gates: usize,
  cellBefore: usize,
  cell: usize,
  toHidden: usize,
  toCell: usize,
  rows: usize,
  units: usize,
): void {
  const width = units << 2;
  for (let row: usize = 0; row < rows; row++) {
    for (let unit: usize = 0; unit < width; unit += 16) {
      const gate = gates + row * 4 * width + unit;
      const at = row * width + unit;
      const input = v128.load(gate);
      const forget = v128.load(gate + width);
      const candidate = v128.load(gate + 2 * width);
      const output = v128.load(gate + 3 * width);
      const squashed = inline.always(tanh(v128.load(cell + at)));
      const fromHidden = v128.load(toHidden + at);
      const state = f32x4.add(v128.load(toCell + at), throughTanh(f32x4.mul(fromHidden, output), squashed));
      v128.store(gate, throughLogistic(f32x4.mul(state, candidate), input));
      v128.store(gate + width, throughLogistic(f32x4.mul(state, v128.load(cellBefore + at)), forget));
      v128.store(gate + 2 * width, throughTanh(f32x4.mul(state, input), candidate));
      v128.store(gate + 3 * width, throughLogistic(f32x4.mul(fromHidden, squashed), output));
      v128.store(toCell + at, f32x4.mul(state, forget));
    }
  }
}

/** Takes this step's states into `pooled`, all of them or only the larger, and notes the step in `takenAt`. */
export function pool(hidden: usize, pooled: usize, takenAt: usize, count: usize, step: i32, all: bool): void {
  const always = i32x4.splat(all ? -1 : 0);
  for (let at: usize = 0; at < count << 2; at += 16) {
    const taken = v128.or(always, f32x4.gt(v128.load(hidden + at), v128.load(pooled + at)));
    v128.store(pooled + at, v128.bitselect(v128.load(hidden + at), v128.load(pooled + at), taken));
    v128.store(takenAt + at, v128.bitselect(i32x4.splat(step), v128.load(takenAt + at), taken));
  }
}

export function unpool(toHidden: usize, toPooled: usize, takenAt: usize, count: usize, step: i32): void {
  for (let at: usize = 0; at < count << 2; at += 16) {
    const share = v128.and(v128.load(toPooled + at), i32x4.eq(v128.load(takenAt + at), i32x4.splat(step)));
    v128.store(toHidden + at, f32x4.add(v128.load(toHidden + at), share));
  }
}
