// Who may vote for one traveller, and which of them are nearest.
import type { Neighbour } from '../../../../shared/api/traveller.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { lengthOf, listAt, selectLists, type Lists } from '../../../methods/math/lists.ts';
import { nearestUsers } from '../../../methods/recommend/neighbours.ts';
import { similaritiesOf, type Profiles } from '../../../methods/recommend/profiles.ts';
import type { City } from '../../../workspace/cities.ts';
import type { Context } from '../../core/stage.ts';
import { historiesStage, usersStage } from '../../corpus/places/histories.ts';

const SHARED_SHOWN = 3;

/** In the order of their ids, with their numbers in the source city and their visits in the target. */
export interface Voters {
  users: string[];
  sourceUser: Int32Array;
  visits: Lists;
}

/** By the rule for a city pair, however few they are. Source and target may be one city. */
export async function votersOf(
  { get }: Context,
  params: Params,
  source: City,
  target: City,
  without?: string,
): Promise<Voters> {
  const [here, there, { visits }] = await Promise.all([
    get(usersStage(source, params)),
    get(usersStage(target, params)),
    get(historiesStage(target, params)),
  ]);
  const numberThere = new Map(there.users.map((user, number) => [user, number]));
  const voters = here.users
    .map((user, sourceUser) => ({ user, sourceUser, targetUser: numberThere.get(user) ?? -1 }))
    .filter(
      ({ user, sourceUser, targetUser }) =>
        user !== without &&
        Math.min(here.photos[sourceUser], there.photos[targetUser] ?? 0) >= params.userPhotos &&
        lengthOf(visits, targetUser) > 0,
    );
  return {
    users: voters.map(({ user }) => user),
    sourceUser: Int32Array.from(voters, ({ sourceUser }) => sourceUser),
    visits: selectLists(
      visits,
      voters.map(({ targetUser }) => targetUser),
    ),
  };
}

/** A profile's coordinates with their shares, the largest first. */
export function profileAt(profiles: Profiles, row: number): { coordinate: number; share: number }[] {
  return Array.from(listAt(profiles, row), (coordinate, at) => ({
    coordinate,
    share: profiles.shares[profiles.start[row] + at],
  })).sort((a, b) => b.share - a.share);
}

/** `profiles` has a row for each voter; the traveller's is row `asker`, which is one more if they are not a voter. */
export function neighboursOf(
  voters: Voters,
  profiles: Profiles,
  asker: number,
  params: Params,
  nameOf: (coordinate: number) => string,
): Neighbour[] {
  const isVoter = asker < voters.users.length;
  const userCount = voters.users.length + (isVoter ? 0 : 1);
  const similarities = similaritiesOf(profiles, params.metric);
  const search = {
    userCount,
    asking: Int32Array.of(asker),
    depth: params.ns,
    includeSelf: isVoter && params.selfNeighbour,
  };
  const scores = new Float64Array(userCount);
  similarities(asker, scores);
  const own = new Map(profileAt(profiles, asker).map(({ coordinate, share }) => [coordinate, share]));
  return Array.from(nearestUsers(similarities, search).items, (voter) => ({
    user: voters.users[voter],
    similarity: scores[voter],
    shares: profileAt(profiles, voter)
      .filter(({ coordinate }) => own.has(coordinate))
      .sort((a, b) => b.share * own.get(b.coordinate)! - a.share * own.get(a.coordinate)!)
      .slice(0, SHARED_SHOWN)
      .map(({ coordinate }) => nameOf(coordinate)),
    visited: Array.from(listAt(voters.visits, voter), (poi) => poi + 1),
  }));
}
