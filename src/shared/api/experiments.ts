import { z } from 'zod';
import { measureSchema } from '../measures.ts';
import { valueSchema, type Params } from '../parameters/index.ts';
import { MOST_POINTS, type Axis } from '../parameters/text.ts';
import type { Estimate } from '../significance.ts';
import { query } from './call.ts';
import { againstSchema, trialSchema, type MethodStyle } from './lab.ts';

export interface PointScore extends Estimate {
  /** Users (or other units) are split in two by a hash of their name: one half chooses the best point, the other reports it. */
  tuning: number | null;
  heldOut: Estimate | null;
}

export interface SweepPoint {
  /** Its place among all the sweep's points. */
  index: number;
  /** The values of the varied parameters. */
  params: Partial<Params>;
  queries: number;
  /** Each method's MAP, MAP@n and the swept measure, averaged over the seeds. */
  methods: Record<string, Record<string, number>>;
  /** The swept measure again, with intervals. */
  scores: Record<string, PointScore>;
  /** Each method's difference from the sweep's `against`, where queries have scores. */
  differences?: Record<string, Estimate>;
  leaky: boolean;
  /** Why it has no scores. */
  problem?: string;
}

export interface BestPoint {
  method: string;
  index: number;
  params: Partial<Params>;
  tuning: number;
  heldOut: Estimate;
}

export interface Sweep {
  axes: Axis[];
  /** The measure's title. */
  measure: string;
  lowerIsBetter?: true;
  /** The method that its curves are differences from. */
  against?: string;
  /** The measure belongs to all the lists together, so that only seeds give it an interval. */
  together?: true;
  /** What is resampled, and split in two halves, in the plural. */
  unit: string;
  /** The points are a random sample of the grid. */
  sampled: boolean;
  /** Of all shards together. */
  total: number;
  styles: Record<string, Omit<MethodStyle, 'description'>>;
  points: SweepPoint[];
  best: BestPoint[];
  notes: string[];
}

export interface Activity {
  bins: { label: string; queries: number; scores: Record<string, Estimate> }[];
}

/** Each part is missing until it has begun. */
export interface Sparsity {
  thinned?: Sweep;
  sparseUsers?: Sweep;
  activity?: Activity;
  measure: string;
  styles: Record<string, MethodStyle>;
  notes: string[];
}

export interface ProtocolCheck {
  measure: string;
  styles: Record<string, MethodStyle>;
  /** The first is the standard protocol. */
  variants: {
    label: string;
    params: Partial<Params>;
    /** The label of the variant that it differs from in one thing, if not the first. */
    against?: string;
    leaky: boolean;
    queries: number;
    scores: Record<string, number>;
  }[];
  notes: string[];
}

export const count = (most: number): z.ZodNumber => {
  const error = `must be a whole number from 1 to ${most}`;
  return z.number({ error }).int({ error }).min(1, { error }).max(most, { error });
};

/** Run only the index-th of count equal parts, from 1. */
export const shardSchema = z.object({ index: count(MOST_POINTS), count: count(MOST_POINTS) });

const axisSchema = z.object({
  name: z.string(),
  values: z.array(valueSchema).min(1, 'must not be empty'),
});

const measured = trialSchema.extend({ measure: measureSchema.default('map') });

/** What a sweep can score. All but the first are CrowdTravel's, and run on a scenic spot. */
export const SWEEP_TASKS = {
  pois: 'POI recommendation',
  matching: 'Photo matching',
  selection: 'Photo selection',
  routes: 'Routes by context',
};
export type SweepTaskName = keyof typeof SWEEP_TASKS;
const taskNames = Object.keys(SWEEP_TASKS) as [SweepTaskName];

export const sweepSchema = measured.extend({
  task: z.enum(taskNames, { error: `must be one of ${taskNames.join(', ')}` }).default('pois'),
  spot: z.string().optional(),
  against: againstSchema,
  axes: z.array(axisSchema).min(1, 'must name a parameter to vary'),
  /** Each point is run with this many seeds, from `params.seed` up. */
  seeds: count(100).default(1),
  /** Try only this many points of the grid, drawn at random. */
  random: count(MOST_POINTS).optional(),
  shard: shardSchema.optional(),
});

export const experimentsCalls = {
  'experiments.sweep': query(sweepSchema).returns<Sweep>(),
  'experiments.sparsity': query(
    measured.extend({ repeats: count(100).default(3), against: againstSchema }),
  ).returns<Sparsity>(),
  'experiments.protocol': query(measured).returns<ProtocolCheck>(),
};
