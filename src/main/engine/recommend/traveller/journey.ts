// Settles who travels, from where and to where, filling in whatever the request leaves open.
import { UserError } from '../../../../shared/errors.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { descendingOrder, lengthOf } from '../../../methods/math/lists.ts';
import { findCity, listCities, type City } from '../../../workspace/cities.ts';
import { readUserPhotos, type UserPhoto } from '../../../workspace/photo-samples.ts';
import type { Context } from '../../core/stage.ts';
import { usersStage } from '../../corpus/places/histories.ts';
import { studyOf, type Study } from '../study.ts';
import { listPairs } from '../../corpus/pairs.ts';
import { votersOf } from './voters.ts';

/** As many as the traveller of the paper's Table VI visited. */
const EXAMPLE_VISITS = 10;

export interface JourneyRequest {
  params: Params;
  city?: string;
  from?: string;
  user?: string;
  tags?: string[];
}

export interface Journey {
  city: City;
  from?: City;
  user?: string;
  /** What is known of the traveller. It never has a photo of `city`. */
  photos: Omit<UserPhoto, 'city'>[];
  /** Where the traveller is a query of the evaluation: the study of their pair, and which query. */
  asked?: { study: Study; query: number };
}

export async function settleJourney(context: Context, request: JourneyRequest): Promise<Journey> {
  const { params, tags } = request;
  const cities = listCities(context.workspace);
  const [city, from] = [request.city, request.from].map((name) =>
    name === undefined ? undefined : findCity(cities, name),
  );
  if (city && city === from)
    throw new UserError('The city that they have been to and the city to visit must differ.');
  if (tags && request.user !== undefined) throw new UserError('Give a user or tags, not both.');
  if (tags) {
    if (!city) throw new UserError('Name the city to visit.');
    return { city, from, photos: [{ tags, title: null, file: null }] };
  }
  const [pair] = (await listPairs(context, params)).pairs
    .filter(({ source, target }) => source.id === (from ?? source).id && target.id === (city ?? target).id)
    .filter(({ users }) => request.user === undefined || users.includes(request.user))
    .sort((a, b) => b.users.length - a.users.length);
  const study = pair && studyOf(params, cities, [pair]);
  const found = study && (await findQuery(context, study, request.user));
  const largestBut = (taken?: City): City | undefined =>
    cities.filter((each) => each !== taken).sort((a, b) => b.photos - a.photos)[0];
  const target = pair?.target ?? city ?? (request.user === undefined ? largestBut(from) : undefined);
  if (!target)
    throw new UserError(cities.length > 0 ? 'Name the city to visit.' : 'Import some photos first.');
  const named = pair?.source ?? from;
  const user =
    request.user ?? found?.user ?? (await anyUser(context, params, named ?? largestBut(target), target));
  const album = readUserPhotos(context.workspace, user);
  if (album.length === 0) throw new UserError(`There is no user "${user}".`);
  const source = named ?? (await bestSource(context, params, album, target, user));
  const photos = album.filter((photo) => (source ? photo.city === source.name : photo.city !== target.name));
  if (photos.length === 0)
    throw new UserError(`${user} has no photos ${source ? `in ${source.name}` : `outside ${target.name}`}.`);
  return { city: target, from: source, user, photos, asked: found && { study, query: found.query } };
}

/** The example is chosen by the length of the trip alone, never by how any method fares. */
async function findQuery(
  context: Context,
  study: Study,
  user?: string,
): Promise<{ user: string; query: number } | undefined> {
  const [{ users, asking, truth }] = await context.get(study.queries);
  const gapOf = (query: number): number => Math.abs(lengthOf(truth, query) - EXAMPLE_VISITS);
  const [query] = [...asking.keys()]
    .filter((each) => user === undefined || users[asking[each]] === user)
    .sort((a, b) => gapOf(a) - gapOf(b));
  return query === undefined ? undefined : { user: users[asking[query]], query };
}

/** Where the cities are no pair: someone who went to both, or else the source's busiest user. */
async function anyUser(
  context: Context,
  params: Params,
  source: City | undefined,
  target: City,
): Promise<string> {
  if (!source)
    throw new UserError('With one city there is no journey to follow. Type a traveller’s tags instead.');
  const { users, photos } = await context.get(usersStage(source, params));
  return (await votersOf(context, params, source, target)).users[0] ?? users[descendingOrder(photos)[0]];
}

/** Of the cities from which enough others went on to the target, the one where the user has most photos. */
async function bestSource(
  context: Context,
  params: Params,
  album: UserPhoto[],
  target: City,
  user: string,
): Promise<City | undefined> {
  const visited = [...Map.groupBy(album, (photo) => photo.city)].sort((a, b) => b[1].length - a[1].length);
  for (const [name] of visited) {
    const source = findCity(listCities(context.workspace), name);
    if (source.id === target.id) continue;
    if ((await votersOf(context, params, source, target, user)).users.length >= params.pairUsers)
      return source;
  }
  return undefined;
}
