
import { choiceParameter, flagParameter, numberParameter, steps } from './declare.ts';

export const selectionParameters = {
  r: numberParameter({
    label: 'Photos to choose',
    symbol: 'r',
    unit: 'photos',
    help: 'The size of a gallery. The paper’s methods split an attraction’s photos into this many groups and take one from each.',
    default: 6,
    min: 1,
    max: 100,
    integer: true,
    stops: [...steps(1, 12), 15, 20, 25, 30],
    feeds: [],
  }),
  scoreAt: numberParameter({
    label: 'Photos to score',
    unit: 'photos',
    help: 'Precision, cluster recall and F1 are measured on galleries of this size.',
    default: 20,
    min: 1,
    max: 100,
    integer: true,
    stops: [5, 10, 20, 30, 40, 50],
    feeds: [],
  }),
  edgeShare: numberParameter({
    label: 'Share of pairs linked',
    help: 'In each group, this share of the pairs of photos, the most alike, become edges of the scenic graph.',
    default: 0.5,
    paper: 0.5,
    min: 0.01,
    max: 1,
    stops: steps(0.1, 1, 0.1),
    feeds: [],
  }),
  divideBy: choiceParameter({
    label: 'A link is divided by',
    help: 'Equation 6 divides by the edge count of the photo that receives, which cancels the worth of having many links. PageRank divides by that of the photo that gives.',
    options: { receiver: 'The receiver’s edges', giver: 'The giver’s edges' },
    default: 'receiver',
    paper: 'receiver',
    feeds: [],
  }),
  studyOurs: flagParameter({
    label: 'Put our selector in the study',
    help: 'Adds a fifth gallery to the paper’s four. These votes are tallied apart.',
    default: false,
    paper: false,
    feeds: [],
  }),
};
