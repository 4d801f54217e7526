// The photos that the vision benchmarks read: Paris6k's, as they are and blown up to a camera's size.
import { existsSync, globSync, mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import sharp from 'sharp';
import { resnetWeightsFile } from '../src/main/engine/corpus/vision/model.ts';
import { Random } from '../src/main/methods/math/random.ts';
import { data, Skipped } from './harness.ts';

const [WIDTH, HEIGHT] = [4000, 3000];

/** Spread evenly over the landmarks. */
export function smallPhotos(count: number): string[] {
  const all = globSync(join(data('paris'), 'images/*/*.jpg')).sort();
  return Array.from({ length: count }, (_, index) => all[Math.floor((index * all.length) / count)]);
}

/** 12-megapixel copies, with enough grain to weigh what a camera's JPEG does (over 2 MB). */
export async function largeCopies(files: string[]): Promise<string[]> {
  const folder = join(import.meta.dirname, '.cache', 'large-photos');
  mkdirSync(folder, { recursive: true });
  const random = new Random(1, 'grain');
  const grain = Int8Array.from({ length: 100_003 }, () => 4 * random.normal());
  const copies = files.map((file) => join(folder, basename(file)));
  for (const [index, copy] of copies.entries()) {
    if (existsSync(copy)) continue;
    const pixels = await sharp(files[index]).resize(WIDTH, HEIGHT, { kernel: 'linear' }).raw().toBuffer();
    const grainy = new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.length);
    for (let at = 0; at < grainy.length; at++) grainy[at] += grain[((at / 3) | 0) % grain.length];
    await sharp(grainy, { raw: { width: WIDTH, height: HEIGHT, channels: 3 } })
      .jpeg({ quality: 90, optimiseCoding: false })
      .toFile(copy);
  }
  return copies;
}

/** Skips the case where ResNet-50 is absent. */
export function modelWeights(): string {
  if (existsSync(resnetWeightsFile())) return resnetWeightsFile();
  throw new Skipped('Set CICERONE_MODELS to a folder, and run "cicerone photos model --download".');
}
