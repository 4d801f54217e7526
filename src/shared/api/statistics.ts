import { z } from 'zod';
import { measureSchema, USUAL_MEASURES } from '../measures.ts';
import type { Comparison } from '../significance.ts';
import { encodingSchema, change, query } from './call.ts';
import { trialSchema, type MethodStyle, type PairChoice } from './lab.ts';

/** Its estimates and tests name methods by their labels. */
export interface Statistics extends Comparison {
  /** The one that was tested. */
  measure: string;
  pairs: number;
  queries: number;
  /** Each method's mean of each measure. Imported runs are among them, as `trec:NAME`. */
  methods: Record<string, Record<string, number>>;
  styles: Record<string, MethodStyle>;
  /** The methods that could not run, or failed, and why. */
  leftOut?: Record<string, string>;
  notes: string[];
}

/** One query's list under one method. */
export interface ScoredList extends PairChoice {
  user: string;
  method: string;
  /** Its place among the trial's queries, from 0, and their number. */
  query: number;
  queries: number;
  /** How many POIs the user visited. */
  visited: number;
  /** The first n. Past the end of the list, a POI is null. */
  list: { poi: string | null; hit: boolean }[];
  /** Of this list: the measure as the evaluation computes it, and standard average precision at the same n. */
  measure: string;
  score: number;
  standard: number;
  notes: string[];
}

export interface ImportedRun {
  name: string;
  queries: number;
  /** There was one of this name. */
  replaces: boolean;
  /** A warning, if it scores implausibly well. */
  doubt?: string;
}

export const statisticsCalls = {
  'statistics.compare': query(
    trialSchema.extend({
      measure: measureSchema.default('map'),
      measures: z.array(measureSchema).default(USUAL_MEASURES),
      /** Test only this method against each other one, which costs less correction than all pairs. */
      against: z.string().optional(),
      /** Only these imported runs, each by its name and version, in place of all. */
      imported: z.record(z.string(), z.string()).optional(),
    }),
  ).returns<Statistics>(),
  /** Without `user` or `query`, a list with both hits and misses. Without `n`, as many POIs as were visited. */
  'statistics.explain': query(
    trialSchema.omit({ methods: true }).extend({
      method: z.string().default('atcf'),
      user: z.string().optional(),
      query: z.int().min(0).optional(),
      n: z.int().min(1, 'must be from 1 to 100').max(100, 'must be from 1 to 100').optional(),
    }),
  ).returns<ScoredList>(),
  'statistics.importRun': change(
    z.object({ file: z.string().min(1), encoding: encodingSchema, params: trialSchema.shape.params }),
  ).returns<ImportedRun[]>(),
  'statistics.importedRuns': query(z.object({})).returns<string[]>(),
  'statistics.forgetRun': change(z.object({ name: z.string() })).returns<null>(),
};
