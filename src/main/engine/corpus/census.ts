// Counts a corpus: what each city has, what the filters drop, and which cities share travellers.
import type { CityCensus, CorpusSummary } from '../../../shared/api/corpus.ts';
import type { Params } from '../../../shared/parameters/index.ts';
import { hasUploadTimes, type CityPhotos, byCodePoint } from '../../methods/city-photos.ts';
import { sum } from '../../methods/math/lists.ts';
import type { City } from '../../workspace/cities.ts';
import { stage, type Stage, type Context } from '../core/stage.ts';
import { usersStage } from './places/histories.ts';
import { photosStage, storedPhotosStage } from './photos.ts';
import { listPairs } from './pairs.ts';
import { dropReasons, filterPhotos, KEPT } from '../../methods/filter-photos.ts';
import { holdsCheckIns } from '../../workspace/check-ins.ts';
import { corpusWords } from '../../../shared/check-ins.ts';

function yearsOf({ localTime: time }: CityPhotos, fates: Int8Array): CityCensus['years'] {
  const years = new Map<number, CityCensus['years'][number]>();
  const date = new Date();
  for (let photo = 0; photo < time.length; photo++) {
    if (Number.isNaN(date.setTime(time[photo] * 1000))) continue;
    const year = date.getUTCFullYear();
    if (!years.has(year)) years.set(year, { year, kept: 0, dropped: 0 });
    years.get(year)![fates[photo] === KEPT ? 'kept' : 'dropped']++;
  }
  return [...years.values()].sort((a, b) => a.year - b.year);
}

const censusStage = (city: City, params: Params): Stage<Omit<CityCensus, 'name'>> =>
  stage({
    name: 'census',
    params,
    inputs: {
      stored: storedPhotosStage(city, params),
      kept: photosStage(city, params),
      users: usersStage(city, params),
    },
    persist: true,
    compute({ stored, kept, users }, filters) {
      const fates = filterPhotos(stored, filters);
      const dropped = dropReasons.map((reason, code) => [
        reason,
        fates.filter((fate) => fate === code).length,
      ]);
      const inUse = new Uint8Array(kept.tagNames.length);
      for (const tag of kept.tags.items) inUse[tag] = 1;
      return {
        stored: fates.length,
        storedUsers: stored.users.length,
        dropped: Object.fromEntries(dropped),
        photos: kept.row.length,
        users: users.photos.filter((count) => count > 0).length,
        tags: sum(inUse),
        mostByOneUser: users.photos.reduce((most, count) => Math.max(most, count), 0),
        hasUploadTimes: hasUploadTimes(stored),
        years: yearsOf(stored, fates),
      };
    },
  });

export async function summariseCorpus(context: Context, params: Params): Promise<CorpusSummary> {
  const { cities, pairs } = await listPairs(context, params);
  const counts = await Promise.all(cities.map((city) => context.get(usersStage(city, params))));
  const checkIns = holdsCheckIns(context.workspace);
  const photosOf = (city: City, users: Int32Array): number => {
    const { photos } = counts[cities.indexOf(city)];
    return sum(users.map((user) => photos[user]));
  };
  return {
    cities: await Promise.all(
      cities
        .toSorted((a, b) => byCodePoint(a.name, b.name))
        .map(async (city) => ({ ...(await context.get(censusStage(city, params))), name: city.name })),
    ),
    users: new Set(counts.flatMap(({ users, photos }) => users.filter((_, user) => photos[user] > 0))).size,
    pairs: pairs
      .filter(({ source, target }) => cities.indexOf(source) < cities.indexOf(target))
      .sort((a, b) => b.users.length - a.users.length)
      .map(({ source, target, users, sourceUser, targetUser }) => ({
        cities: [source.name, target.name],
        users: users.length,
        photos: [photosOf(source, sourceUser), photosOf(target, targetUser)],
      })),
    checkIns,
    pairRule: corpusWords(checkIns)(
      `Two cities are a pair if at least ${params.pairUsers} users have ${params.userPhotos} or more photos in each.`,
    ),
  };
}
