import { PALETTE } from '../../../../shared/figure.ts';
import { pairVisitors, popularityScores, rankByScores } from '../../../methods/recommend/ballot.ts';
import { allOf, stage } from '../../core/stage.ts';
import { historiesStage } from '../../corpus/places/histories.ts';
import type { Recommender } from './recommender.ts';

export const popularity: Recommender = {
  label: 'PO',
  description: 'Popularity: the POIs with the most visitors, the same for everyone.',
  colour: PALETTE.orange,
  rank: ({ params, pairs, queries, ballots }) =>
    stage({
      name: 'popularity',
      params,
      inputs: { queries, ballots, targets: allOf(pairs.map(({ target }) => historiesStage(target, params))) },
      compute: (inputs, settings) =>
        inputs.queries.map((pair, at) => {
          const visitors = settings.popularity === 'city' ? inputs.targets[at].visitors : pairVisitors(pair);
          return rankByScores(inputs.ballots[at], pair.poiCount, popularityScores(pair, visitors));
        }),
    }),
};
