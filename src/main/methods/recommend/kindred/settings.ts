// Kindred's constants, as bench/tune-kindred.ts fits them to users whom no evaluation asks.
import type { Habit } from './trips.ts';

/** A habit stands for the voter's own level of it, and its gap for how far that is from the asker's. */
export type Term = 'tags' | 'places' | 'era' | Habit | `${Habit}Gap`;

export const TERM_WEIGHTS: Record<Term, number> = {
  tags: 0.62,
  places: 1.34,
  era: 1.41,
  photos: 0.34,
  photosGap: -0.25,
  tagging: -0.14,
  taggingGap: -0.74,
  spread: 0.09,
  spreadGap: -1,
  pinning: 1.38,
  pinningGap: -1.52,
};

export const BLEND = {
  /** A voter's weight is multiplied by this power of their number of POIs. */
  breadth: -0.62,
  /** The powers of the three lifts. */
  alike: 1.39,
  tags: 0.01,
  company: 2.19,
  /** Once some POIs are seen, the first two powers are multiplied by this. */
  onTrip: 0.8,
  /** For each seen POI, a voter gains this much log weight by having been there … */
  shared: 0.63,
  /** … and this much for each unit of log distance from it to their nearest POI. */
  distance: -0.35,
  /** As `breadth`, for company. */
  companyBreadth: -0.37,
  /** The sum over seen POIs is divided by this power of their number. */
  redundancy: 0.36,
};

export type Blend = typeof BLEND;
