import { z } from 'zod';
import { paramsSchema } from '../parameters/index.ts';
import type { Comparison } from '../significance.ts';
import { contextRequestSchema, type ContextRequest, type Facet } from '../travel-context.ts';
import { query } from './call.ts';

export interface RouteStop {
  /** Its number among the source's attractions or POIs. */
  id: number;
  name: string;
  lat: number | null;
  lon: number | null;
}

export interface RankedRoute {
  /** How many of the trajectories pass these stops in this order. */
  support: number;
  stops: RouteStop[];
}

export interface RouteAdvice {
  source: string;
  context: ContextRequest;
  /** The trajectories that were mined: those that match the context, once relaxed. */
  trips: number;
  /** For each stop by its id, how many of those trajectories pass it. */
  visits: number[];
  allTrips: number;
  relaxed: Facet[];
  /** Best first. */
  routes: RankedRoute[];
  /** What was given up to find them. */
  caveats: string[];
  /** What holds for the source in any context. */
  notes: string[];
}

export interface RoutePhotos {
  /** By id, for each stop that has pictures: the best first, and how its context was relaxed. */
  stops: Record<number, { files: string[]; notes: string[] }>;
  notes: string[];
}

export interface ContextEvaluation {
  source: string;
  /** The held-out trajectories that were predicted. */
  trips: number;
  folds: number;
  f1: Comparison;
  pairsF1: Comparison;
  notes: string[];
}

/** A scenic spot's travelogues, or with `city`, that city's photo streams. */
const source = { spot: z.string().optional(), city: z.string().optional(), params: paramsSchema };

export const routesCalls = {
  'routes.recommend': query(
    z.object({
      ...source,
      contexts: z.array(contextRequestSchema).min(1).max(2, 'must be one or two').default([{}]),
    }),
  ).returns<{ advice: RouteAdvice[] }>(),
  'routes.photos': query(
    z.object({ ...source, context: contextRequestSchema, stops: z.array(z.int().min(0)) }),
  ).returns<RoutePhotos>(),
  'routes.study': query(z.object(source)).returns<ContextEvaluation>(),
};
