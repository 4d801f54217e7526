import { z } from 'zod';
import { hoursSchema, paceSchema, type Timed } from '../itinerary.ts';
import { paramsSchema } from '../parameters/index.ts';
import { contextRequestSchema } from '../travel-context.ts';
import { query } from './call.ts';
import type { RoutePoi } from './trajectories.ts';

export interface TripPlace extends RoutePoi {
  visitors: number;
}

export interface TripStop extends TripPlace, Timed {
  /** In minutes; null where the corpus does not show it. */
  typicalStay: number | null;
  /** The most personal first. */
  reasons: string[];
  hasPictures: boolean;
  done: boolean;
  pinned: boolean;
}

/** What the plan made of one of its inputs, or why it could not use it. */
export interface Evidence {
  about: 'Interests' | 'Month' | 'Companions' | 'Ranking' | 'Stays' | 'Photos';
  used: boolean;
  text: string;
}

/** It names no user of the corpus. */
export interface TripPlan {
  city: string;
  cityKey: string;
  month?: number;
  /** "October · With children · 4 h on foot". */
  occasion: string;
  /** Those ticked off come first. */
  stops: TripStop[];
  minutes: number;
  /** Negative where pinned and finished stops overrun the hours. */
  spareMinutes: number;
  /** Why no more stops fill the spare time: a plan holds no more, the city has no more, or none is near enough. */
  limit: 'stops' | 'places' | 'reach';
  /** The places left out, the best suited first. */
  others: (TripPlace & { dropped: boolean })[];
  evidence: Evidence[];
  /** For each key in the request, the key that its place has under these parameters. */
  located: Record<string, string>;
}

export const TRIP_FORMATS = { html: 'Page for phone or print', gpx: 'GPX', geojson: 'GeoJSON' } as const;
export type TripFormat = keyof typeof TRIP_FORMATS;

const places = (most: number): z.ZodDefault<z.ZodArray<z.ZodString>> =>
  z
    .array(z.string())
    .max(most, { error: `must have at most ${most} places` })
    .default([]);

const request = z.object({
  city: z.string().optional(),
  interests: z.array(z.string().max(100)).max(50, { error: 'must be at most 50' }).default([]),
  /** The traveller's own photos. */
  folder: z.string().min(1).optional(),
  ...contextRequestSchema.pick({ month: true, companions: true }).shape,
  hours: hoursSchema.default(4),
  pace: paceSchema,
  ranker: z.string().default('kindred'),
  /** Places go by key. `done` is in the order visited. */
  start: z.string().optional(),
  done: places(1000),
  pinned: places(200),
  dropped: places(1000),
});
export type TripRequest = z.output<typeof request>;

const planning = request.extend({ params: paramsSchema });

export const tripCalls = {
  'trip.places': query(planning.pick({ city: true, params: true })).returns<TripPlace[]>(),
  'trip.plan': query(planning).returns<TripPlan>(),
  /** The files of a stop's best photos. They take longer than the plan, so they come apart from it. */
  'trip.photos': query(
    planning.pick({ month: true, params: true }).extend({ city: z.string(), place: z.string() }),
  ).returns<string[]>(),
  /** Each file's extension gives its format. Gives the absolute paths. */
  'trip.export': query(planning.extend({ files: z.array(z.string().min(1)).min(1) })).returns<string[]>(),
};
