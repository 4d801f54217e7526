import { numberParameter } from './declare.ts';

/** The size of ATCF's codebook. */
export const MOST_WORDS = 61_724;

export const visionParameters = {
  nuV: numberParameter({
    label: 'Likeness threshold',
    symbol: 'ν_v',
    unit: 'percentile',
    help: 'A cluster joins a POI when their descriptors are closer than this percentile of the distances between the city’s far-apart clusters, and have something in common.',
    default: 2,
    min: 0,
    max: 100,
    stops: [0, 1, 2, 3, 5, 7.5, 10, 15, 20, 30, 40, 50, 75, 100],
    feeds: ['pois'],
  }),
  words: numberParameter({
    label: 'Visual words',
    unit: 'words',
    help: 'The size of the SIFT vocabulary. 0 sizes it to the photos: one word for every 16 features, up to the paper’s size.',
    default: 0,
    paper: MOST_WORDS,
    min: 0,
    max: MOST_WORDS,
    integer: true,
    stops: [0, 100, 300, 1000, 3000, 10_000, 30_000, MOST_WORDS],
    log: true,
    feeds: ['visualWords'],
  }),
};
