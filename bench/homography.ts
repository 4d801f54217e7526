// Scores local features on the image pairs of Mikolajczyk et al. (2005), whose true homographies are known.
import { globSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { dotProducts } from '../src/main/methods/math/dot-products.ts';
import { DESCRIPTOR_WIDTH, type SiftFeatures } from '../src/main/methods/vision/sift.ts';

const RATIO = 0.8;
const TOLERANCE_PIXELS = 3;

export interface ImagePair {
  name: string;
  first: string;
  second: string;
  homography: number[];
}

export const imagePairs = (folder: string): ImagePair[] =>
  globSync(join(folder, '*/H1to?p'))
    .sort()
    .map((file) => ({
      name: `${basename(dirname(file))} 1-${file.at(-2)}`,
      first: join(dirname(file), 'img1.png'),
      second: join(dirname(file), `img${file.at(-2)}.png`),
      homography: readFileSync(file, 'utf8').trim().split(/\s+/).map(Number),
    }));

/** Nearest neighbours that pass Lowe's ratio test, and those of them that land where they should. */
export function scoreMatches(
  first: SiftFeatures,
  second: SiftFeatures,
  h: number[],
): { matches: number; correct: number } {
  const [a, b] = [first, second].map(({ descriptors }) => Float32Array.from(descriptors));
  const row = (rows: Float32Array, at: number) =>
    rows.subarray(at * DESCRIPTOR_WIDTH, (at + 1) * DESCRIPTOR_WIDTH);
  const [squaresA, squaresB] = [a, b].map((rows) =>
    Float64Array.from(
      { length: rows.length / DESCRIPTOR_WIDTH },
      (_, at) => Math.hypot(...row(rows, at)) ** 2,
    ),
  );
  const products = dotProducts(a, b, DESCRIPTOR_WIDTH);
  const score = { matches: 0, correct: 0 };
  for (let i = 0; i < squaresA.length; i++) {
    let [best, least, next] = [0, Infinity, Infinity];
    for (let j = 0; j < squaresB.length; j++) {
      const distance = squaresA[i] + squaresB[j] - 2 * products[i * squaresB.length + j];
      if (distance < least) [best, least, next] = [j, distance, least];
      else if (distance < next) next = distance;
    }
    if (least >= RATIO ** 2 * next) continue;
    const [u, v, w] = [0, 3, 6].map(
      (at) => h[at] * first.positions[2 * i] + h[at + 1] * first.positions[2 * i + 1] + h[at + 2],
    );
    score.matches++;
    if (
      Math.hypot(u / w - second.positions[2 * best], v / w - second.positions[2 * best + 1]) <=
      TOLERANCE_PIXELS
    )
      score.correct++;
  }
  return score;
}
