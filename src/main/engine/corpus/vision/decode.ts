// Image files to pixels: upright, in sRGB, with transparency on white. JPEGs shrink while they decode.
import sharp, { type Sharp } from 'sharp';
import { messageOf } from '../../../../shared/errors.ts';
import { sceneSvg } from '../../../methods/vision/scene.ts';
import type { GreyImage } from '../../../methods/vision/sift.ts';
import { sceneViewOf } from './drawn.ts';

const MOST_PIXELS = 250_000_000;
/** The share of the shorter side that the network's centre crop keeps. */
const CROP_SHARE = 0.875;

// Photos run side by side, one a thread, and none is read twice.
sharp.concurrency(1);
sharp.cache(false);

/** One image's fault, which leaves the others to go on. */
export class ImageProblem extends Error {}

function reasonFor(file: string, message: string): string {
  if (message.includes('pixel limit')) return `It has more than ${MOST_PIXELS / 1e6} megapixels.`;
  if (/\.hei[cf]$/i.test(file)) return 'HEIC cannot be decoded. Convert it to JPEG.';
  if (message.includes('unsupported image format'))
    return 'It is not a JPEG, PNG, WebP, AVIF, TIFF or GIF image.';
  return `It is damaged (${message.split('\n')[0].trim()}).`;
}

async function decode<Result>(file: string, read: (image: Sharp) => Promise<Result>): Promise<Result> {
  try {
    const view = sceneViewOf(file);
    const image = sharp(view ? Buffer.from(sceneSvg(view)) : file, {
      autoOrient: true,
      failOn: 'error',
      limitInputPixels: MOST_PIXELS,
    });
    return await read(image.flatten({ background: 'white' }));
  } catch (error) {
    throw new ImageProblem(reasonFor(file, messageOf(error)));
  }
}

const within = (image: Sharp, side: number): Sharp =>
  image.resize(side, side, { fit: 'inside', withoutEnlargement: true });

export const thumbnailOf = (file: string, side: number): Promise<Uint8Array> =>
  decode(file, (image) => within(image, side).jpeg({ quality: 78 }).toBuffer());

/** The whole frame, squeezed into 48 × 48 pixels of interleaved RGB. */
export const miniatureOf = (file: string): Promise<Uint8Array> =>
  decode(file, (image) => image.resize(48, 48, { fit: 'fill', kernel: 'linear' }).raw().toBuffer());

/** Interleaved RGB. */
export function centreCropOf(file: string, width: number, height: number): Promise<Uint8Array> {
  const [left, top] = [width, height].map((side) => Math.round((side / CROP_SHARE - side) / 2));
  return decode(file, (image) =>
    image
      .resize(width + 2 * left, height + 2 * top, { kernel: 'cubic' })
      .extract({ left, top, width, height })
      .raw()
      .toBuffer(),
  );
}

/** BT.601 luma. The library's own grey goes through linear light, which takes as long as decoding. */
export async function greyOf(file: string, side: number): Promise<GreyImage> {
  const { data, info } = await decode(file, (image) =>
    within(image, side).raw().toBuffer({ resolveWithObject: true }),
  );
  const pixels = new Uint8Array(info.width * info.height);
  for (let i = 0; i < pixels.length; i++)
    pixels[i] = (77 * data[3 * i] + 150 * data[3 * i + 1] + 29 * data[3 * i + 2] + 128) >> 8;
  return { width: info.width, height: info.height, pixels };
}
