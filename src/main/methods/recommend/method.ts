// The contract of a recommendation method: training data in, scores for a traveller out.
// Only `scorer` is required. The steps before it exist so that moving a parameter repeats no more than it must.
import type { MethodStyle } from '../../../shared/api/lab.ts';
import type { Parameter } from '../../../shared/parameters/declare.ts';
import type { Checkpoint } from '../checkpoint.ts';
import type { Traveller, TrainingData } from './training.ts';

/** A method's own parameter `feeds` the first step that reads it. The later steps get it too. */
export type Step = 'fit' | 'compare' | 'score';
export type OwnParameters = Record<string, Parameter & { feeds: readonly Step[] }>;
export type Settings<Own extends OwnParameters> = { [Name in keyof Own]: Own[Name]['default'] };

export interface Training<Own extends OwnParameters = OwnParameters> {
  data: TrainingData;
  settings: Settings<Own>;
  seed: number;
  /** Under `split=loo`, with `leaveOneOut: 'itself'`: `data` still has each traveller's visits to the city. */
  holdsAnswers: boolean;
  checkpoint: Checkpoint;
}

/** Some travellers to one city. No one's scores may depend on who else is among them. */
export interface Arrivals {
  city: number;
  travellers: Traveller[];
}

/** What one signal adds to the score of each of the city's POIs. A traveller's signals sum to their scores. */
export interface Signal {
  label: string;
  lifts: Float64Array;
}

export interface Scorer {
  /** Writes finite scores for the city's POIs, numbered from 0, into `scores`, which starts as zeros. */
  score(traveller: number, scores: Float64Array): void;
  explain?(traveller: number): Signal[];
}

/** `Model` and `Comparison` are plain data (objects, arrays, typed arrays), since they are cached and cross threads. */
export interface Method<
  Own extends OwnParameters = OwnParameters,
  Model = unknown,
  Comparison = unknown,
> extends MethodStyle {
  /** Raise it whenever the lists would differ. Stored runs name it. */
  version: number;
  /** Known outside as `METHOD.NAME`. `benchmark` tunes those that have a `grid`, or are choices, over it. */
  parameters: Own;
  /**
   * How it meets `split=loo`. By default it is run again for each query, on the data less that query's case.
   * `itself`: it is run once, and leaves the traveller's case out of their scores exactly. `never`: it refuses.
   */
  leaveOneOut?: 'itself' | 'never';
  /** Without these it is left out, with the reason. `tags` is met by categories too. */
  needs?: ('tags' | 'positions' | 'seen')[];
  /** The scores are log-odds rather than amounts, which matters where a trip weighs them. */
  logScores?: boolean;
  /** It reads nothing of a traveller's history, so thinning that changes no list. */
  isImpersonal?: boolean;
  /** Store the model in the workspace. For one that is small and slow to fit. */
  keepsModel?: boolean;
  fit?(training: Training<Own>): Model | Promise<Model>;
  compare?(training: Training<Own>, arrivals: Arrivals, model: Model): Comparison | Promise<Comparison>;
  scorer(training: Training<Own>, arrivals: Arrivals, model: Model, comparison: Comparison): Scorer;
}

/** Declares a method, and infers the types of its settings and steps. */
export const method = <const Own extends OwnParameters, Model = undefined, Comparison = undefined>(
  declared: Method<Own, Model, Comparison>,
): Method<Own, Model, Comparison> => declared;
