import { z } from 'zod';
import { paramsSchema } from '../parameters/index.ts';
import { query } from './call.ts';

/** In the order in which they apply. */
export const DROP_REASONS = {
  unplaced: 'No position',
  untagged: 'No tags',
  undated: 'No date',
  dates: 'Outside the dates',
  accuracy: 'Too inexact',
  cap: 'Over the cap',
} as const;
export type DropReason = keyof typeof DROP_REASONS;

export interface CityCensus {
  name: string;
  stored: number;
  storedUsers: number;
  dropped: Record<DropReason, number>;
  /** These count only the photos that are kept. */
  photos: number;
  users: number;
  tags: number;
  mostByOneUser: number;
  /** Most of its dates are those of upload. */
  hasUploadTimes: boolean;
  /** Each year's dated photos. */
  years: { year: number; kept: number; dropped: number }[];
}

/** Two cities, in either order, and their shared users' photos in each. */
export interface PairCensus {
  cities: [string, string];
  users: number;
  photos: [number, number];
}

export interface CorpusSummary {
  /** Its "photos" are visits. */
  checkIns: boolean;
  cities: CityCensus[];
  /** Distinct users with a kept photo. */
  users: number;
  /** The largest first. */
  pairs: PairCensus[];
  /** What makes two cities a pair. */
  pairRule: string;
}

export const corpusCalls = {
  'corpus.summary': query(z.object({ params: paramsSchema })).returns<CorpusSummary>(),
};
