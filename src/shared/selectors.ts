import { PALETTE } from './figure.ts';

/** The ways to choose an attraction's photos. `votes` is the share that the paper's user study gave it. */
export const SELECTORS = {
  order: { label: 'Source order', colour: PALETTE.grey, votes: null },
  clustering: { label: 'Clustering', colour: PALETTE.orange, votes: 0.15 },
  similarityrank: { label: 'SimilarityRank', colour: PALETTE.sky, votes: 0.19 },
  photorank: { label: 'PhotoRank', colour: PALETTE.purple, votes: 0.31 },
  crowdrank: { label: 'CrowdRank', colour: PALETTE.blue, votes: 0.35 },
  coverage: { label: 'Coverage (ours)', colour: PALETTE.green, votes: null },
};

export type Selector = keyof typeof SELECTORS;

export const DEFAULT_SELECTOR: Selector = 'coverage';
export const ALL_SELECTORS = Object.keys(SELECTORS) as Selector[];
export const PAPER_SELECTORS = ALL_SELECTORS.filter((selector) => SELECTORS[selector].votes !== null);
