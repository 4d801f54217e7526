import { z } from 'zod';
import { change, query } from './call.ts';
import type { ImportReport } from './imports.ts';

export interface DatasetInfo {
  name: string;
  title: string;
  about: string;
  credit: string;
  terms: string;
  /** The keys of those that can be fetched apart. None if it comes whole. */
  cities: string[];
  cityNames: Record<string, string>;
  /** Those that Cicerone's results use, and that are fetched unless others are asked for. */
  usual: string[];
  downloaded: string[];
  isDownloaded: boolean;
}

export const datasetsCalls = {
  'datasets.list': query(z.object({})).returns<DatasetInfo[]>(),
  /** Downloads what is missing, then imports it. */
  'datasets.get': change(
    z.object({
      name: z.string(),
      cities: z.union([z.literal('all'), z.array(z.string()).min(1)]).optional(),
    }),
  ).returns<ImportReport & { credit: string; terms: string; folder: string }>(),
  /** Opens it in a workspace of its own in the user's data folder, which is made the first time. */
  'datasets.open': change(z.object({ name: z.string().regex(/^[\w-]+$/) }), {
    elsewhere: true,
  }).returns<null>(),
};
