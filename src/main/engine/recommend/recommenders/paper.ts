// The methods of the ATCF paper. Those in which neighbours vote differ only in what users are compared by.
import type { MethodStyle } from '../../../../shared/api/lab.ts';
import { PALETTE } from '../../../../shared/figure.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { everyoneVotes } from '../../../methods/recommend/votes.ts';
import { byChance, byTopics, byVisits, foldTopics, topicsAt, type Basis } from './likeness.ts';
import type { Recommender } from './recommender.ts';
import { trained } from './trained.ts';
import { adviseByVotes } from './vote-advice.ts';
import { electoratesStage, votesStage, votingFold } from './votes.ts';

const voting = (basis: Basis, style: MethodStyle): Recommender => ({
  ...style,
  version: 1,
  parameters: {},
  tunes: basis.topics ? ['history', 'nz', 'ns'] : ['history', 'ns'],
  needs: basis.topics && ['tags'],
  rank: (trial) => votesStage(trial, basis),
  advise: (context, journey) => adviseByVotes(context, basis, journey),
  async topicModels({ get }, trial) {
    const { params, folds, whole } = trial;
    if (!basis.topics) return [];
    const topics = folds.map((fold) => foldTopics(basis.topics!, votingFold(fold, whole, params), params));
    return (await get(electoratesStage(trial)))
      .filter((electorate) => !everyoneVotes(electorate, params))
      .map((electorate) => topics[electorate.fold][topicsAt(electorate)].model);
  },
});

/** Popularity among a pair's users is a vote in which everyone takes part. */
const amongThePair = (params: Params): Params => ({
  ...params,
  ns: Number.MAX_SAFE_INTEGER,
  selfNeighbour: false,
  history: 'source',
});

const ofTheCity = trained('po');

export const po: Recommender = {
  ...ofTheCity,
  rank: (trial) =>
    trial.params.popularity === 'city'
      ? ofTheCity.rank(trial)
      : votesStage({ ...trial, params: amongThePair(trial.params) }, byChance),
  advise: (context, journey) =>
    journey.params.popularity === 'pair' && journey.isQuery
      ? adviseByVotes(context, byChance, { ...journey, params: amongThePair(journey.params) })
      : ofTheCity.advise!(context, journey),
};

export const cf = voting(byVisits, {
  label: 'CF',
  description: 'Collaborative filtering: users who visited the same POIs in the source city vote.',
  colour: PALETTE.green,
});

export const lda = voting(byTopics('lda'), {
  label: 'LDA',
  description: 'Users with similar topics vote. Topics are learnt with each photo as a document.',
  colour: PALETTE.purple,
});

export const atcf = voting(byTopics('atcf'), {
  label: 'ATCF',
  description: 'The paper’s method: users with similar topics vote. Topics come from the author-topic model.',
  colour: PALETTE.blue,
});

export const random = voting(byChance, {
  label: 'Random neighbours',
  description: 'As many users vote, but chosen by chance. The gap to it is what similarity is worth.',
  colour: PALETTE.grey,
  dashed: true,
});
