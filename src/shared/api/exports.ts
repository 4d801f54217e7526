import { z } from 'zod';
import type { Figure, Table } from '../figure.ts';
import { measureSchema, PAPER_MEASURES, STANDARD_MEASURES } from '../measures.ts';
import type { Traced } from '../provenance.ts';
import { query } from './call.ts';
import { trialSchema } from './lab.ts';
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

const formatNames = Object.keys(itemFormats) as ItemFormat[];

export const formatsOf = (item: Figure | Table): ItemFormat[] =>
  formatNames.filter((format) => 'kind' in item || !itemFormats[format].drawn);

/** A file's name, less its extension, from a title. */
export const fileStem = (title: string): string =>
  title
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-')
    .slice(0, 60) ?? 'export';

/** Data for other programs. Those with an extension are one file; the others go into a folder. */
export const dataExports = {
  scores: {
    title: 'Per-user scores',
    help: 'every query’s score under every method and measure, as CSV',
    extension: 'csv',
  },
  trec: {
    title: 'TREC runs and qrels',
    help: 'each method’s lists as a TREC run, and the right answers as qrels',
    extension: undefined,
  },
  split: {
    title: 'Folds as CSV',
    help: 'each fold’s training data and queries, as your own method gets them, and the answers',
    extension: undefined,
  },
  pois: {
    title: 'POIs as GeoJSON',
    help: 'every city’s POIs, with the ids that the other exports use',
    extension: 'geojson',
  },
  recbole: {
    title: 'RecBole atomic files',
    help: 'each fold’s training, validation and test visits, as .inter and .item files',
    extension: undefined,
  },
};
export type DataExport = keyof typeof dataExports;

export interface Written {
  files: string[];
  /** For each file that was left out, a sentence that names it and says why. */
  skipped?: string[];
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
  'exports.data': query(
    trialSchema.extend({
      what: z.enum(Object.keys(dataExports) as DataExport[]),
      out: path,
      measures: z.array(measureSchema).default([...PAPER_MEASURES, ...STANDARD_MEASURES]),
    }),
  ).returns<Written>(),
  /** Each of its figures and tables, in those of the formats that can hold it. */
  'exports.run': query(
    z.object({
      id: z.int(),
      folder: path,
      formats: z.array(z.enum(formatNames, `must be among ${formatNames.join(', ')}`)).default(formatNames),
      wide: z.boolean().default(false),
    }),
  ).returns<Written & { synthetic: boolean }>(),
  'exports.recipe': query(z.object({ id: z.int(), file: path })).returns<Written & { synthetic: boolean }>(),
  /** The first file is the HTML report. */
  'exports.report': query(
    z.object({ reproduction: z.custom<Traced<Reproduction>>(), folder: path }),
  ).returns<Written>(),
};
