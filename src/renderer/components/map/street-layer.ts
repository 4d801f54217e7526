// The user's PMTiles archive as a Leaflet layer. Its bytes come from the engine, never from a network.
import type { Layer } from 'leaflet';
import { leafletRasterLayer, PMTiles } from 'pmtiles';
import { GeomType, leafletLayer, LineSymbolizer, PolygonSymbolizer, type PaintRule } from 'protomaps-leaflet';
import type { StreetMap } from '../../../shared/api/places.ts';
import { PALETTE } from '../../../shared/figure.ts';
import { call } from '../../engine/client.ts';

/** For vector tiles in a schema other than Protomaps': lines and faint areas, with water in blue. */
function plainRules(layers: string[]): PaintRule[] {
  return layers.flatMap((dataLayer): PaintRule[] => {
    const isWater = /water|ocean/i.test(dataLayer);
    const colour = isWater ? PALETTE.sky : PALETTE.grey;
    return [
      {
        dataLayer,
        filter: (_zoom, { geomType }) => geomType === GeomType.Polygon,
        symbolizer: new PolygonSymbolizer({ fill: colour, opacity: isWater ? 0.35 : 0.12 }),
      },
      {
        dataLayer,
        filter: (_zoom, { geomType }) => geomType === GeomType.Line,
        symbolizer: new LineSymbolizer({ color: colour, width: 1, opacity: 0.6 }),
      },
    ];
  });
}

export function streetLayer({ file, maxZoom, layers }: StreetMap, dark: boolean): Layer {
  const archive = new PMTiles({
    getKey: () => file,
    async getBytes(offset, length, signal) {
      const base64 = await call('places.streetMapBytes', { offset, length }, { signal });
      return { data: Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)).buffer };
    },
  });
  if (!layers)
    return leafletRasterLayer(archive, { maxNativeZoom: maxZoom, maxZoom: 22, className: 'map-raster' });
  const style = layers.includes('earth')
    ? { flavor: dark ? 'dark' : 'light' }
    : { paintRules: plainRules(layers) };
  // protomaps-leaflet is typed against an older pmtiles, of which it calls only getZxy.
  return leafletLayer({ url: archive as never, maxDataZoom: maxZoom, ...style }) as unknown as Layer;
}
