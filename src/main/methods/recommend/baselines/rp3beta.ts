// RP3β, as in Ferrari Dacrema, Cremonesi and Jannach (RecSys 2019): a random walk from the traveller's POIs to their
// visitors and on to those visitors' POIs. Each step's chance is raised to α, and the sum divided by visitorsᵝ.
import { numberParameter } from '../../../../shared/parameters/declare.ts';
import { addList, lengthOf } from '../../math/lists.ts';
import { method, type Arrivals, type Scorer } from '../method.ts';
import { poiCountOf, visitorCounts, type TrainingData } from '../training.ts';
import { cutoffsOf, linkScorer, linksKept, type Linking } from './covisits.ts';
import { cityVisitors, countOtherVisitors, historyOf, powersOfCounts } from './visitors.ts';

function linkingOf(data: TrainingData, { k, alpha, beta }: Record<'k' | 'alpha' | 'beta', number>): Linking {
  const [chances, discounts] = [powersOfCounts(data, -alpha), powersOfCounts(data, -beta)];
  return {
    userWeights: chances,
    strength: (shared, source, target) => chances[source] * shared * discounts[target],
    keeper: 'source',
    k,
  };
}

/** With every link kept, the walk is taken a step at a time, which is far less work than link by link. */
function walkScorer(
  data: TrainingData,
  { city, travellers }: Arrivals,
  { alpha, beta }: Record<'alpha' | 'beta', number>,
): Scorer {
  const [chances, discounts] = [powersOfCounts(data, -alpha), powersOfCounts(data, -beta)];
  const { users, cases, byPoi } = cityVisitors(data, city);
  const [first, everywhere] = [data.cityStart[city], visitorCounts(data)];
  const visitors = new Float64Array(poiCountOf(data, city));
  const reached = new Float64Array(users.length);
  return {
    score(traveller, scores) {
      const { user } = travellers[traveller];
      countOtherVisitors(data, city, user, visitors);
      reached.fill(0);
      for (const poi of historyOf(travellers[traveller])) {
        const isHere = poi >= first && poi < first + visitors.length;
        addList(reached, byPoi, poi, chances[isHere ? visitors[poi - first] : everywhere[poi]]);
      }
      for (let visitor = 0; visitor < users.length; visitor++) {
        if (reached[visitor] > 0 && users[visitor] !== user)
          addList(scores, cases, visitor, reached[visitor] * chances[lengthOf(data.visits, users[visitor])]);
      }
      if (beta > 0) for (let poi = 0; poi < scores.length; poi++) scores[poi] *= discounts[visitors[poi] | 0];
    },
  };
}

export const rp3Beta = method({
  label: 'RP3β',
  description:
    'A short random walk from the traveller’s POIs through their visitors, with popular POIs held back.',
  colour: '#6fbf1e',
  version: 1,
  parameters: {
    alpha: numberParameter({
      label: 'Power of a step',
      symbol: 'α',
      help: 'Higher values favour paths through rare POIs and users with few visits.',
      default: 0.25,
      min: 0,
      max: 2,
      stops: [0, 0.1, 0.25, 0.5, 0.75, 1, 1.5, 2],
      grid: [0, 0.25, 0.5, 1],
      feeds: ['fit'],
    }),
    beta: numberParameter({
      label: 'Popularity penalty',
      symbol: 'β',
      help: 'A POI’s score is divided by this power of its number of visitors.',
      default: 0,
      min: 0,
      max: 2,
      stops: [0, 0.05, 0.1, 0.2, 0.3, 0.5, 0.75, 1],
      grid: [0, 0.1],
      feeds: ['fit'],
    }),
    k: linksKept(),
  },
  leaveOneOut: 'itself',
  fit: ({ data, settings, checkpoint }) => cutoffsOf(data, linkingOf(data, settings), checkpoint),
  scorer: ({ data, settings }, arrivals, cutoffs) =>
    settings.k === 0
      ? walkScorer(data, arrivals, settings)
      : linkScorer(data, arrivals, linkingOf(data, settings), cutoffs),
});
