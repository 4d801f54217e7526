import { z } from 'zod';
import { changedParams, paramsSchema, type Params } from '../parameters/index.ts';
import { matchingParameters } from '../parameters/matching.ts';
import type { Comparison } from '../significance.ts';
import { change, query } from './call.ts';

export type TraditionalMethod = 'svm' | 'bayes' | 'forest';
export type MatchingMethod = TraditionalMethod | 'vsl' | 'tsl' | 'cvl' | 'cnnRnn';

/** Whether the attractions' names stay in the texts. */
export const NAMES = ['shown', 'masked'] as const;
export type Names = (typeof NAMES)[number];

export interface Epoch {
  trainingLoss: number;
  validationLoss: number;
  validationAccuracy: number;
  /** It improved on all epochs before it. */
  isBest: boolean;
}

export interface MatchingScores {
  /** Accuracy over all folds, with authors resampled. Its names are those of `MatchingMethod`. */
  comparison: Comparison;
  /** The CNN-RNN's answers, by true attraction and then by answer. */
  confusion: number[][];
  /** The share of photos that reach each confidence, and the accuracy on those. */
  abstention: { confidence: number; kept: number; accuracy: number | null }[];
}

export interface MatchingEvaluation {
  spot: string;
  attractions: string[];
  photos: number;
  /** Null where no photo names its author. */
  authors: number | null;
  /** What the networks saw of the photos, and what TML saw. */
  visual: { networks: string; traditional: string };
  /** How many photos took no part, by the reason. */
  leftOut: Record<string, number>;
  /** Each is here once its folds are done. */
  scores: Partial<Record<Names, MatchingScores>>;
  /** The CNN-RNN's, one a fold. */
  curves: Partial<Record<Names, Epoch[][]>>;
}

export interface MatchedPhoto {
  id: number;
  sourceId: string;
  file: string | null;
  text: string;
  /** What it counts for now: a correction, else its album, else the model's answer. */
  attraction: string | null;
  confidence: number | null;
  isCorrected: boolean;
}

export interface SavedModel {
  id: number;
  /** Seconds since 1970. */
  time: number;
  /** The matching parameters that differ from their defaults. */
  params: Partial<Params>;
  attractions: string[];
  photos: number;
  visual: string;
  curve: Epoch[];
}

/** A `waiting` photo has not been shown to a model. */
export const LABEL_STATES = ['labelled', 'unsure', 'corrected', 'waiting'] as const;
export type LabelState = (typeof LABEL_STATES)[number];
export type LabelCounts = Record<LabelState, number>;

export interface LabelPage {
  counts: LabelCounts;
  attractions: string[];
  /** How many photos pass the filters. */
  total: number;
  /** The least sure first. */
  photos: MatchedPhoto[];
}

/** Those of the changed parameters that training depends on. */
export function trainingParams(params: Partial<Params>): Partial<Params> {
  const matters = (name: string): boolean =>
    name === 'seed' || (name in matchingParameters && name !== 'minConfidence');
  return Object.fromEntries(Object.entries(changedParams(params)).filter(([name]) => matters(name)));
}

const atSpot = z.object({ spot: z.string().optional() });
const withParams = atSpot.extend({ params: paramsSchema });
const id = z.number().int();

export const matchingCalls = {
  'matching.evaluate': query(
    withParams.extend({ names: z.enum(NAMES).optional() }),
  ).returns<MatchingEvaluation>(),
  /** The photos of one attraction that the CNN-RNN, tested on their fold, took for another (or the same). */
  'matching.confused': query(
    withParams.extend({ names: z.enum(NAMES), truth: z.string(), answer: z.string() }),
  ).returns<MatchedPhoto[]>(),
  /** Trains on all labelled photos and saves the model. While it runs, its id is 0. */
  'matching.train': change(withParams).returns<SavedModel>(),
  'matching.models': query(atSpot).returns<SavedModel[]>(),
  'matching.removeModel': change(atSpot.extend({ model: id })).returns<null>(),
  /** Undoes the last removal, while the workspace stays open. */
  'matching.restoreModel': change(atSpot).returns<null>(),
  /** Without a model, it takes the newest. */
  'matching.label': change(withParams.extend({ model: id.optional() })).returns<
    LabelCounts & { model: number }
  >(),
  'matching.labels': query(
    atSpot.extend({
      state: z.enum(LABEL_STATES).optional(),
      attraction: z.string().optional(),
      offset: id.min(0).default(0),
      limit: id.min(0).default(24),
    }),
  ).returns<LabelPage>(),
  /** Null means that it shows no attraction. With no attraction given, the correction is withdrawn. */
  'matching.correct': change(atSpot.extend({ photo: id, attraction: z.string().nullish() })).returns<null>(),
};
