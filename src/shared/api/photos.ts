import { z } from 'zod';
import { change, query } from './call.ts';

/** The longer side of each size of thumbnail, in pixels. */
export const THUMBNAIL_SIDES = { small: 240, large: 720 } as const;

export interface ImportedVectors {
  files: string[];
  width: number;
  /** Photo ids with values in every part. */
  photos: number;
}

const path = z.string().min(1);

export const photosCalls = {
  /** A data URL for each file, or null where it cannot be read. */
  'photos.thumbnails': query(
    z.object({ files: z.array(path).max(1000), size: z.enum(['small', 'large']).default('small') }),
  ).returns<(string | null)[]>(),
  'photos.importVectors': change(
    z.object({ files: z.array(path), replace: z.boolean().default(false) }),
  ).returns<ImportedVectors>(),
};
