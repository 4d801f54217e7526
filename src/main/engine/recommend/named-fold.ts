// A fold's training data and queries under the ids that other programs see.
import type { NamedFold } from '../../export/fold.ts';
import { token } from '../../export/token.ts';
import { byCodePoint } from '../../methods/city-photos.ts';
import { listAt } from '../../methods/math/lists.ts';
import { poiCountOf, type TrainingData } from '../../methods/recommend/training.ts';
import type { Thinning } from '../../methods/recommend/history.ts';
import type { Context } from '../core/stage.ts';
import { namedPois } from '../corpus/places/named-pois.ts';
import { thinningStage, trainingStage } from './folds.ts';
import { poiIdsStage, queryIdsStage } from './ids.ts';
import { tagNumbersStage, userNumbersStage } from './numbering.ts';
import type { Trial } from './trial.ts';

/** Another program finds a traveller's history in the training data, so it is thinned there, for those who ask. */
function droppedBy(
  { kept, keepsTags }: Thinning,
  { visits }: TrainingData,
  askers: number[],
): NamedFold['dropped'] {
  const dropped = new Uint8Array(kept.length);
  for (const user of askers) {
    for (let visit = visits.start[user]; visit < visits.start[user + 1]; visit++)
      dropped[visit] = 1 - kept[visit];
  }
  return { visits: dropped, keepsTags };
}

/** Its queries come in the order of the trial's batches. */
export async function namedFold(context: Context, trial: Trial, fold: number): Promise<NamedFold> {
  const { get } = context;
  const { params, cities, folds } = trial;
  const [data, thinning, users, tags, batches, queryIds] = await Promise.all([
    get(trainingStage(folds[fold], params)),
    get(thinningStage(folds[fold], params)),
    get(userNumbersStage(cities, params)),
    get(tagNumbersStage(cities, params)),
    get(trial.batches),
    get(queryIdsStage(trial)),
  ]);
  const mined = cities.filter((_, city) => poiCountOf(data, city) > 0);
  const [poiIds, pois] = await Promise.all([
    Promise.all(mined.map((city) => get(poiIdsStage(city, params)))),
    // A name is a label, so renaming a POI must not change what a method reads.
    Promise.all(mined.map((city) => namedPois(context, city, params, { withUserNames: false }))),
  ]);
  const queries = batches
    .filter((batch) => batch.fold === fold)
    .flatMap(({ city, user, source, seen, truth, ...batch }) => {
      const acrossCities = (own: Int32Array): number[] =>
        Array.from(own, (poi) => data.cityStart[city] + poi);
      return Array.from(batch.queries, (query, at) => ({
        id: queryIds[query],
        user: user[at],
        city,
        source: source[at],
        seen: acrossCities(listAt(seen, at)),
        truth: acrossCities(listAt(truth, at)),
      }));
    });
  return {
    data,
    ids: {
      cities: cities.map(({ key }) => token(key)),
      pois: poiIds.flatMap(({ ids }) => ids),
      users: users.all.names.map(token),
    },
    poiOrder: poiIds.flatMap(({ ids }, at) => {
      const first = data.cityStart[cities.indexOf(mined[at])];
      const own = [...ids.keys()];
      return (mined[at].isVisitLog ? own : own.sort((a, b) => byCodePoint(ids[a], ids[b]))).map(
        (poi) => first + poi,
      );
    }),
    poiNames: pois.flat().map(({ name }) => name),
    tagNames: tags.all.names,
    queries,
    dropped:
      thinning &&
      droppedBy(
        thinning,
        data,
        queries.map(({ user }) => user),
      ),
  };
}
