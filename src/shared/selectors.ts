import { PALETTE } from './figure.ts';

/**
 * The ways to choose an attraction's photos. `votes` is the share that the paper's user study gave it,
 * and `needs` names the rows of a described album that it reads.
 */
export const SELECTORS = {
  order: { label: 'Source order', colour: PALETTE.grey, votes: null, needs: null },
  clustering: { label: 'Clustering', colour: PALETTE.orange, votes: 0.15, needs: 'visualWords' },
  similarityrank: { label: 'SimilarityRank', colour: PALETTE.sky, votes: 0.19, needs: 'visualWords' },
  photorank: { label: 'PhotoRank', colour: PALETTE.purple, votes: 0.31, needs: 'deep' },
  crowdrank: { label: 'CrowdRank', colour: PALETTE.blue, votes: 0.35, needs: 'deep' },
  coverage: { label: 'Coverage (ours)', colour: PALETTE.green, votes: null, needs: 'descriptors' },
} as const;

export type Selector = keyof typeof SELECTORS;

export const DEFAULT_SELECTOR: Selector = 'coverage';
export const ALL_SELECTORS = Object.keys(SELECTORS) as Selector[];
export const PAPER_SELECTORS = ALL_SELECTORS.filter((selector) => SELECTORS[selector].votes !== null);
