// Who is asked and who may vote in one city pair, and what counts as a right answer (section VI-B).
import { indices, lengthOf, listAt, packLists, selectLists, type Lists } from '../math/lists.ts';
import { Random } from '../math/random.ts';
import type { Histories } from '../places/histories.ts';
import type { SharedUsers } from './pairs.ts';

/** The users are the pair's who have a visit in the target city: the voters. */
export interface PairQueries extends SharedUsers {
  /** In the target city. */
  poiCount: number;
  /** Each voter's POIs in the target city. A method must not read the asker's own. */
  visits: Lists;
  /** Each query's voter. */
  asking: Int32Array;
  /** Each query's POIs that are given, and those that are to be found. */
  seen: Lists;
  truth: Lists;
}

export interface QuerySettings {
  seen: number;
  /** 0 keeps all users. */
  fewerThan: number;
  seed: number;
}

export function pairQueries(
  pair: SharedUsers,
  source: Histories,
  target: Histories,
  settings: QuerySettings,
): PairQueries {
  const voters = indices(pair.users.length).filter(
    (user) =>
      lengthOf(target.visits, pair.targetUser[user]) > 0 &&
      lengthOf(source.visits, pair.sourceUser[user]) < (settings.fewerThan || Infinity),
  );
  const users = Array.from(voters, (user) => pair.users[user]);
  const targetUser = voters.map((user) => pair.targetUser[user]);
  const visits = selectLists(target.visits, targetUser);
  const asking = indices(voters.length).filter((voter) => lengthOf(visits, voter) > settings.seen);
  const common = {
    users,
    sourceUser: voters.map((user) => pair.sourceUser[user]),
    targetUser,
    poiCount: target.visitors.length,
    visits,
    asking,
  };
  if (settings.seen === 0)
    return {
      ...common,
      seen: { start: new Int32Array(asking.length + 1), items: new Int32Array(0) },
      truth: visits,
    };
  const trips = Array.from(asking, (voter) =>
    new Random(settings.seed, 'seen', users[voter]).shuffle(listAt(visits, voter).slice()),
  );
  return {
    ...common,
    seen: packLists(trips.map((trip) => trip.subarray(0, settings.seen).sort())),
    truth: packLists(trips.map((trip) => trip.subarray(settings.seen).sort())),
  };
}
