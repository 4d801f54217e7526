// ItemKNN, as in Ferrari Dacrema, Cremonesi and Jannach (RecSys 2019). POIs with a and b visitors, c of them shared,
// have the similarity c / (√(ab) + shrink). A POI scores its similarity to those of its k nearest in the history.
import { numberParameter } from '../../../../shared/parameters/declare.ts';
import { method } from '../method.ts';
import { derived, type TrainingData } from '../training.ts';
import { cutoffsOf, linkScorer, linksKept, type Linking } from './covisits.ts';
import { powersOfCounts } from './visitors.ts';

const tablesOf = derived((data) => ({ ones: powersOfCounts(data, 0), roots: powersOfCounts(data, 0.5) }));

function linkingOf(data: TrainingData, { k, shrink }: { k: number; shrink: number }): Linking {
  const { ones, roots } = tablesOf(data);
  return {
    userWeights: ones,
    strength: (shared, source, target) => shared / (roots[source] * roots[target] + shrink),
    keeper: 'target',
    k,
  };
}

export const itemKnn = method({
  label: 'ItemKNN',
  description: 'POIs that share the most visitors with those that the traveller has visited.',
  colour: '#2fd0b5',
  version: 1,
  parameters: {
    k: linksKept([0, 500]),
    shrink: numberParameter({
      label: 'Shrinkage',
      help: 'Lowers the similarity of POIs with few visitors. 0 gives the plain cosine.',
      default: 1000,
      min: 0,
      max: 100_000,
      stops: [0, 1, 3, 10, 30, 100, 300, 1000, 10_000],
      grid: [10, 100, 1000, 10_000],
      feeds: ['fit'],
    }),
  },
  leaveOneOut: 'itself',
  fit: ({ data, settings, checkpoint }) => cutoffsOf(data, linkingOf(data, settings), checkpoint),
  scorer: ({ data, settings }, arrivals, cutoffs) =>
    linkScorer(data, arrivals, linkingOf(data, settings), cutoffs),
});
