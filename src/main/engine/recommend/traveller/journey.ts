// Settles who travels, from where and to where, filling in whatever the request leaves open.
import { UserError } from '../../../../shared/errors.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { descendingOrder, lengthOf, listAt } from '../../../methods/math/lists.ts';
import { findCity, listCities, type City } from '../../../workspace/cities.ts';
import { readUserPhotos, type UserPhoto } from '../../../workspace/photo-samples.ts';
import type { Context } from '../../core/stage.ts';
import { usersStage } from '../../corpus/places/histories.ts';
import { userNumbersStage } from '../numbering.ts';
import type { Journey } from '../recommenders/recommender.ts';
import { votersStage } from '../recommenders/votes.ts';
import { askedPairs, trialOf, type Trial, type TrialQueries } from '../trial.ts';

/** As many as the traveller of the paper's Table VI visited. */
const EXAMPLE_VISITS = 10;

export interface JourneyRequest {
  params: Params;
  city?: string;
  from?: string;
  user?: string;
  tags?: string[];
}

export interface SettledJourney extends Journey {
  id?: string;
  /** What is shown of the traveller. It never has a photo of the city. */
  album: Omit<UserPhoto, 'city'>[];
  /** Where the traveller is a query of the evaluation: the trial of their pair, and which query. */
  asked?: { trial: Trial; query: number };
}

/** The journey of someone whom the corpus does not know. */
export function newcomerJourney(
  cities: City[],
  params: Params,
  city: City,
  photos: string[][],
  seen: number[] = [],
): Journey {
  const whole = { cities };
  return {
    params,
    whole,
    fold: whole,
    city: cities.findIndex(({ id }) => id === city.id),
    source: -1,
    user: -1,
    photos,
    seen,
  };
}

/** The example is of the largest pair, and chosen by the length of the stay alone, never by how any method fares. */
function findQuery(queries: TrialQueries, source: number, target: number, user?: string): number | undefined {
  const fitting = [...queries.ids.keys()].filter(
    (query) =>
      (source < 0 || queries.source[query] === source) &&
      (target < 0 || queries.target[query] === target) &&
      (user === undefined || queries.ids[query] === user),
  );
  const sizes = new Map(askedPairs(queries).map((pair) => [`${pair.source} ${pair.target}`, pair.queries]));
  const sizeOf = (query: number): number => sizes.get(`${queries.source[query]} ${queries.target[query]}`)!;
  const gapOf = (query: number): number => Math.abs(lengthOf(queries.truth, query) - EXAMPLE_VISITS);
  return fitting.sort((a, b) => sizeOf(b) - sizeOf(a) || gapOf(a) - gapOf(b))[0];
}

export async function settleJourney(context: Context, request: JourneyRequest): Promise<SettledJourney> {
  const { get, workspace } = context;
  const { params, tags } = request;
  const cities = listCities(workspace);
  const [city, from] = [request.city, request.from].map((key) =>
    key === undefined ? -1 : cities.indexOf(findCity(cities, key)),
  );
  if (city >= 0 && city === from)
    throw new UserError('The city that they have been to and the city to visit must differ.');
  if (tags && request.user !== undefined) throw new UserError('Give a user or tags, not both.');
  if (tags) {
    if (city < 0) throw new UserError('Name the city to visit.');
    return {
      ...newcomerJourney(cities, params, cities[city], [tags]),
      source: from,
      album: [{ tags, title: null, file: null }],
    };
  }
  if (cities.length === 0) throw new UserError('Import some photos first.');

  const all = trialOf(cities, params, from >= 0 && city >= 0 ? [from, city] : undefined);
  const { whole } = all;
  const queries = await get(all.queries);
  const query = findQuery(queries, from, city, request.user);
  const largestBut = (taken: number): number =>
    [...cities.keys()]
      .filter((each) => each !== taken)
      .sort((a, b) => cities[b].photos - cities[a].photos)[0] ?? -1;
  const target =
    query !== undefined
      ? queries.target[query]
      : city < 0 && request.user === undefined
        ? largestBut(from)
        : city;
  if (target < 0) throw new UserError('Name the city to visit.');
  const named = query === undefined ? from : queries.source[query];
  const [votersOf, { all: ids }] = await Promise.all([
    get(votersStage(whole, params)),
    get(userNumbersStage(cities, params)),
  ]);

  /** Where the cities are no pair: someone who went to both, or else the source's busiest user. */
  const anyUser = async (source: number): Promise<string> => {
    if (source < 0)
      throw new UserError('With one city there is no journey to follow. Type a traveller’s tags instead.');
    const { users, photos } = await get(usersStage(cities[source], params));
    return ids.names[votersOf(source, target)[0]] ?? users[descendingOrder(photos)[0]];
  };
  const id =
    request.user ??
    (query === undefined ? await anyUser(named < 0 ? largestBut(target) : named) : queries.ids[query]);
  const user = ids.get(id);
  if (user === undefined) throw new UserError(`There is no user "${id}".`);
  const byCity = Map.groupBy(readUserPhotos(workspace, id), (photo) =>
    cities.findIndex(({ key }) => key === photo.city),
  );
  byCity.delete(target);
  // Of the cities from which enough others went on to the target, the one where the user has most photos.
  const best = [...byCity]
    .sort((a, b) => b[1].length - a[1].length)
    .find(
      ([source]) => votersOf(source, target).filter((voter) => voter !== user).length >= params.pairUsers,
    );
  const source = named < 0 ? (best?.[0] ?? -1) : named;
  const album = source < 0 ? [...byCity.values()].flat() : (byCity.get(source) ?? []);
  if (album.length === 0 && query === undefined)
    throw new UserError(
      `${id} has no photos ${source < 0 ? `outside ${cities[target].name}` : `in ${cities[source].name}`}.`,
    );
  const journey = {
    params,
    whole,
    fold: whole,
    city: target,
    source,
    user,
    photos: album.map((photo) => photo.tags),
    seen: [],
    id,
    album,
  };
  if (query === undefined) return journey;
  return {
    ...journey,
    fold: all.folds[queries.fold[query]],
    seen: [...listAt(queries.seen, query)],
    isQuery: true,
    asked: { trial: all, query },
  };
}
