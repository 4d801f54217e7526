// Settles who travels, from where and to where, filling in whatever the request leaves open.
import { UserError } from '../../../shared/errors.ts';
import type { Params } from '../../../shared/parameters/index.ts';
import { lengthOf } from '../../methods/math/lists.ts';
import { findCity, listCities, type City } from '../../workspace/cities.ts';
import { readUserPhotos, type UserPhoto } from '../../workspace/photo-samples.ts';
import type { Context } from '../job.ts';
import { listPairs, studyOf, type Study } from '../stages/study.ts';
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
  const { user, query } = study
    ? await findQuery(context, study, request.user)
    : { user: request.user, query: -1 };
  if (user === undefined)
    throw new UserError(
      'These cities share too few travellers to take one as an example. Name a user, or type tags.',
    );
  const album = readUserPhotos(context.workspace, user);
  if (album.length === 0) throw new UserError(`There is no user "${user}".`);
  const target = pair?.target ?? city;
  if (!target) throw new UserError('Name the city to visit.');
  const source = pair?.source ?? from ?? (await bestSource(context, params, album, target, user));
  const photos = album.filter((photo) => (source ? photo.city === source.name : photo.city !== target.name));
  if (photos.length === 0)
    throw new UserError(`${user} has no photos ${source ? `in ${source.name}` : `outside ${target.name}`}.`);
  return { city: target, from: source, user, photos, asked: query >= 0 ? { study, query } : undefined };
}

/** The example is chosen by the length of the trip alone, never by how any method fares. */
async function findQuery(
  context: Context,
  study: Study,
  user?: string,
): Promise<{ user?: string; query: number }> {
  const [{ users, asking, truth }] = await context.get(study.queries);
  if (user !== undefined) return { user, query: asking.indexOf(users.indexOf(user)) };
  const gapOf = (query: number): number => Math.abs(lengthOf(truth, query) - EXAMPLE_VISITS);
  const [query = -1] = [...asking.keys()].sort((a, b) => gapOf(a) - gapOf(b));
  return { user: users[asking[query]], query };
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
