// Lays a travelogue's blocks out as one text with its photos at their places in it.
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { unescape } from 'node:querystring';
import type { NewTravelogue } from '../../workspace/spot-input.ts';
import type { Block } from './markup.ts';
import { NOT_AT_HAND, type Reading } from './reading.ts';

/** The most of a paragraph that describes a photo beside it, in characters. */
const DESCRIPTION_LENGTH = 300;

/** Others wrote the travelogue, so it may name images only beside or one level above its own folder. */
function localImage(link: string, folder: string, reading: Reading): string | undefined {
  if (/^[a-z][a-z\d+.-]+:|^[/\\]{2}/i.test(link)) return undefined;
  for (const name of [link, unescape(link.replace(/[?#].*/s, ''))]) {
    const path = resolve(folder, name.replaceAll('\\', '/'));
    const within = relative(dirname(folder), path);
    const image = !within.startsWith('..') && !isAbsolute(within) && reading.image(path);
    if (image) return image;
  }
  return undefined;
}

/** A photo is described by its caption and the paragraph before it, or after it if none stands before. */
export function compose(
  blocks: Block[],
  file: string,
  reading: Reading,
): Pick<NewTravelogue, 'text' | 'photos'> {
  const photos: NewTravelogue['photos'] = [];
  let text = '';
  let beside =
    blocks
      .find((block) => 'text' in block)
      ?.text.split('\n', 1)[0]
      .slice(0, DESCRIPTION_LENGTH) ?? '';
  for (const block of blocks) {
    if ('text' in block) {
      const paragraphs = block.text.trim();
      if (!paragraphs) continue;
      text += `${paragraphs}\n`;
      beside = paragraphs.slice(paragraphs.lastIndexOf('\n') + 1).slice(-DESCRIPTION_LENGTH);
      continue;
    }
    const image = localImage(block.photo, dirname(file), reading);
    const sourceId = block.photo.startsWith('data:')
      ? join(basename(file), `${photos.length + 1}`)
      : block.photo;
    if (!image) reading.remark(NOT_AT_HAND, sourceId);
    photos.push({
      sourceId,
      file: image,
      text: `${block.caption}\n${beside}`.trim(),
      textOffset: text.length,
    });
    if (block.caption) text += `${block.caption}\n`;
  }
  return { text, photos };
}
