import { z } from 'zod';
import { paramsSchema } from '../parameters/index.ts';
import { change, query } from './call.ts';
import type { Place, Position } from '../place.ts';

export interface Poi extends Place {
  city: string;
  /** From 1: by falling number of photos, or as a visit log lists them. */
  number: number;
  /** Its name is the user's, rather than a list's or one from its photos. */
  renamed: boolean;
  clusters: number;
  /** In its clusters. */
  photos: number;
  users: number;
  /** The users whose history has it: those with a photo within ε. */
  visitors: number;
  /** Plain mean shift at 0.001° has no cluster for it. Only where that was asked. */
  missedByPlain?: boolean;
}

export interface PoiList {
  pois: Poi[];
  descriptor: string;
  /** Its "photos" are visits. */
  checkIns?: boolean;
  notes: string[];
}

export interface Cluster extends Position {
  photos: number;
  /** The number of its POI. */
  poi: number;
}

/** What a cluster looks like. */
export interface ClusterSample extends Cluster {
  poiName: string;
  tags: string[];
  files: string[];
}

export interface MergeStep {
  cluster: ClusterSample;
  /** Eq. 2 and Eq. 3, against the POI as it was then. */
  degrees: number;
  distance: number;
  accepted: boolean;
}

export interface PoiStory {
  poi: Poi;
  tags: { tag: string; users: number }[];
  first: ClusterSample;
  steps: MergeStep[];
  /** POIs that grew earlier, tried one of its clusters and turned it down. */
  turnedDownBy: string[];
  /** ν_v as a distance. */
  threshold: number;
  /** Why it grew no further. */
  ending: string;
}

export interface CityPlaces extends PoiList {
  city: string;
  clusters: Cluster[];
  /** For each of `places.photos`, 1 if it lies beyond ε and so is no visit, else 0. */
  strays: string;
  strayCount: number;
  story?: PoiStory;
}

export interface StreetMap {
  file: string;
  maxZoom: number;
  /** HTML, as the file has it. */
  attribution?: string;
  /** The names of a vector map's layers. A raster map has none. */
  layers?: string[];
}

const inCity = z.object({ params: paramsSchema, city: z.string() });
/** Its key. */
const poi = z.string();

export const placesCalls = {
  /** Of one city, or of all. */
  'places.list': query(
    inCity.partial({ city: true }).extend({ comparePlain: z.boolean().default(false) }),
  ).returns<PoiList>(),
  'places.city': query(inCity.extend({ poi: poi.optional() })).returns<CityPlaces>(),
  'places.photos': query(inCity).returns<{ city: string; lat: number[]; lon: number[] }>(),
  /** An empty name gives it back the mined one. */
  'places.rename': change(
    inCity.extend({ poi, name: z.string().trim().max(120, 'must have at most 120 characters') }),
  ).returns<Poi>(),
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
