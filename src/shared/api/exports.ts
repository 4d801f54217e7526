import { z } from 'zod';
import type { Figure, Table } from '../figure.ts';
import { query } from './call.ts';
import type { Reproduction } from './reproduce.ts';

/** By file extension. Those that are `drawn` take figures only. */
export const itemFormats = {
  pdf: { title: 'PDF', drawn: true },
  svg: { title: 'SVG', drawn: true },
  png: { title: 'PNG', drawn: true },
  csv: { title: 'CSV', drawn: false },
  json: { title: 'JSON', drawn: false },
  tex: { title: 'LaTeX table', drawn: false },
};
export type ItemFormat = keyof typeof itemFormats;

export const formatsOf = (item: Figure | Table): ItemFormat[] =>
  (Object.keys(itemFormats) as ItemFormat[]).filter((format) => 'kind' in item || !itemFormats[format].drawn);

/** A file's name, less its extension, from a title. */
export const fileStem = (title: string): string =>
  title
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-')
    .slice(0, 60) ?? 'export';

export interface Written {
  files: string[];
}

const path = z.string().min(1);

export const exportsCalls = {
  'exports.item': query(
    z.object({
      item: z.custom<Figure | Table>(),
      /** Its extension gives the format. */
      file: path,
      /** Across both columns of a page. */
      wide: z.boolean().default(false),
    }),
  ).returns<Written>(),
  /** The first file is the HTML report. */
  'exports.report': query(
    z.object({ reproduction: z.custom<Reproduction>(), folder: path }),
  ).returns<Written>(),
};
