// The methods in which neighbours vote. They differ only in how neighbours are found.
import { PALETTE } from '../../../../shared/figure.ts';
import { topicSource, visitSource } from './profiles.ts';
import { randomNeighbours, similarNeighbours, votesStage } from './votes.ts';
import type { Recommender } from './recommender.ts';

export const cf: Recommender = {
  label: 'CF',
  description: 'Collaborative filtering: users who visited the same POIs in the source city vote.',
  colour: PALETTE.green,
  rank: (study) => votesStage(study, similarNeighbours(visitSource)),
};

export const lda: Recommender = {
  label: 'LDA',
  description: 'Users with similar topics vote. Topics are learnt with each photo as a document.',
  colour: PALETTE.purple,
  topics: 'photo',
  rank: (study) => votesStage(study, similarNeighbours(topicSource('photo'))),
};

export const atcf: Recommender = {
  label: 'ATCF',
  description: 'The paper’s method: users with similar topics vote. Topics come from the author-topic model.',
  colour: PALETTE.blue,
  topics: 'author',
  rank: (study) => votesStage(study, similarNeighbours(topicSource('author'))),
};

export const random: Recommender = {
  label: 'Random neighbours',
  description: 'As many users vote, but chosen by chance. The gap to it is what similarity is worth.',
  colour: PALETTE.grey,
  dashed: true,
  rank: (study) => votesStage(study, randomNeighbours),
};
