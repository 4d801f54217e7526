// Lowe (2004), section 4: an extremum of the difference of Gaussians is located by a quadratic fit,
// and dropped if it is faint or lies on an edge.

export const LAYERS = 3;
export const BASE_SCALE = 1.6;
export const BORDER = 5;
/** In the planes' 128ths of a grey level. */
export const LEAST_CONTRAST = (128 * 255 * 0.035) / LAYERS;
const MOST_CURVATURE_RATIO = 10;
const MOST_STEPS = 5;

/** LAYERS + 3 planes, end to end. `first` and `stride` count values. */
export interface Octave {
  first: number;
  stride: number;
  width: number;
  height: number;
  /** The side of one of its pixels, in the image's. */
  pixel: number;
}

/** In its octave's pixels. */
export interface Keypoint {
  octave: Octave;
  layer: number;
  x: number;
  y: number;
  scale: number;
  contrast: number;
}

export function locateKeypoint(
  values: Int16Array,
  octave: Octave,
  x: number,
  y: number,
  layer: number,
): Keypoint | undefined {
  const { first, stride: row, width, height } = octave;
  const plane = row * height;
  const difference = (at: number): number => values[at + plane] - values[at];
  const slope = (at: number, step: number): number => (difference(at + step) - difference(at - step)) / 2;
  const bend = (at: number, step: number): number =>
    difference(at + step) + difference(at - step) - 2 * difference(at);
  const twist = (at: number, a: number, b: number): number => (slope(at + a, b) - slope(at - a, b)) / 2;

  for (let step = 0; step < MOST_STEPS; step++) {
    const at = first + layer * plane + y * row + x;
    const dx = slope(at, 1),
      dy = slope(at, row),
      ds = slope(at, plane);
    const xx = bend(at, 1),
      yy = bend(at, row),
      ss = bend(at, plane);
    const xy = twist(at, 1, row),
      xs = twist(at, 1, plane),
      ys = twist(at, row, plane);
    // The Hessian's cofactors.
    const cxx = yy * ss - ys * ys,
      cyy = xx * ss - xs * xs,
      css = xx * yy - xy * xy;
    const cxy = xs * ys - xy * ss,
      cxs = xy * ys - xs * yy,
      cys = xy * xs - xx * ys;
    const determinant = xx * cxx + xy * cxy + xs * cxs;
    const right = -(cxx * dx + cxy * dy + cxs * ds) / determinant;
    const down = -(cxy * dx + cyy * dy + cys * ds) / determinant;
    const up = -(cxs * dx + cys * dy + css * ds) / determinant;
    if (Math.max(Math.abs(right), Math.abs(down), Math.abs(up)) < 0.5) {
      const contrast = Math.abs(difference(at) + (dx * right + dy * down + ds * up) / 2);
      const isEdge = (xx + yy) ** 2 * MOST_CURVATURE_RATIO >= (MOST_CURVATURE_RATIO + 1) ** 2 * css;
      if (isEdge || contrast < LEAST_CONTRAST) return undefined;
      return {
        octave,
        layer,
        x: x + right,
        y: y + down,
        scale: BASE_SCALE * 2 ** ((layer + up) / LAYERS),
        contrast,
      };
    }
    x += Math.round(right);
    y += Math.round(down);
    layer += Math.round(up);
    const isInside = x >= BORDER && x < width - BORDER && y >= BORDER && y < height - BORDER;
    if (!(isInside && layer >= 1 && layer <= LAYERS)) return undefined;
  }
  return undefined;
}
