import { z } from 'zod';
import { measureSchema } from '../measures.ts';
import type { PlainParameter } from '../parameters/declare.ts';
import { paramsSchema } from '../parameters/index.ts';
import type { Estimate } from '../significance.ts';
import { query } from './call.ts';

export const pairSchema = z.object({ source: z.string(), target: z.string() });
export type PairChoice = z.infer<typeof pairSchema>;

/** What every experiment on city pairs takes. Without `pair` it runs on all; without `methods`, with the opening ones. */
export const trialSchema = z.object({
  params: paramsSchema,
  pair: pairSchema.optional(),
  methods: z.array(z.string()).optional(),
});

/** The method that the others' curves are differences from. It is scored too. */
export const againstSchema = z.string().optional();

/** How a method looks, everywhere. */
export interface MethodStyle {
  label: string;
  description: string;
  colour: string;
  dashed?: boolean;
}

/** The paper's methods, with ours and the random control. */
export const OPENING_METHODS = ['po', 'cf', 'lda', 'atcf', 'kindred', 'random'];

/** The n of the MAP@n curve. */
export const CUTS = [1, 2, 3, 4, 5, 7, 10, 15, 20, 25, 30];

export interface Evaluation {
  pairs: number;
  /** Away from home: how many cities are asked for. */
  cities?: number;
  queries: number;
  /** The method that we recommend. */
  default: string;
  /** Each method's mean of each measure. In a partial result, some methods are missing. */
  methods: Record<string, Record<string, number>>;
  styles: Record<string, MethodStyle>;
  against?: string;
  /** From `against`, by method and then by measure: MAP and MAP@n. A partial result has none. */
  differences?: Record<string, Record<string, Estimate>>;
  /** The methods that could not run, or failed, and why. */
  leftOut: Record<string, string>;
  /** Methods whose topic models have had only a few sweeps so far. */
  provisional: string[];
  /** Whether neighbours vote in any of the methods. */
  voting: boolean;
  /** The pairs with so few users that all of them vote. */
  everyoneVotes: number;
  descriptor: string;
  leaky: boolean;
  notes: string[];
}

export const labCalls = {
  'lab.pairs': query(z.object({ params: paramsSchema })).returns<(PairChoice & { users: number })[]>(),
  'lab.methods': query(z.object({})).returns<Record<string, MethodStyle>>(),
  /** The methods' own, by METHOD.NAME. */
  'lab.parameters': query(z.object({})).returns<Record<string, PlainParameter>>(),
  'lab.evaluate': query(
    trialSchema.extend({
      /** Besides MAP and MAP@n. */
      measures: z.array(measureSchema).default([]),
      against: againstSchema,
      /** Send a partial result from quickly drafted topic models first. */
      draft: z.boolean().default(false),
    }),
  ).returns<Evaluation>(),
};
