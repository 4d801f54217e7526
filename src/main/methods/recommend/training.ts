// What a recommender is given: training data, which holds no answer, and travellers.
// Users, cities, POIs and tags are numbered from 0 across the whole corpus; users in the order of their ids.
import { metresAmong } from '../math/geo.ts';
import { ownersOf, type Lists } from '../math/lists.ts';

/** Who visited what. */
export interface Visits {
  /** City c has the POIs from `cityStart[c]` up to, but not including, `cityStart[c + 1]`. */
  cityStart: Int32Array;
  /** Each POI's position, or NaN. */
  lat: Float64Array;
  lon: Float64Array;
  /** Each user's POIs, rising, and so grouped by city. An entry of `visits.items` is one visit. */
  visits: Lists;
  /** For each visit, its photos or check-ins, and the first one's Unix time or NaN. */
  counts: Int32Array;
  times: Float64Array;
  /** Each user's home city, or -1: the one that the data names, else the one with most of their visits. */
  homes: Int32Array;
  namedHomes: Int32Array;
}

export interface TrainingData extends Visits {
  /** Each POI's categories, as tags. Mined POIs have none. */
  categories: Lists;
  /** For each visit, its distinct tags. `tagCounts` lies beside `tags.items`. */
  tags: Lists;
  tagCounts: Int32Array;
  vocabularySize: number;
}

/** Someone to recommend one city's POIs to. Any of it may be unknown or empty. */
export interface Traveller {
  /** Their number in the training data, or -1. They must not be their own neighbour. */
  user: number;
  /** Their home city, or -1. */
  home: number;
  /** Their POIs in other cities, rising, with `counts` and `times` beside them. It may be less than the data has. */
  visits: Int32Array;
  counts: Int32Array;
  times: Float64Array;
  /** The distinct tags of those visits, or those that they typed, with `tagCounts` beside them. */
  tags: Int32Array;
  tagCounts: Int32Array;
  /** The POIs that they have seen so far in the city itself, the latest last. */
  seen: Int32Array;
}

export const cityCount = ({ cityStart }: Visits): number => cityStart.length - 1;
export const poiCountOf = ({ cityStart }: Visits, city: number): number =>
  cityStart[city + 1] - cityStart[city];

const derivations = new WeakMap<Visits, Map<unknown, unknown>>();

/** Makes a function of the training data run once for each set of it, whichever method or setting asks. */
export function derived<Result, Data extends Visits = TrainingData>(
  derive: (data: Data) => Result,
): (data: Data) => Result {
  return (data) => {
    const known = derivations.get(data) ?? derivations.set(data, new Map()).get(data)!;
    if (!known.has(derive)) known.set(derive, derive(data));
    return known.get(derive) as Result;
  };
}

/** Like `derived`, for one city at a time. */
export function derivedByCity<Result, Data extends Visits = TrainingData>(
  derive: (data: Data, city: number) => Result,
): (data: Data, city: number) => Result {
  const results = derived((_data: Data): Result[] => []);
  return (data, city) => (results(data)[city] ??= derive(data, city));
}

/** Each POI's city. */
export const cityOfPois = derived(({ cityStart }: Visits): Int32Array => ownersOf(cityStart));

/** Gives the metres between two POIs. */
export const distancesOf = derived(({ lat, lon }: Visits) => metresAmong(lat, lon));

/** Each POI's number of visitors. */
export const visitorCounts = derived(({ visits, lat }: Visits): Int32Array => {
  const visitors = new Int32Array(lat.length);
  for (let visit = 0; visit < visits.items.length; visit++) visitors[visits.items[visit]]++;
  return visitors;
});

/** The same for one city's POIs. Do not write to it. */
export const visitorCountsIn = (data: Visits, city: number): Int32Array =>
  visitorCounts(data).subarray(data.cityStart[city], data.cityStart[city + 1]);

/** The first of a rising range of POIs that is `poi` or later. */
export function firstFrom(pois: ArrayLike<number>, poi: number, from = 0, to = pois.length): number {
  while (from < to) {
    const middle = (from + to) >>> 1;
    if (pois[middle] < poi) from = middle + 1;
    else to = middle;
  }
  return from;
}

/** A user's visits in one city, as a range of `visits.items`. It is empty for user -1. */
export function caseOf(
  { visits, cityStart }: Visits,
  user: number,
  city: number,
): [from: number, to: number] {
  if (user < 0) return [0, 0];
  const from = firstFrom(visits.items, cityStart[city], visits.start[user], visits.start[user + 1]);
  return [from, firstFrom(visits.items, cityStart[city + 1], from, visits.start[user + 1])];
}
