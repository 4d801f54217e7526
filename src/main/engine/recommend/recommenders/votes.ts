// Collaborative filtering on any kind of profile: find each query's neighbours, and let them vote.
import type { Params } from '../../../../shared/parameters/index.ts';
import type { PairQueries } from '../../../methods/evaluate/queries.ts';
import type { Lists } from '../../../methods/math/lists.ts';
import { deriveSeed } from '../../../methods/math/random.ts';
import {
  pairVisitors,
  popularityScores,
  rankByScores,
  voteScores,
  type ScorePois,
} from '../../../methods/recommend/ballot.ts';
import {
  nearestUsers,
  randomSimilarities,
  type NeighbourSearch,
} from '../../../methods/recommend/neighbours.ts';
import { findNeighbours } from './kernels.ts';
import { stage, type Stage } from '../../core/stage.ts';
import type { ProfileSource } from './profiles.ts';
import type { Study } from '../study.ts';

/** Neighbours are found to this depth at least, so that moving N_s only recounts votes. */
const USUAL_DEPTH = 100;
/** A smaller pair is done before a busy worker could take it. */
const USERS_WORTH_A_WORKER = 300;

/** One pair's neighbour lists, by its place in the study. */
export type NeighboursOf = (study: Study, pair: number) => Stage<Lists>;

/** With so few voters, everyone is a neighbour, and neither profiles nor the metric can matter. */
export const everyoneVotes = (
  voters: number,
  { ns, selfNeighbour }: Pick<Params, 'ns' | 'selfNeighbour'>,
): boolean => voters - (selfNeighbour ? 0 : 1) <= ns;

const reachOf = ({ ns, selfNeighbour }: Params): Pick<NeighbourSearch, 'depth' | 'includeSelf'> => ({
  depth: Math.max(ns, USUAL_DEPTH),
  includeSelf: selfNeighbour,
});

const searchOf = ({ users, asking }: PairQueries, params: Params): NeighbourSearch => ({
  userCount: users.length,
  asking,
  ...reachOf(params),
});

export function similarNeighbours<Result>(source: ProfileSource<Result>): NeighboursOf {
  return (study, pair) =>
    stage({
      name: 'neighbours',
      params: study.params,
      inputs: { queries: study.queries, described: source.stageOf(study.pairs[pair], study) },
      scope: [pair, reachOf(study.params)],
      compute({ queries, described }, { metric }, { work }) {
        const voters = queries[pair];
        const input = {
          profiles: source.profilesOf(described, voters.sourceUser),
          metric,
          search: searchOf(voters, study.params),
        };
        return voters.users.length < USERS_WORTH_A_WORKER
          ? findNeighbours(input)
          : work('recommenders', 'findNeighbours', input);
      },
    });
}

export const randomNeighbours: NeighboursOf = (study, pair) =>
  stage({
    name: 'randomNeighbours',
    params: study.params,
    inputs: { queries: study.queries },
    scope: [pair, reachOf(study.params)],
    compute({ queries }, { seed }) {
      const { source, target } = study.pairs[pair];
      const similarities = randomSimilarities(
        queries[pair].users,
        deriveSeed(seed, source.name, target.name),
      );
      return nearestUsers(similarities, searchOf(queries[pair], study.params));
    },
  });

/** The rankings when everyone votes, which all methods and all values of N_s share. */
const commonVotesStage = ({ params, queries, ballots }: Study): Stage<Lists[]> =>
  stage({
    name: 'commonVotes',
    params,
    inputs: { queries, ballots },
    compute: (inputs, { selfNeighbour }) =>
      inputs.queries.map((pair, at) => {
        const visitors = pairVisitors(pair);
        const withOwn: ScorePois = (_query, scores) => scores.set(visitors);
        return rankByScores(
          inputs.ballots[at],
          pair.poiCount,
          selfNeighbour ? withOwn : popularityScores(pair, visitors),
        );
      }),
  });

/** Each pair's rankings. Where everyone votes, no neighbours are sought, and so no topics are learnt. */
export function votesStage(study: Study, neighboursOf: NeighboursOf): Stage<Lists[]> {
  const { params, pairs, queries, ballots } = study;
  const neighbours = pairs.map((pair, at) =>
    everyoneVotes(pair.users.length, params) ? undefined : neighboursOf(study, at),
  );
  const common = commonVotesStage(study);
  return stage({
    name: 'votes',
    params,
    inputs: { queries, ballots },
    scope: neighbours.map((each) => each?.key),
    compute: (inputs, settings, { get }) =>
      Promise.all(
        inputs.queries.map(async (pair, at) =>
          everyoneVotes(pair.users.length, settings)
            ? (await get(common))[at]
            : rankByScores(
                inputs.ballots[at],
                pair.poiCount,
                voteScores(pair, await get(neighbours[at]!), settings.ns),
              ),
        ),
      ),
  });
}
