import { z } from 'zod';
import { paramsSchema, type Params } from '../parameters/index.ts';
import { ALL_SELECTORS, type Selector } from '../selectors.ts';
import type { Comparison, Estimate } from '../significance.ts';
import { contextRequestSchema } from '../travel-context.ts';
import { change, query } from './call.ts';

export interface ShownPhoto {
  sourceId: string;
  file: string | null;
  caption: string;
}

export interface GalleryScores {
  precision: number;
  clusterRecall: number;
  f1: number;
}

export interface Gallery {
  method: Selector;
  /** Best first. The labels are the source's ground truth, where it has any. */
  photos: (ShownPhoto & { relevant?: boolean; cluster?: number | null })[];
  /** What the method saw of the pictures, such as "visual words". */
  source?: string;
  scores?: GalleryScores;
  /** Why the method could not run. */
  lacks?: string;
}

export interface Galleries {
  attraction: string;
  /** How many photos the methods chose from. */
  candidates: number;
  galleries: Gallery[];
  notes: string[];
}

export interface SelectionEvaluation {
  spot: string;
  at: number;
  default: Selector;
  methods: Partial<Record<Selector, GalleryScores & { intervals: Record<keyof GalleryScores, Estimate> }>>;
  /** Of F1, over attractions. */
  comparison: Comparison;
  attractions: { name: string; f1: Partial<Record<Selector, number>> }[];
  notes: string[];
}

export interface Study {
  key: number;
  /** Our selector stands beside the paper's four. */
  withOurs: boolean;
  /** Fixed when it `started`. A study of format 1 has neither until it is next voted in. */
  settings: Partial<Params> | null;
  started: string | null;
  ended: string | null;
  votes: number;
}

/** While the workspace keeps one of these under this name, its windows show only the booth. */
export const HANDOVER = 'selection.handover';
export interface Handover {
  spot: string;
  study: number;
  pin: string;
}

/** It names no method: only the engine knows which gallery is whose. */
export interface Ballot {
  /** Changes with anything that the voter sees. */
  id: string;
  attraction: string;
  galleries: ShownPhoto[][];
}

export interface StudyProgress {
  /** None until it starts. */
  study?: Study;
  done: number;
  total: number;
  /** None once the voter has seen every attraction. */
  ballot?: Ballot;
  /** The id of the voter's last vote. */
  lastVote?: number;
}

export interface Vote {
  voter: string;
  attraction: string;
  time: string;
  /** Several where their galleries were the same; none for "no preference". */
  chosen: Selector[];
  /** In the order seen. */
  shown: { methods: Selector[]; photos: string[] }[];
}

export interface Tally {
  spot: string;
  study?: Study;
  voters: number;
  votes: Vote[];
  /** The votes for each method's gallery. Where methods share one, the shares add up to more than 1. */
  methods: { method: Selector; votes: number; share: number | null }[];
  /** The share that voting at random gives every method. */
  chance: number | null;
  /** Only once there are enough voters to resample. */
  comparison?: Comparison;
}

export const FEWEST_VOTERS = 5;

const spot = { spot: z.string().optional(), params: paramsSchema };

/** Without a key, the spot's open study. Once a study has started, its own settings replace the parameters. */
const study = { ...spot, study: z.int({ error: 'must be a study’s number' }).optional() };

const methods = z.array(z.enum(ALL_SELECTORS, { error: `must be among ${ALL_SELECTORS.join(', ')}` })).min(1);
const voter = z.string().trim().toLowerCase().min(1, { error: 'must have a name' }).max(100);

export const selectionCalls = {
  /** Those that have photos, the most photographed first. */
  'selection.attractions': query(z.object({ spot: spot.spot })).returns<
    { name: string; photos: number; labelled: boolean }[]
  >(),
  'selection.galleries': query(
    z.object({
      ...spot,
      attraction: z.string().optional(),
      context: contextRequestSchema.default({}),
      methods: methods.default(ALL_SELECTORS),
    }),
  ).returns<Galleries>(),
  'selection.evaluate': query(
    z.object({ ...spot, methods: methods.default(ALL_SELECTORS) }),
  ).returns<SelectionEvaluation>(),
  /** The newest first. */
  'selection.studies': query(z.object({ spot: spot.spot })).returns<Study[]>(),
  /** Fixes the settings of the spot's open study, unless they are fixed already. */
  'selection.start': change(z.object(spot)).returns<Study>(),
  /** Ends a study, and gives its key. */
  'selection.reset': change(z.object(study)).returns<number>(),
  'selection.ballot': query(z.object({ ...study, voter })).returns<StudyProgress>(),
  /** `choice` is a gallery's place on the ballot, from 0, or null for no preference. */
  'selection.vote': change(
    z.object({ ...study, voter, ballot: z.string(), choice: z.int().min(0).nullable() }),
  ).returns<null>(),
  /** Takes back the voter's last vote, and says what it was on. With `vote`, only if that is its id. */
  'selection.unvote': change(z.object({ ...study, voter, vote: z.int().optional() })).returns<string>(),
  'selection.tally': query(z.object(study)).returns<Tally>(),
};
