// Collaborative filtering on any basis: find each query's neighbours, and let them vote.
import type { Params } from '../../../../shared/parameters/index.ts';
import { joinRankings } from '../../../methods/evaluate/queries.ts';
import type { Lists } from '../../../methods/math/lists.ts';
import type { Rankings } from '../../../methods/recommend/rank.ts';
import {
  ANYWHERE,
  electorateOf,
  everyoneVotes,
  voterFinder,
  type Electorate,
} from '../../../methods/recommend/votes.ts';
import { deferred, family } from '../../core/deferred.ts';
import { allOf, stage, type Stage } from '../../core/stage.ts';
import { activeCitiesStage, visitsStage, type Fold } from '../folds.ts';
import type { Trial } from '../trial.ts';
import { findNeighbours, rankByVotes } from './kernels.ts';
import type { Basis } from './likeness.ts';
import { needsStage, unlessLacking } from './needs.ts';
import { orderedBatchesStage } from './ordering.ts';

/** Neighbours are found to this depth at least, so that moving N_s only recounts votes. */
const USUAL_DEPTH = 100;
/** A smaller electorate is done before a busy worker could take it. */
const USERS_WORTH_A_WORKER = 300;

export interface BatchElectorate extends Electorate {
  fold: number;
  batch: number;
}

/** To be their own neighbour, a user must be in the training data whatever the split. */
export const votingFold = (fold: Fold, whole: Fold, { selfNeighbour }: Params): Fold =>
  selfNeighbour ? whole : fold;

export const votersStage = (fold: Fold, params: Params): Stage<ReturnType<typeof voterFinder>> =>
  stage({
    name: 'voters',
    params,
    inputs: { data: visitsStage(fold, params), active: activeCitiesStage(fold, params) },
    transient: true,
    compute: ({ data, active }, { fewerThan }) => voterFinder(data, active, fewerThan),
  });

export const electoratesStage = ({ params, folds, whole, batches }: Trial): Stage<BatchElectorate[]> =>
  stage({
    name: 'electorates',
    params,
    inputs: {
      batches,
      voters: allOf(folds.map((fold) => votersStage(votingFold(fold, whole, params), params))),
    },
    compute: (inputs, { history }) =>
      inputs.batches.flatMap(({ fold, city, user, source }, batch) =>
        [...Map.groupBy(user.keys(), (query) => (history === 'all' ? ANYWHERE : source[query]))].map(
          ([from, own]) => {
            const queries = Int32Array.from(own);
            const askers = queries.map((query) => user[query]);
            return {
              ...electorateOf(from, city, inputs.voters[fold](from, city), queries, askers),
              fold,
              batch,
            };
          },
        ),
      ),
  });

function neighboursStages(
  trial: Trial,
  basis: Basis,
  electorates: Stage<BatchElectorate[]>,
): Stage<(electorate: number) => Stage<Lists>> {
  const { params, folds, whole } = trial;
  const likeners = deferred(folds.map((fold) => basis.likener(votingFold(fold, whole, params), params)));
  const depth = Math.max(params.ns, USUAL_DEPTH);
  return family((index) =>
    stage({
      name: 'neighbours',
      params,
      inputs: { electorates, likeners },
      scope: [index, depth],
      async compute(inputs, { selfNeighbour }, { get, work }) {
        const electorate = inputs.electorates[index];
        const { voterCount, asking, fold } = electorate;
        const likeness = await (await get(inputs.likeners[fold]))(electorate);
        const input = {
          likeness,
          search: { userCount: voterCount, asking, depth, includeSelf: selfNeighbour },
        };
        return voterCount < USERS_WORTH_A_WORKER
          ? findNeighbours(input)
          : work('recommenders', 'findNeighbours', input);
      },
    }),
  );
}

/** Where everyone votes, no neighbours are sought, and so no topics are learnt. */
export function votesStage(trial: Trial, basis: Basis): Stage<Rankings> {
  const { params, folds, whole } = trial;
  const electorates = electoratesStage(trial);
  const visits = folds.map((fold) => visitsStage(votingFold(fold, whole, params), params));
  const keys = visits.map(({ key }) => key);
  const votes = stage({
    name: 'votes',
    params,
    inputs: {
      visits: allOf(visits),
      ordered: orderedBatchesStage(trial),
      electorates,
      neighboursOf: neighboursStages(trial, basis, electorates),
    },
    scope: keys,
    async compute({ ordered, neighboursOf, ...inputs }, rules, { get, workOnEach }) {
      const ofBatch = Map.groupBy(inputs.electorates.keys(), (index) => inputs.electorates[index].batch);
      const polling = ordered.batches.map(async ({ ordering, ...batch }, at) => {
        const own = ofBatch.get(at)!;
        return {
          ...rules,
          visits: { key: keys[batch.fold], data: inputs.visits[batch.fold] },
          batch,
          ordering,
          electorates: own.map((index) => inputs.electorates[index]),
          neighbours: await Promise.all(
            own.map((index) =>
              everyoneVotes(inputs.electorates[index], rules) ? undefined : get(neighboursOf(index)),
            ),
          ),
        };
      });
      const polls = await Promise.all(polling);
      const rankings = ordered.isSmall
        ? polls.map((poll) => rankByVotes(poll))
        : await workOnEach('recommenders', 'rankByVotes', polls);
      return joinRankings(ordered.batches, rankings);
    },
  });
  return unlessLacking(needsStage(whole, params, basis.topics && ['tags']), votes);
}
