import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import { scratchFolder } from './scratch.ts';

/** A new folder with these files in it. */
export function folderOf(files) {
  const folder = scratchFolder();
  for (const name in files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), files[name]);
  }
  return folder;
}

export const plainJpeg = (background) =>
  sharp({ create: { width: 16, height: 16, channels: 3, background } })
    .jpeg()
    .toBuffer();
