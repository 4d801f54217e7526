import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import { inventedCity } from '../../bench/invented-city.ts';
import { Random } from '../../src/main/methods/math/random.ts';
import { sceneSvg } from '../../src/main/methods/vision/scene.ts';
import { addCorpus } from '../../src/main/workspace/write-photos.ts';

export const picture = (scene, view = 0, night = false) =>
  sharp(Buffer.from(sceneSvg({ scene, view, night }))).removeAlpha();

export async function savePicture(file, ...view) {
  mkdirSync(dirname(file), { recursive: true });
  await picture(...view).toFile(file);
  return file;
}

export const addFiles = (workspace, files) =>
  addCorpus(workspace, 'Files', {
    photos: files.map((file) => ({ city: 'Town', id: file, user: 'u', tags: [], file })),
  });

/** Five landmarks side by side, each of three clusters of five pictures. */
export async function addTown(workspace, folder) {
  const views = ['mill', 'gate', 'tower', 'hall', 'abbey'].flatMap((label) =>
    Array.from({ length: 15 }, (_, view) => ({ label, view })),
  );
  const photos = await Promise.all(
    views.map(async ({ label, view }) => {
      const id = `${label}-${view}`;
      return {
        id,
        user: id,
        tags: [],
        label,
        file: await savePicture(join(folder, label, `${view}.jpg`), label, view),
      };
    }),
  );
  addCorpus(workspace, 'Town', { photos: inventedCity('Town', photos, 3, new Random(1)) });
  return photos;
}

/** 224 × 224 RGB: overlapping boxes with grain, the same on any machine. */
export function seededPixels(seed) {
  const random = new Random(seed, 'pixels');
  const pixels = new Uint8ClampedArray(224 * 224 * 3).fill(128);
  for (let box = 0; box < 60; box++) {
    const [left, top, width, height, ...colour] = [200, 200, 80, 80, 256, 256, 256].map((most) =>
      random.below(most),
    );
    for (let y = top; y < Math.min(top + height, 224); y++)
      for (let x = left; x < Math.min(left + width, 224); x++)
        pixels.set(
          colour.map((value) => value + random.below(16)),
          3 * (224 * y + x),
        );
  }
  return new Uint8Array(pixels);
}
