import type { Sweep } from '../../../../shared/api/experiments.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import type { Job } from '../../core/job.ts';

/** Methods' scores on the same cases, under one set of parameters. */
export interface CaseScores {
  /** Whose each case is, by a name that parameters do not change: an author, a landmark, a route. */
  groups: string[];
  /** For each method, one score a case; higher is better. */
  scores: Record<string, ArrayLike<number>>;
  styles: Sweep['styles'];
  notes: string[];
}

/** An evaluation on a scenic spot that a sweep can run. Its costly work is in stages, so that a sweep resumes. */
export type SweepTask = (job: Job, params: Params, spot?: string) => Promise<CaseScores>;
