// A sparse row against a matrix with one column a class, so that all classes are handled at once.
export * from '../math/_matmul.as';

/** scores = row · matrix, for a row of `count` columns and values. `classes` is a multiple of 8. */
export function scoreRow(
  columns: usize,
  values: usize,
  count: usize,
  matrix: usize,
  scores: usize,
  classes: usize,
): void {
  const width = classes << 2;
  for (let first: usize = 0; first < width; first += 32) {
    let low = f32x4.splat(0);
    let high = low;
    for (let at: usize = 0; at < count << 2; at += 4) {
      const weights = matrix + load<usize>(columns + at) * width + first;
      const value = v128.load32_splat(values + at);
      low = f32x4.relaxed_madd(value, v128.load(weights), low);
      high = f32x4.relaxed_madd(value, v128.load(weights, 16), high);
    }
    v128.store(scores + first, low);
    v128.store(scores + first, high, 16);
  }
}

/** matrix += rowᵀ · steps. */
export function addRow(
  columns: usize,
  values: usize,
  count: usize,
  matrix: usize,
  steps: usize,
  classes: usize,
): void {
  const width = classes << 2;
  for (let first: usize = 0; first < width; first += 16) {
    const step = v128.load(steps + first);
    if (!v128.any_true(step)) continue;
    for (let at: usize = 0; at < count << 2; at += 4) {
      const weights = matrix + load<usize>(columns + at) * width + first;
      v128.store(weights, f32x4.relaxed_madd(v128.load32_splat(values + at), step, v128.load(weights)));
    }
  }
}
