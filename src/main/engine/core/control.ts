import type { Checkpoint } from '../../methods/checkpoint.ts';

/** A kernel's line to the engine while it runs. */
export interface Control<Report = unknown> {
  checkpoint: Checkpoint;
  /** Sends anything else, such as a point of a loss curve, to the caller's `onReport`. */
  report(message: Report): void;
}
