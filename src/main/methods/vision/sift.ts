// SIFT (Lowe, 2004), the features of ATCF section III-B, with the square-rooted descriptors of
// Arandjelović and Zisserman (2012), under which Euclidean distance matches better.
import { Heap, type Matrix } from '../math/heap.ts';
import {
  BASE_SCALE,
  BORDER,
  LAYERS,
  LEAST_CONTRAST,
  locateKeypoint,
  type Keypoint,
  type Octave,
} from './keypoints.ts';
import kernel from './sift.wasm.ts';

export interface GreyImage {
  width: number;
  height: number;
  pixels: Uint8Array;
}

export interface SiftFeatures {
  /** x and y of each feature, the strongest first. */
  positions: Float32Array;
  descriptors: Uint8Array;
}

export const DESCRIPTOR_WIDTH = 128;
/** Doubled, it fills the kernel's row buffers. */
const MOST_WIDTH = 2048;
const MOST_EXTREMA = 2 ** 16;
/** A photo's own blur of half a pixel, once it is doubled. */
const GIVEN_BLUR = 1;
const DIRECTIONS = 36;
const PEAK_SHARE = 0.8;
const CLIP = 0.2;

const heap = new Heap<
  'enlarge' | 'halve' | 'blur' | 'findExtrema' | 'orientationHistogram' | 'cellHistograms'
>(kernel);
const { kernels } = heap;
const extrema = heap.matrix(MOST_EXTREMA, 3);
const histogram = heap.matrix(1, DESCRIPTOR_WIDTH);
// Kept between images: clearing it would take as long as a blur.
let space: Matrix = heap.matrix(1, 0);

const planeAt = ({ first, stride, height }: Octave, layer: number): number =>
  space.at + 2 * (first + layer * stride * height);

function scaleSpace(image: GreyImage): Octave[] {
  const octaves: Octave[] = [];
  let first = 32 * Math.ceil(image.pixels.length / 64 + 1);
  let [width, height, pixel] = [2 * image.width - 1, 2 * image.height - 1, 0.5];
  for (; Math.min(width, height) > 2 * BORDER; width >>= 1, height >>= 1, pixel *= 2) {
    const stride = 32 * Math.ceil(width / 32 + 1);
    octaves.push({ first, stride, width, height, pixel });
    first += (LAYERS + 3) * stride * height;
  }
  if (first > 2 * space.columns) space = heap.matrix(1, Math.max(first / 2, 2 * space.columns));
  new Uint8Array(heap.values(space).buffer, space.at).set(image.pixels);

  octaves.forEach((octave, index) => {
    const size = [2 * octave.stride, octave.width, octave.height];
    const larger = octaves[index - 1];
    if (larger) kernels.halve(planeAt(larger, LAYERS), 2 * larger.stride, planeAt(octave, 0), ...size);
    else {
      kernels.enlarge(space.at, image.width, image.height, planeAt(octave, 1), size[0]);
      kernels.blur(
        planeAt(octave, 1),
        planeAt(octave, 0),
        ...size,
        Math.sqrt(BASE_SCALE ** 2 - GIVEN_BLUR ** 2),
      );
    }
    for (let layer = 0; layer < LAYERS + 2; layer++) {
      const added = BASE_SCALE * 2 ** (layer / LAYERS) * Math.sqrt(2 ** (2 / LAYERS) - 1);
      kernels.blur(planeAt(octave, layer), planeAt(octave, layer + 1), ...size, added);
    }
  });
  return octaves;
}

function keypointsOf(octave: Octave): Keypoint[] {
  const { stride, width, height } = octave;
  const count = kernels.findExtrema(
    planeAt(octave, 0),
    2 * stride,
    width,
    height,
    BORDER,
    LEAST_CONTRAST / 2,
    extrema.at,
    MOST_EXTREMA,
  );
  const found = heap.values(extrema);
  const values = new Int16Array(found.buffer, space.at);
  // Two extrema may settle on one point.
  const keypoints = new Map<number, Keypoint>();
  for (let at = 0; at < 3 * count; at += 3) {
    const keypoint = locateKeypoint(values, octave, found[at], found[at + 1], found[at + 2]);
    if (keypoint) keypoints.set(keypoint.y * width + keypoint.x, keypoint);
  }
  return [...keypoints.values()];
}

const smooth = new Float32Array(DIRECTIONS);

/** The peaks of a histogram of directions, in radians. */
function dominantAngles(bins: Float32Array): number[] {
  const around = (values: Float32Array, bin: number, step: number): number =>
    values[(bin + step) % DIRECTIONS] + values[(bin + DIRECTIONS - step) % DIRECTIONS];
  let highest = 0;
  for (let bin = 0; bin < DIRECTIONS; bin++) {
    smooth[bin] = 6 * bins[bin] + 4 * around(bins, bin, 1) + around(bins, bin, 2);
    highest = Math.max(highest, smooth[bin]);
  }
  const angles = [];
  for (let bin = 0; bin < DIRECTIONS; bin++) {
    if (smooth[bin] < PEAK_SHARE * highest) continue;
    const [before, peak, after] = [smooth.at(bin - 1)!, smooth[bin], smooth[(bin + 1) % DIRECTIONS]];
    if (peak > before && peak > after)
      angles.push(((bin + (before - after) / (before - 2 * peak + after) / 2) * 2 * Math.PI) / DIRECTIONS);
  }
  return angles;
}

function writeDescriptor(cells: Float32Array, out: Uint8ClampedArray, at: number): void {
  let [squares, total] = [0, 0];
  for (let i = 0; i < DESCRIPTOR_WIDTH; i++) squares += cells[i] * cells[i];
  const most = CLIP * Math.sqrt(squares);
  for (let i = 0; i < DESCRIPTOR_WIDTH; i++) total += cells[i] = Math.min(cells[i], most);
  const scale = 512 ** 2 / total;
  for (let i = 0; i < DESCRIPTOR_WIDTH; i++) out[at + i] = Math.sqrt(cells[i] * scale);
}

export function sift(image: GreyImage, most = Infinity): SiftFeatures {
  if (image.width > MOST_WIDTH) throw new RangeError(`SIFT takes images up to ${MOST_WIDTH} pixels wide.`);
  const keypoints = scaleSpace(image)
    .flatMap(keypointsOf)
    .sort((a, b) => b.contrast - a.contrast);
  const bins = heap.values(histogram);
  const room = Math.min(most, 4 * keypoints.length);
  const descriptors = new Uint8ClampedArray(room * DESCRIPTOR_WIDTH);
  const positions = new Float32Array(2 * room);
  let count = 0;
  for (const { octave, layer, x, y, scale } of keypoints) {
    if (count === room) break;
    const { stride, width, height, pixel } = octave;
    const plane = planeAt(octave, layer);
    kernels.orientationHistogram(plane, 2 * stride, width, height, x, y, scale, histogram.at);
    for (const angle of dominantAngles(bins).slice(0, room - count)) {
      kernels.cellHistograms(plane, 2 * stride, width, height, x, y, scale, angle, histogram.at);
      writeDescriptor(bins, descriptors, count * DESCRIPTOR_WIDTH);
      positions.set([x * pixel, y * pixel], 2 * count++);
    }
  }
  return {
    positions: positions.slice(0, 2 * count),
    descriptors: new Uint8Array(descriptors.buffer.slice(0, count * DESCRIPTOR_WIDTH)),
  };
}
