// The part of the user's street map that lies under a trip's map, as SVG that needs no other file.
import { VectorTile } from '@mapbox/vector-tile';
import type { GeoProjection } from 'd3-geo';
import { PbfReader } from 'pbf';
import { TileType, type PMTiles } from 'pmtiles';
import { html, type Markup } from '../html.ts';
import { MAP } from './map.ts';

const [LINE, AREA] = [2, 3];
/** Small enough that raster tiles stay sharp on a phone. */
const TILE_PIXELS = 200;
const IMAGE_TYPES: Partial<Record<TileType, string>> = {
  [TileType.Png]: 'png',
  [TileType.Jpeg]: 'jpeg',
  [TileType.Webp]: 'webp',
  [TileType.Avif]: 'avif',
};

/** Every line, and of the areas only water. */
function vectorTile(data: ArrayBuffer, left: number, top: number, size: number): Markup[] {
  return Object.entries(new VectorTile(new PbfReader(data)).layers).flatMap(([name, layer]) => {
    const isWater = /water|ocean/i.test(name);
    const features = Array.from({ length: layer.length }, (_, at) => layer.feature(at));
    const scaled = (offset: number, value: number): string =>
      (offset + (size * value) / layer.extent).toFixed(1);
    return (isWater ? [AREA, LINE] : [LINE]).flatMap((type) => {
      const lines = features
        .filter((feature) => feature.type === type)
        .flatMap((feature) => feature.loadGeometry());
      const path = lines
        .map((line) => `M${line.map(({ x, y }) => `${scaled(left, x)} ${scaled(top, y)}`).join(' ')}`)
        .join('');
      return path
        ? html`<path class="${type === AREA ? 'water' : isWater ? 'stream' : 'street'}" d="${path}" />`
        : [];
    });
  });
}

/** Nothing where the archive does not reach. */
export async function streetsUnder(archive: PMTiles, projection: GeoProjection): Promise<Markup | undefined> {
  const { tileType, maxZoom } = await archive.getHeader();
  const world = 2 * Math.PI * projection.scale();
  const zoom = Math.min(maxZoom, Math.max(0, Math.round(Math.log2(world / TILE_PIXELS))));
  const size = world / 2 ** zoom;
  const [west, north] = projection.translate().map((middle) => middle - world / 2);
  const tiles: Markup[] = [];
  for (let x = Math.max(0, Math.floor(-west / size)); x < 2 ** zoom && west + x * size < MAP.width; x++) {
    for (
      let y = Math.max(0, Math.floor(-north / size));
      y < 2 ** zoom && north + y * size < MAP.height;
      y++
    ) {
      const data = (await archive.getZxy(zoom, x, y))?.data;
      const [left, top] = [west + x * size, north + y * size];
      if (data && tileType === TileType.Mvt) tiles.push(...vectorTile(data, left, top, size));
      else if (data) {
        const source = `data:image/${IMAGE_TYPES[tileType]};base64,${Buffer.from(data).toString('base64')}`;
        tiles.push(html`<image href="${source}" x="${left}" y="${top}" width="${size}" height="${size}" />`);
      }
    }
  }
  return tiles.length > 0 ? html`<g>${tiles}</g>` : undefined;
}
