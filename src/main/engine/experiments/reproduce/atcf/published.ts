// What the ATCF paper prints. These numbers are on the authors' Flickr data, which we do not have.
import type { Cell, Table } from '../../../../../shared/figure.ts';

export const publishedTable = (
  title: string,
  columns: string[],
  rows: Cell[][],
  ...notes: string[]
): Table => ({
  title: `${title}, as published`,
  columns,
  rows,
  notes: ['Published by Jiang et al. (2015), on their own data.', ...notes],
  standalone: true,
});

/** Table I: users, POIs and photos. */
export const PUBLISHED_CITIES: [string, number, number, number][] = [
  ['Barcelona', 222, 31, 10_534],
  ['Berlin', 226, 32, 11_083],
  ['Chicago', 203, 28, 12_304],
  ['London', 568, 47, 33_838],
  ['Los Angeles', 118, 25, 4907],
  ['New York', 527, 37, 31_401],
  ['Paris', 524, 37, 20_196],
  ['Rome', 204, 34, 7594],
  ['San Francisco', 300, 35, 18_244],
];

/** Table II: MAP, then MAP@1, 5, 10, 20 and 30. */
export const PUBLISHED_SCORES: Record<string, number[]> = {
  po: [0.3408, 0.4861, 0.3557, 0.3076, 0.2642, 0.2438],
  cf: [0.4137, 0.5595, 0.4312, 0.4059, 0.3519, 0.3151],
  lda: [0.4166, 0.5678, 0.4361, 0.4005, 0.3545, 0.3163],
  atcf: [0.4225, 0.5876, 0.4483, 0.4115, 0.3545, 0.3184],
};

/** Table III. The paper prints the last latitude as 8.8552. */
export const PUBLISHED_PARIS: Cell[][] = [
  ['Eiffel Tower', 48.8577, 2.2953, 'finds it'],
  ['Notre-Dame', 48.8422, 2.3472, 'finds it'],
  ['Louvre', 48.8604, 2.3387, 'finds it'],
  ['Musée d’Orsay', 48.8601, 2.326, 'finds it'],
  ['Montmartre', 48.8865, 2.3406, 'finds it'],
  ['Église Saint-Eustache', 48.862, 2.3473, 'misses it'],
  ['Tuileries Gardens', 48.863, 2.3295, 'misses it'],
  ['Champs-Élysées', 48.872, 2.3003, 'misses it'],
  ['Grande Mosquée', 48.849, 2.3566, 'misses it'],
  ['Les Invalides', 48.8552, 2.3125, 'misses it'],
];

/** Table V: each topic's tags, and their probabilities. */
export const PUBLISHED_TOPICS = [
  {
    topic: 76,
    tags: 'thames river londoneye tower stpauls bigben parliament cathedral light trafalgar'.split(' '),
    shares: [0.28421, 0.0895, 0.0495, 0.0489, 0.04298, 0.03468, 0.02075, 0.02016, 0.01927, 0.01867],
  },
  {
    topic: 85,
    tags: 'holiday fish beach water hotel sand food flying sun fun'.split(' '),
    shares: [0.03955, 0.03921, 0.03887, 0.0387, 0.03785, 0.03684, 0.0365, 0.0365, 0.03633, 0.03616],
  },
  {
    topic: 41,
    tags: 'flashmob underground city drinks youth tube party drinking alcohol cocktail'.split(' '),
    shares: [0.03531, 0.03399, 0.03377, 0.03268, 0.03246, 0.03202, 0.03136, 0.03114, 0.03114, 0.03004],
  },
];

/** Table VI: the POIs that one traveller visited in New York, and each method's list. */
export const PUBLISHED_TRAVELLER = {
  visited: [20, 32, 34, 35, 4, 17, 21, 11, 26, 3],
  lists: {
    PO: [3, 34, 27, 1, 20, 28, 2, 14, 15, 19],
    CF: [3, 1, 35, 34, 20, 24, 11, 10, 2, 32],
    LDA: [3, 20, 35, 32, 10, 1, 34, 24, 11, 37],
    ATCF: [3, 20, 32, 34, 35, 1, 24, 11, 4, 21],
  },
};
