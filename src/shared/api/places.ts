import { z } from 'zod';
import { change, query } from './call.ts';

export interface StreetMap {
  file: string;
  maxZoom: number;
  /** HTML, as the file has it. */
  attribution?: string;
  /** The names of a vector map's layers. A raster map has none. */
  layers?: string[];
}

export const placesCalls = {
  'places.streetMap': query(z.object({})).returns<StreetMap | null>(),
  'places.chooseStreetMap': change(z.object({ file: z.string().min(1).nullable() })).returns<null>(),
  /** In base64. */
  'places.streetMapBytes': query(
    z.object({
      offset: z.int().min(0),
      length: z
        .int()
        .min(0)
        .max(2 ** 26),
    }),
  ).returns<string>(),
};
