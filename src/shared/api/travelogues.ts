import { z } from 'zod';
import type { Table } from '../figure.ts';
import type { TravelContext } from '../travel-context.ts';
import { encodingSchema, change, query } from './call.ts';
import type { Edited } from './imports.ts';

export const SPOT_FILE_KINDS = {
  travelogues: 'Travelogues or routes',
  albums: 'Labelled album',
  attractions: 'Attraction list',
  vectors: 'Feature vectors',
} as const;
export type SpotFileKind = keyof typeof SPOT_FILE_KINDS;

export interface SpotFileReport {
  name: string;
  kind?: SpotFileKind;
  /** Why a file of a folder was not read. */
  skipped?: string;
  encoding?: string;
  /** The lines above a table's header. */
  linesSkipped?: number[];
  rows: number;
  rejected: { line: number; reason: string }[];
}

export interface SpotImportCounts {
  attractions: number;
  albumPhotos: number;
  travelogues: number;
  traveloguePhotos: number;
  duplicates: number;
}

/** `rows` is `imported` + `duplicates` + `rejected`. Feature vectors are counted apart. */
export interface SpotImportReport extends SpotImportCounts {
  /** In the workspace's history of imports. */
  id: number;
  spot: string;
  spotKey: string;
  rows: number;
  imported: number;
  rejected: number;
  vectors: number;
  files: SpotFileReport[];
  remarks: string[];
}

export interface SpotImport extends SpotImportCounts {
  id: number;
  label: string;
  time: number;
}

export interface SpotSummary {
  key: string;
  name: string;
  southern: boolean;
  attractions: number;
  travelogues: number;
  albumPhotos: number;
  traveloguePhotos: number;
  /** Photos whose image is at hand. */
  images: number;
}

export interface SpotDetails extends SpotSummary {
  /** Its attractions, the most visited first. */
  sights: {
    name: string;
    aliases: string[];
    lat: number | null;
    lon: number | null;
    travelogues: number;
    photos: number;
  }[];
  contextTable: Table;
  imports: SpotImport[];
}

export interface TravelogueHeading {
  id: number;
  title: string;
  author: string | null;
  level: number | null;
  context: TravelContext;
}

export interface TravelogueInFull extends TravelogueHeading {
  route: string[];
  blocks: ({ text: string } | { file: string | null; attraction: string | null })[];
}

/** Its key. */
const spot = z.string().optional();
const spotName = z.string().trim().min(1, { error: 'must have a name' }).max(200);

export const traveloguesCalls = {
  'travelogues.spots': query(z.object({})).returns<SpotSummary[]>(),
  'travelogues.spot': query(z.object({ spot })).returns<SpotDetails>(),
  'travelogues.import': change(
    z.object({
      paths: z.array(z.string().min(1)).min(1),
      spot: spotName,
      as: z.enum(Object.keys(SPOT_FILE_KINDS) as [SpotFileKind]).optional(),
      dateOrder: z.enum(['dmy', 'mdy']).optional(),
      encoding: encodingSchema,
      southern: z.boolean().optional(),
    }),
  ).returns<SpotImportReport>(),
  'travelogues.remove': change(z.object({ spot, import: z.int() })).returns<Edited>(),
  'travelogues.rename': change(z.object({ spot, to: spotName })).returns<null>(),
  'travelogues.setHemisphere': change(z.object({ spot, southern: z.boolean() })).returns<null>(),
  /** A page of those whose title or text holds `search`. */
  'travelogues.list': query(
    z.object({
      spot,
      search: z.string().default(''),
      skip: z.int().min(0).default(0),
      take: z.int().min(1).default(20),
    }),
  ).returns<{ total: number; travelogues: TravelogueHeading[] }>(),
  'travelogues.read': query(z.object({ spot, id: z.int() })).returns<TravelogueInFull>(),
};
