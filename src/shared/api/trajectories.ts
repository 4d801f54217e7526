import { z } from 'zod';
import { hoursSchema, paceSchema, type Timed } from '../itinerary.ts';
import { paramsSchema } from '../parameters/index.ts';
import { DEFAULT_ROUTE_METHOD, ROUTE_METHODS, type RouteMethod } from '../route-methods.ts';
import type { Comparison, Estimate } from '../significance.ts';
import { encodingSchema, query } from './call.ts';
import type { Place } from '../place.ts';

export interface RoutePoi extends Place {
  /** Short, for people to type: its file's id, or its number among the city's POIs. */
  id: string;
}

export interface PlannedRoute {
  method: RouteMethod;
  stops: (RoutePoi & Timed & { typicalStay: number | null })[];
  minutes: number;
  /** How many trajectories of two or more stops it learned from. */
  trajectories: number;
  planSeconds: number;
}

export interface RouteScores {
  f1: number;
  pairsF1: number;
  intervals: { f1: Estimate; pairsF1: Estimate };
}

export interface RouteEvaluation {
  /** The trajectory file's name. */
  source: string;
  queries: number;
  default: RouteMethod;
  methods: Record<RouteMethod, RouteScores & { meanSeconds: number; slowestSeconds: number }>;
  /** Published recommendations for the same trajectories, scored here. */
  published?: Record<string, RouteScores>;
  /** Ours against each of the others. */
  comparisons: { f1: Comparison; pairsF1: Comparison };
}

export const LONGEST_ROUTE = 30;

const files = { pois: z.string().min(1), trajectories: z.string().min(1), encoding: encodingSchema };
/** A city of the workspace, or a pair of files. */
const source = z.union([z.object(files), z.object({ city: z.string().optional() })]);
export type TrajectorySource = z.infer<typeof source>;

const methods = Object.keys(ROUTE_METHODS) as RouteMethod[];
const LENGTH_ERROR = { error: `must be a whole number from 2 to ${LONGEST_ROUTE}` };

export const trajectoriesCalls = {
  /** The most visited first. */
  'trajectories.pois': query(z.object({ source, params: paramsSchema })).returns<RoutePoi[]>(),
  'trajectories.plan': query(
    z
      .object({
        source,
        /** Keys. */
        start: z.string(),
        end: z.string(),
        length: z.int(LENGTH_ERROR).min(2, LENGTH_ERROR).max(LONGEST_ROUTE, LENGTH_ERROR).optional(),
        hours: hoursSchema.optional(),
        pace: paceSchema,
        method: z
          .enum(methods, { error: `must be one of ${methods.join(', ')}` })
          .default(DEFAULT_ROUTE_METHOD),
        params: paramsSchema,
      })
      .refine(({ length, hours }) => (length === undefined) !== (hours === undefined), {
        error: 'Give either a length or a number of hours.',
      }),
  ).returns<PlannedRoute>(),
  'trajectories.evaluate': query(
    z.object({ ...files, published: z.string().min(1).optional(), params: paramsSchema }),
  ).returns<RouteEvaluation>(),
};
