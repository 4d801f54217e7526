import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { imagePairs, scoreMatches } from '../../bench/homography.ts';
import { greyOf } from '../../src/main/engine/corpus/vision/decode.ts';
import { Random } from '../../src/main/methods/math/random.ts';
import { sift } from '../../src/main/methods/vision/sift.ts';
import { dataPath, noData } from '../support/data.ts';

/** Matches and correct matches of OpenCV 5.1's SIFT at our settings, from `npm run bench -- sift`. The slow boat pairs are left to it. */
const OPENCV = {
  'graf 1-2': [1215, 1104],
  'graf 1-3': [709, 484],
  'leuven 1-4': [864, 786],
};

const imageOf = (width, height, greyAt) => ({
  width,
  height,
  pixels: Uint8Array.from({ length: width * height }, (_, at) => greyAt(at % width, Math.floor(at / width))),
});

test.skipIf(noData)(
  'it finds 85% of OpenCV’s correct matches on each pair, within two points of its precision',
  async () => {
    const pairs = imagePairs(dataPath('homography')).filter(({ name }) => name in OPENCV);
    expect(pairs.map(({ name }) => name)).toEqual(Object.keys(OPENCV));
    for (const { name, first, second, homography } of pairs) {
      const { matches, correct } = scoreMatches(
        sift(await greyOf(first, 1000)),
        sift(await greyOf(second, 1000)),
        homography,
      );
      expect(correct, name).toBeGreaterThanOrEqual(0.85 * OPENCV[name][1]);
      expect(correct / matches, name).toBeGreaterThanOrEqual(OPENCV[name][1] / OPENCV[name][0] - 0.02);
    }
  },
);

test('a blob is found at its centre, to a tenth of a pixel', () => {
  const { positions } = sift(
    imageOf(80, 60, (x, y) => 20 + 200 * Math.exp(-((x - 41.3) ** 2 + (y - 27.6) ** 2) / 32)),
  );
  expect(Math.hypot(positions[0] - 41.3, positions[1] - 27.6)).toBeLessThan(0.1);
});

test('features survive a quarter turn and a loss of contrast', async () => {
  const upright = await greyOf('drawn:1/day/mill', 480);
  const { width, height, pixels } = upright;
  const turned = imageOf(height, width, (x, y) => 30 + 0.7 * pixels[(height - 1 - x) * width + y]);
  const features = sift(upright);
  const { matches, correct } = scoreMatches(features, sift(turned), [0, -1, height - 1, 1, 0, 0, 0, 0, 1]);
  expect(correct).toBeGreaterThan(0.7 * (features.positions.length / 2));
  expect(correct / matches).toBeGreaterThan(0.95);
});

test('features of any size of image lie inside it, and owe nothing to the image before', async () => {
  const side = fc.integer({ min: 1, max: 70 });
  await fc.assert(
    fc.property(side, side, (width, height) => {
      const random = new Random(width, height);
      const noise = imageOf(width, height, () => random.below(256));
      const found = sift(noise);
      expect(found.positions.every((value, at) => value >= 0 && value < (at % 2 ? height : width))).toBe(
        true,
      );
      expect(sift(imageOf(height + 9, width, () => 255)).positions).toHaveLength(0);
      expect(sift(noise)).toEqual(found);
      expect(sift(noise, 3).descriptors).toEqual(found.descriptors.slice(0, 3 * 128));
    }),
    { seed: 1, numRuns: 60 },
  );
});
