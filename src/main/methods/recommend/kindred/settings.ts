// Kindred's constants, as bench/kindred/tune.ts fits them.
import type { Habit } from './trips.ts';

/** A habit stands for the voter's own level of it, and its gap for how far that is from the asker's. */
export type Term = 'places' | 'era' | Habit | `${Habit}Gap`;

export const TERM_WEIGHTS: Record<Term, number> = {
  places: 1.51,
  era: 0.64,
  photos: 0.15,
  photosGap: -0.11,
  tagging: 0.02,
  taggingGap: -0.44,
  spread: -0.03,
  spreadGap: -1.15,
  pinning: 1.17,
  pinningGap: -1.43,
};

export const BLEND = {
  /** A voter's weight is multiplied by this power of their number of POIs. */
  breadth: -0.24,
  /** The power of the voters' lift. */
  power: 1.94,
  /** The same two, once some POIs are seen. */
  tripBreadth: -0.68,
  tripPower: 1.86,
  /** For each seen POI, a voter gains this much log weight by having been there, */
  shared: 0.82,
  /** or else this much for each unit of log distance from it to their nearest POI. */
  distance: -0.34,
  /** The sum over seen POIs is divided by this power of their number. */
  redundancy: 0.39,
};

export type Blend = typeof BLEND;

/** How strongly each lift is shrunk. Not fitted. */
export const PRIOR_VOTERS = { voters: 2, tags: 20 };
