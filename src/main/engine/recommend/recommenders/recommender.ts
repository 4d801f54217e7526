// How the engine runs a method: for a trial's queries, and for one traveller. `trained` makes one of any `Method`.
import type { SHARED_GRIDS } from '../../../../shared/api/benchmark.ts';
import type { MethodStyle } from '../../../../shared/api/lab.ts';
import type { Reason } from '../../../../shared/api/traveller.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import type { Method, Signal } from '../../../methods/recommend/method.ts';
import type { Rankings } from '../../../methods/recommend/rank.ts';
import type { Context, Stage } from '../../core/stage.ts';
import type { Fold } from '../folds.ts';
import type { Trial } from '../trial.ts';

/** One traveller's visit to one city. Cities and users are numbered as in the fold's training data, or -1. */
export interface Journey {
  params: Params;
  whole: Fold;
  /** If it is the whole corpus, the traveller's own visits to the city must be left out. */
  fold: Fold;
  city: number;
  source: number;
  user: number;
  /** The tags of each photo that they show. Typed tags are one photo. */
  photos: string[][];
  /** The POIs that they have seen, numbered within the city, the latest last. */
  seen: number[];
  /** It is a query of a trial, whose list it must get. */
  isQuery?: boolean;
}

export interface Advice {
  /** For each of the city's POIs. */
  scores: Float64Array;
  signals?: Signal[];
  reason?: Reason;
  /** What the method could not use, and what it did instead. */
  remark?: string;
}

export interface Recommender extends MethodStyle, Pick<Method, 'parameters' | 'needs' | 'logScores'> {
  /** For a user's method, a hash of its files. */
  version: number | string;
  /** The parameters that it shares with other methods, and that `benchmark` tunes besides its own. */
  tunes?: (keyof typeof SHARED_GRIDS)[];
  /** It fails with a `UserError` if it cannot run on this trial. */
  rank(trial: Trial): Stage<Rankings>;
  /** What a reader must know of how it answered. */
  remark?(context: Context, trial: Trial): Promise<string | undefined>;
  /** Absent where an answer cannot be had at once. */
  advise?(context: Context, journey: Journey): Promise<Advice>;
  /** The topic models that it would wait for, so that drafts of them can stand in meanwhile. */
  topicModels?(context: Context, trial: Trial): Promise<Stage<unknown>[]>;
}
