// C += A · B in single precision, on tiles of 4 × 8 that stay in registers.

const DEPTH: usize = 128;
/** Eight columns of B, copied side by side: at their own stride they would evict each other from the cache. */
const PANEL = memory.data(<i32>DEPTH * 32, 64);

/**
 * A is rows × inner, with any steps between its rows and between its columns, so a transpose is free.
 * B (inner × columns) and C (rows × columns) are row-major. `columns` is a multiple of 8.
 */
export function multiplyAdd(
  a: usize,
  rowStep: usize,
  innerStep: usize,
  b: usize,
  c: usize,
  rows: usize,
  inner: usize,
  columns: usize,
): void {
  const width = columns << 2;
  const down = rowStep << 2;
  const along = innerStep << 2;
  for (let top: usize = 0; top < rows; top += 128) {
    const bottom = min<usize>(top + 128, rows);
    for (let from: usize = 0; from < inner; from += DEPTH) {
      const depth = min<usize>(DEPTH, inner - from);
      const left = a + from * along;
      for (let column: usize = 0; column < width; column += 32) {
        const end = pack(b + from * width + column, width, depth);
        for (let row = top; row < bottom; row += 4) {
          const out = c + row * width + column;
          inline.always(addTile(left + row * down, down, along, end, out, width, bottom - row - 1));
        }
      }
    }
  }
}

function pack(b: usize, width: usize, depth: usize): usize {
  const end = PANEL + (depth << 5);
  for (let at = PANEL; at < end; at += 32, b += width) {
    v128.store(at, v128.load(b));
    v128.store(at, v128.load(b, 16), 16);
  }
  return end;
}

/** A tile with fewer than four rows repeats its `last`, and so stores the same sums twice. */
function addTile(
  a: usize,
  down: usize,
  along: usize,
  end: usize,
  c0: usize,
  width: usize,
  last: usize,
): void {
  const r1 = min<usize>(1, last),
    r2 = min<usize>(2, last),
    r3 = min<usize>(3, last);
  const a1 = r1 * down,
    a2 = r2 * down,
    a3 = r3 * down;
  const c1 = c0 + r1 * width,
    c2 = c0 + r2 * width,
    c3 = c0 + r3 * width;
  let s00 = v128.load(c0),
    s01 = v128.load(c0, 16),
    s10 = v128.load(c1),
    s11 = v128.load(c1, 16);
  let s20 = v128.load(c2),
    s21 = v128.load(c2, 16),
    s30 = v128.load(c3),
    s31 = v128.load(c3, 16);
  let b = PANEL;
  do {
    const low = v128.load(b),
      high = v128.load(b, 16);
    let x = v128.load32_splat(a);
    s00 = f32x4.relaxed_madd(x, low, s00);
    s01 = f32x4.relaxed_madd(x, high, s01);
    x = v128.load32_splat(a + a1);
    s10 = f32x4.relaxed_madd(x, low, s10);
    s11 = f32x4.relaxed_madd(x, high, s11);
    x = v128.load32_splat(a + a2);
    s20 = f32x4.relaxed_madd(x, low, s20);
    s21 = f32x4.relaxed_madd(x, high, s21);
    x = v128.load32_splat(a + a3);
    s30 = f32x4.relaxed_madd(x, low, s30);
    s31 = f32x4.relaxed_madd(x, high, s31);
    a += along;
    b += 32;
  } while (b < end);
  v128.store(c0, s00);
  v128.store(c0, s01, 16);
  v128.store(c1, s10);
  v128.store(c1, s11, 16);
  v128.store(c2, s20);
  v128.store(c2, s21, 16);
  v128.store(c3, s30);
  v128.store(c3, s31, 16);
}

export function transpose(from: usize, to: usize, rows: usize, columns: usize): void {
  for (let top: usize = 0; top < rows; top += 16) {
    const bottom = min<usize>(top + 16, rows);
    for (let column: usize = 0; column < columns; column++) {
      for (let row = top; row < bottom; row++)
        store<f32>(to + ((column * rows + row) << 2), load<f32>(from + ((row * columns + column) << 2)));
    }
  }
}

/** Where the memory that callers may use begins. */
export function firstFree(): usize {
  return __heap_base;
}
