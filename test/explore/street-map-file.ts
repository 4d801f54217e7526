// Writes PMTiles archives (specification version 3) in which every tile is the same.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { scratchFolder } from '../support/scratch.ts';

const MAX_ZOOM = 12;

const varint = (value) => (value < 128 ? [value] : [(value % 128) + 128, ...varint(Math.floor(value / 128))]);
const field = (number, bytes) => [number * 8 + 2, ...varint(bytes.length), ...bytes];

function archive(tileType, tile, metadata) {
  const everyTile = (4 ** (MAX_ZOOM + 1) - 1) / 3;
  const directory = Buffer.from([1, 0, everyTile, tile.length, 1].flatMap(varint));
  const sections = [directory, Buffer.from(JSON.stringify(metadata)), Buffer.alloc(0), tile];
  const header = Buffer.alloc(127);
  header.write('PMTiles\x03');
  let offset = header.length;
  for (const [index, { length }] of sections.entries()) {
    header.writeBigUInt64LE(BigInt(offset), 8 + 16 * index);
    header.writeBigUInt64LE(BigInt(length), 16 + 16 * index);
    offset += length;
  }
  header.set([1, 1, 1, tileType, 0, MAX_ZOOM], 96);
  const file = join(scratchFolder(), 'streets.pmtiles');
  writeFileSync(file, Buffer.concat([header, ...sections]));
  return file;
}

export async function rasterMap(colour, metadata = {}) {
  const image = sharp({ create: { width: 256, height: 256, channels: 3, background: colour } });
  return archive(2, await image.png().toBuffer(), metadata);
}

/** One layer, whose one polygon covers the tile. */
export function vectorMap(layer, emptyLayers = [], wrap = (metadata) => metadata) {
  const square = [9, 0, 0, 26, 8192, 0, 0, 8192, 8191, 0, 15].flatMap(varint);
  const polygon = [3 * 8, 3, ...field(4, square)];
  const tile = field(3, [
    15 * 8,
    2,
    ...field(1, Buffer.from(layer)),
    ...field(2, polygon),
    5 * 8,
    ...varint(4096),
  ]);
  return archive(
    1,
    Buffer.from(tile),
    wrap({ vector_layers: [layer, ...emptyLayers].map((id) => ({ id })) }),
  );
}
