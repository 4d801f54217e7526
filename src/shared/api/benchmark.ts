import { z } from 'zod';
import { BEYOND_ACCURACY, measureSchema } from '../measures.ts';
import {
  paramsSchema,
  type AnyParameterName,
  type ParameterTable,
  type Params,
} from '../parameters/index.ts';
import { isOwn } from '../parameters/own.ts';
import type { Comparison, Estimate } from '../significance.ts';
import { query } from './call.ts';
import { count, shardSchema } from './experiments.ts';
import { trialSchema, type MethodStyle } from './lab.ts';

/** Where a benchmark's defaults differ from every other command's. */
export const BENCHMARK_PARAMS = { task: 'away', split: 'folds' } satisfies Partial<Params>;
export const BENCHMARK_MEASURE = 'ndcg@10';
export const USUAL_BUDGET = 8;
export const MOST_BUDGET = 1000;
/** Every benchmark reports these. */
export const BENCHMARK_MEASURES = ['ndcg@10', 'recall@10', 'hitrate@10', 'map', ...BEYOND_ACCURACY];

/** The values that are tried of the parameters that the paper's methods share. */
export const SHARED_GRIDS = {
  history: ['source', 'all'],
  nz: [20, 50],
  ns: [10, 20, 40, 80, 160, 320, 640, 1280],
};

/** Of a method's own parameters: choices, flags, and numbers that have a grid. */
export function isTuned(name: AnyParameterName, known: ParameterTable): boolean {
  if (!isOwn(name)) return name in SHARED_GRIDS;
  const parameter = known[name];
  return parameter.kind === 'number' ? parameter.grid !== undefined : parameter.kind !== 'text';
}

/** One setting of one method, scored on the tuning users. */
export interface TuningPoint {
  method: string;
  /** Its place among the method's points. The first has the defaults. */
  index: number;
  params: Partial<Params>;
  tuning: number | null;
  /** Its part of the method's time. Points overlap, so only their sum is a true time. */
  seconds: number;
  /** Why it has no score. */
  problem?: string;
}

/** A method at its chosen point. The other keys are measures, with their means over the held-out users. */
export interface BenchmarkRow {
  params: Partial<Params>;
  /** For all its points, in all folds. */
  seconds: number;
  [measure: string]: number | Partial<Params>;
}

export interface Benchmark {
  /** The held-out users' queries, and the tuning users'. */
  queries: number;
  tuningQueries: number;
  /** The method that we recommend. */
  default: string;
  /** The measure that chooses the points and is tested, and all that are reported. */
  measure: string;
  measures: string[];
  budget: number;
  /** In a partial result, some methods are missing. */
  methods: Record<string, BenchmarkRow>;
  intervals: Record<string, Estimate>;
  /** Between the methods, by their labels. It comes last. */
  comparison?: Comparison;
  /** Why a method has no row. */
  leftOut: Record<string, string>;
  styles: Record<string, MethodStyle>;
  points: TuningPoint[];
  /** Of all shards together. */
  total: number;
  notes: string[];
  /** In a shard, what the tests will need: each row's score on each held-out query, and whose query it is. */
  heldOut?: { groups: number[]; weights: number[]; scores: Record<string, (number | null)[]> };
}

export const benchmarkSchema = trialSchema.extend({
  params: z
    .custom<Partial<Params>>()
    .optional()
    .transform((given): Partial<Params> | undefined => ({ ...BENCHMARK_PARAMS, ...given }))
    .pipe(paramsSchema),
  measure: measureSchema.default(BENCHMARK_MEASURE),
  measures: z.array(measureSchema).default([]),
  /** The most points that a method may try. */
  budget: count(MOST_BUDGET).default(USUAL_BUDGET),
  shard: shardSchema.optional(),
});

export const benchmarkCalls = {
  'benchmark.run': query(benchmarkSchema).returns<Benchmark>(),
};
