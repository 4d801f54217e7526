// SIFT against OpenCV's at the same settings, on one thread: speed and matches on the homography pairs, and speed from JPEG files.
import { greyOf } from '../../src/main/engine/corpus/vision/decode.ts';
import { SIFT_FEATURES, SIFT_SIDE, siftOf } from '../../src/main/engine/corpus/vision/extract.ts';
import { sum } from '../../src/main/methods/math/lists.ts';
import { DESCRIPTOR_WIDTH, sift, type SiftFeatures } from '../../src/main/methods/vision/sift.ts';
import { assertClose, cpuClock, data, timed, versus, type Result } from '../harness.ts';
import { imagePairs, scoreMatches } from '../homography.ts';
import { python } from '../peers.ts';
import { largeCopies, smallPhotos } from '../photo-files.ts';

const repeats = 2;

interface Reply {
  seconds: number;
  features: { positions: number[]; descriptors: string }[];
  fromFiles: Record<string, { seconds: number; features: number }>;
}

export default async function (): Promise<Result> {
  const pairs = imagePairs(data('homography'));
  const names = [...new Set(pairs.flatMap(({ first, second }) => [first, second]))];
  const images = await Promise.all(names.map((file) => greyOf(file, 1000)));
  const files = { small: smallPhotos(50), large: await largeCopies(smallPhotos(10)) };
  const ours = await timed(() => images.map((image) => sift(image)), repeats, cpuClock);
  const { output, versions } = python<Reply>('opencv_sift.py', {
    needs: ['opencv-python-headless', 'pillow'],
    input: {
      images: images.map((image) => ({ ...image, pixels: new Uint8Array(image.pixels) })),
      files,
      side: SIFT_SIDE,
      most: SIFT_FEATURES,
      repeats,
    },
  });
  const theirs = output.features.map(({ positions, descriptors }) => ({
    positions: Float32Array.from(positions),
    descriptors: Buffer.from(descriptors, 'base64'),
  }));

  const scores = (features: SiftFeatures[]) =>
    Object.fromEntries(
      pairs.map(({ name, first, second, homography }) => [
        name,
        scoreMatches(features[names.indexOf(first)], features[names.indexOf(second)], homography),
      ]),
    );
  async function fromFiles(size: keyof typeof files) {
    const { seconds, value } = await timed(() => Array.fromAsync(files[size], siftOf), repeats, cpuClock);
    const peer = output.fromFiles[size];
    const features = {
      cicerone: sum(value.map(({ length }) => length)) / DESCRIPTOR_WIDTH,
      opencv: peer.features,
    };
    assertClose('the number of features', features.cicerone, features.opencv, 0.05);
    return { photos: files[size].length, ...versus(seconds, { opencv: peer.seconds }), features };
  }
  const count = (found: SiftFeatures[]): number => sum(found.map(({ positions }) => positions.length / 2));
  const features = { cicerone: count(ours.value), opencv: count(theirs) };
  assertClose('the number of features', features.cicerone, features.opencv, 0.15);
  return {
    ...versus(ours.seconds, { opencv: output.seconds }),
    peers: versions,
    features,
    small: await fromFiles('small'),
    twelveMegapixel: await fromFiles('large'),
    matching: { cicerone: scores(ours.value), opencv: scores(theirs) },
  };
}
