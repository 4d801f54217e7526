import { z } from 'zod';
import type { Figure, Table } from '../figure.ts';
import { PAPER_TOPICS } from '../parameters/atcf.ts';
import { paramsSchema, type Params } from '../parameters/index.ts';
import { query } from './call.ts';
import type { DemoRecipe } from './demo.ts';

export type Paper = 'atcf' | 'crowdtravel';

/** Something that the paper says, checked on this corpus. */
export interface Claim {
  /** What the paper says, in our words. */
  claim: string;
  /** `unclear` where the difference could be chance, or the corpus cannot decide. */
  verdict: 'holds' | 'fails' | 'unclear';
  /** Computed: the numbers behind the verdict. */
  evidence: string;
}

export interface Gallery {
  title: string;
  /** Each `image` is a data URL of a small picture. */
  photos: { image: string; caption: string }[];
}

export interface Finding {
  /** Published numbers stand in these too, with "published" in their column's or series' name. */
  shown: (Figure | Table)[];
  claims: Claim[];
  galleries?: Gallery[];
  /** Why this corpus gives what it gives, for a student. Each is a short paragraph. */
  reasons?: string[];
}

export interface ItemHeading {
  /** Such as `table-2` or `crowdtravel-figure-4`. Its files are named after it. */
  id: string;
  paper: Paper;
  /** As the paper numbers it: "Table II". */
  label: string;
  title: string;
  /** What the paper shows there, in a sentence or two. */
  about: string;
}

/** An item has a finding, or says what the corpus lacks for it. With neither, it is still to come. */
export type ReproducedItem = ItemHeading & Partial<Finding> & { lacks?: string };

export interface Reproduction {
  /** `demo`: it is one of the demo workspaces in Cicerone's own folder. */
  corpus: { checkIns?: boolean; name: string; synthetic: boolean; hash: string; demo?: DemoRecipe };
  /** The papers or items that were asked for, if not all. */
  only?: string[];
  /** Those that differ from their defaults. */
  params: Partial<Params>;
  appVersion: string;
  items: ReproducedItem[];
}

const PAPER_PROTOCOL = {
  task: 'pairs',
  split: 'loo',
  history: 'source',
  skipHome: false,
  cases: '',
  ...PAPER_TOPICS,
} as const;

export const reproduceCalls = {
  'reproduce.run': query(
    z.object({
      params: paramsSchema.transform((params): Params => ({ ...params, ...PAPER_PROTOCOL })),
      only: z.array(z.string()).optional(),
    }),
  ).returns<Reproduction>(),
};
