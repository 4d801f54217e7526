// The user's own street map: a PMTiles file, which the window reads a range of bytes at a time.
import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { PMTiles, TileType } from 'pmtiles';
import type { StreetMap } from '../../../../shared/api/places.ts';
import { messageOf, UserError } from '../../../../shared/errors.ts';

const RASTER_TYPES = [TileType.Png, TileType.Jpeg, TileType.Webp, TileType.Avif];

export async function readRange(file: string, offset: number, length: number): Promise<ArrayBuffer> {
  await using handle = await open(file);
  const { buffer, bytesRead } = await handle.read(new Uint8Array(length), 0, length, offset);
  return buffer.buffer.slice(0, bytesRead);
}

export const openStreetMap = (file: string): PMTiles =>
  new PMTiles({
    getKey: () => file,
    getBytes: async (offset, length) => ({ data: await readRange(file, offset, length) }),
  });

interface Metadata {
  attribution?: string;
  vector_layers?: { id: string }[];
  json?: string;
}

/** Python's pmtiles-convert leaves them where MBTiles has them: in a string of JSON. */
function layersIn({ vector_layers: layers, json = '' }: Metadata): Metadata['vector_layers'] {
  try {
    return layers ?? (JSON.parse(json) as Metadata).vector_layers;
  } catch {
    return undefined;
  }
}

export async function describeStreetMap(file: string): Promise<StreetMap> {
  if (!existsSync(file)) throw new UserError(`There is no street map at ${file}.`);
  const archive = openStreetMap(file);
  const [{ tileType, maxZoom }, metadata] = await Promise.all([
    archive.getHeader(),
    archive.getMetadata(),
  ]).catch((error) => {
    throw new UserError(`${file} cannot be read as a PMTiles street map: ${messageOf(error)}`);
  });
  const { attribution } = metadata as Metadata;
  const layers = layersIn(metadata as Metadata);
  if (RASTER_TYPES.includes(tileType)) return { file, maxZoom, attribution };
  if (tileType === TileType.Mvt && layers)
    return { file, maxZoom, attribution, layers: layers.map(({ id }) => id) };
  throw new UserError(`${file} holds neither images nor Mapbox vector tiles with a list of layers.`);
}
