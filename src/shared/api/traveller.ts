import { z } from 'zod';
import { paramsSchema } from '../parameters/index.ts';
import { query } from './call.ts';
import type { MethodStyle } from './lab.ts';
import type { Poi } from './places.ts';
import type { Topic, TopicModelName } from './topics.ts';

export interface Neighbour {
  user: string;
  /** The cosine, or a distance negated. */
  similarity: number;
  /** The topics' numbers, or the source city's POIs, on which the two profiles overlap most. */
  shares: string[];
  /** The numbers of the POIs that they vote for. */
  visited: number[];
}

/** Why a method in which similar users vote ranked as it did. */
export interface Reason {
  neighbours: Neighbour[];
  /** Of this many who could have been. */
  candidates: number;
  /** The traveller's main topics, with `share` as a share of their own tags, and whose topics they are. `cityKey` is that of the one whose Topics view has them. */
  profile?: { city: string; cityKey?: string; model: TopicModelName; topics: Topic[] };
}

export interface MethodList extends MethodStyle {
  method: string;
  /** POI numbers, the best first. */
  ranking: number[];
  /** Where the truth is known: hits in the list, and Eq. 12 at its length. */
  hits?: number;
  score?: number;
  reason?: Reason;
  /** What each signal adds to each listed POI's score. Their sums give the list's order. */
  signals?: { label: string; lifts: number[] }[];
}

export interface Recommendation {
  city: string;
  cityKey: string;
  /** The city whose profiles were compared, if not `city` itself. */
  from?: string;
  fromKey?: string;
  user?: string;
  top: number;
  /** POI n is `pois[n - 1]`. */
  pois: Poi[];
  /** What the user went on to visit, and what of the trip was given. */
  truth?: number[];
  seen: number[];
  lists: MethodList[];
  /** The methods that could not answer, and why. */
  leftOut: Record<string, string>;
  /** What is known of the traveller beforehand. */
  past: {
    tags: { tag: string; count: number }[];
    pois: string[];
    photoCount: number;
    photos: { title: string | null; tags: string[]; file: string | null }[];
  };
  notes: string[];
}

export const travellerCalls = {
  /** With neither a user nor tags, it takes a typical user; without cities, the largest pair. */
  'traveller.recommend': query(
    z.object({
      params: paramsSchema,
      city: z.string().optional(),
      from: z.string().optional(),
      user: z.string().optional(),
      tags: z.array(z.string()).max(1000, 'must be at most 1,000').optional(),
      top: z.int().min(1, 'must be at least 1').max(1000, 'must be at most 1,000').default(10),
      methods: z.array(z.string()).optional(),
    }),
  ).returns<Recommendation>(),
  /** The users with photos in `from`: those who went on to `city`, and the others. */
  'traveller.users': query(z.object({ params: paramsSchema, city: z.string(), from: z.string() })).returns<{
    both: string[];
    others: string[];
  }>(),
  /** Tags to type: those of a city's vocabulary that most users use. */
  'traveller.tags': query(z.object({ params: paramsSchema, city: z.string() })).returns<string[]>(),
};
