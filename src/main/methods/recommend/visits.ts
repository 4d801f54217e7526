// Builds training data from photos, a city at a time, and then across cities.
import { visitTimes, type CityPhotos } from '../city-photos.ts';
import {
  groupByLabel,
  indices,
  lengthOf,
  listAt,
  listCount,
  packLists,
  sum,
  type Lists,
} from '../math/lists.ts';
import type { Positions } from '../places/clusters.ts';
import { caseOf, firstFrom, type TrainingData, type Visits } from './training.ts';

/** Users and POIs have the city's own numbers. */
export interface CityVisits extends Positions, Pick<Visits, 'visits' | 'counts' | 'times'> {
  /** The visit that each photo is part of, or -1. */
  visitOfPhoto: Int32Array;
}

/** A photo whose `owner` or `poi` is negative is part of no visit. */
export function cityVisitsOf(
  photos: CityPhotos,
  owner: Int32Array,
  poi: Int32Array,
  { lat, lon }: Positions,
): CityVisits {
  const photosOf = groupByLabel(owner, photos.users.length);
  const start = new Int32Array(photos.users.length + 1);
  const items = new Int32Array(photosOf.items.length);
  const visitOfPhoto = new Int32Array(owner.length).fill(-1);
  // Each POI's latest visit, which is this user's if it is not before their start.
  const visitOfPoi = new Int32Array(lat.length).fill(-1);
  let end = 0;
  for (let user = 0; user < photos.users.length; user++) {
    const [from, to] = [photosOf.start[user], photosOf.start[user + 1]];
    for (let i = from; i < to; i++) {
      const place = poi[photosOf.items[i]];
      if (place >= 0 && visitOfPoi[place] < start[user]) items[(visitOfPoi[place] = end++)] = place;
    }
    if (end - start[user] > 1) items.subarray(start[user], end).sort();
    for (let visit = start[user]; visit < end; visit++) visitOfPoi[items[visit]] = visit;
    for (let i = from; i < to; i++) {
      const photo = photosOf.items[i];
      if (poi[photo] >= 0) visitOfPhoto[photo] = visitOfPoi[poi[photo]];
    }
    start[user + 1] = end;
  }
  const counts = new Int32Array(end);
  const times = new Float64Array(end).fill(NaN);
  const time = visitTimes(photos);
  for (let photo = 0; photo < owner.length; photo++) {
    const visit = visitOfPhoto[photo];
    if (visit < 0) continue;
    counts[visit] += photos.count[photo];
    if (Number.isNaN(times[visit]) || time[photo] < times[visit]) times[visit] = time[photo];
  }
  return { lat, lon, visits: { start, items: items.slice(0, end) }, counts, times, visitOfPhoto };
}

/** The city with most of these rising POIs, the first of equals; -1 if there are none. */
export function busiestCity(pois: Int32Array, cityStart: Int32Array): number {
  let [busiest, most] = [-1, 0];
  for (let from = 0; from < pois.length;) {
    const city = firstFrom(cityStart, pois[from] + 1) - 1;
    const to = firstFrom(pois, cityStart[city + 1], from);
    if (to - from > most) [busiest, most] = [city, to - from];
    from = to;
  }
  return busiest;
}

const homeOf = ({ namedHomes, visits, cityStart }: Omit<Visits, 'homes'>, user: number): number =>
  namedHomes[user] >= 0 ? namedHomes[user] : busiestCity(listAt(visits, user), cityStart);

/** For each city, where each of its visits stands among the whole corpus's. */
function placesOf(cities: CityVisits[], userOf: Int32Array[], start: Int32Array): Int32Array[] {
  const next = start.slice();
  return cities.map(({ visits }, city) => {
    const places = new Int32Array(visits.items.length);
    userOf[city].forEach((user, own) => {
      for (let visit = visits.start[own]; visit < visits.start[own + 1]; visit++)
        places[visit] = next[user]++;
    });
    return places;
  });
}

/** `userOf` gives each city's users their numbers across the corpus. Of a user's named `homes` the first counts. */
export function joinVisits(cities: CityVisits[], userOf: Int32Array[], homes: Lists): Visits {
  const namedHomes = indices(listCount(homes)).map((user) => listAt(homes, user)[0] ?? -1);
  const cityStart = new Int32Array(cities.length + 1);
  const start = new Int32Array(namedHomes.length + 1);
  cities.forEach(({ visits, lat }, city) => {
    cityStart[city + 1] = cityStart[city] + lat.length;
    userOf[city].forEach((user, own) => (start[user + 1] += lengthOf(visits, own)));
  });
  for (let user = 0; user < namedHomes.length; user++) start[user + 1] += start[user];
  const [items, counts] = [0, 1].map(() => new Int32Array(start.at(-1)!));
  const times = new Float64Array(items.length);
  const [lat, lon] = [0, 1].map(() => new Float64Array(cityStart.at(-1)!));
  placesOf(cities, userOf, start).forEach((places, city) => {
    const own = cities[city];
    lat.set(own.lat, cityStart[city]);
    lon.set(own.lon, cityStart[city]);
    for (let visit = 0; visit < places.length; visit++) {
      items[places[visit]] = cityStart[city] + own.visits.items[visit];
      counts[places[visit]] = own.counts[visit];
      times[places[visit]] = own.times[visit];
    }
  });
  const joined = { cityStart, lat, lon, visits: { start, items }, counts, times, namedHomes };
  return { ...joined, homes: namedHomes.map((_, user) => homeOf(joined, user)) };
}

/** A city's photos' tags, and the number of each across the corpus. */
export interface CityTags {
  tags: Lists;
  tagOf: Int32Array;
}

/** The distinct tags of each of the joined visits, in the order in which its photos have them. */
export function tagVisits(
  { visits }: Visits,
  cities: (CityVisits & CityTags)[],
  userOf: Int32Array[],
  vocabularySize: number,
): Pick<TrainingData, 'tags' | 'tagCounts'> {
  const [cityOf, ownNumber] = [0, 1].map(() => new Int32Array(visits.items.length));
  placesOf(cities, userOf, visits.start).forEach((places, city) =>
    places.forEach((place, visit) => {
      cityOf[place] = city;
      ownNumber[place] = visit;
    }),
  );
  const photosOf = cities.map(({ visitOfPhoto, counts }) => groupByLabel(visitOfPhoto, counts.length));
  const start = new Int32Array(visits.items.length + 1);
  const [items, tagCounts] = [0, 1].map(
    () => new Int32Array(sum(cities.map(({ tags }) => tags.items.length))),
  );
  const slotOf = new Int32Array(vocabularySize).fill(-1);
  let end = 0;
  for (let visit = 0; visit < cityOf.length; visit++) {
    const { tags, tagOf } = cities[cityOf[visit]];
    const photos = photosOf[cityOf[visit]];
    for (let i = photos.start[ownNumber[visit]]; i < photos.start[ownNumber[visit] + 1]; i++) {
      for (let at = tags.start[photos.items[i]]; at < tags.start[photos.items[i] + 1]; at++) {
        const tag = tagOf[tags.items[at]];
        if (slotOf[tag] < start[visit]) items[(slotOf[tag] = end++)] = tag;
        tagCounts[slotOf[tag]]++;
      }
    }
    start[visit + 1] = end;
  }
  return { tags: { start, items: items.slice(0, end) }, tagCounts: tagCounts.slice(0, end) };
}

function without<Numbers extends Int32Array | Float64Array>(all: Numbers, from: number, to: number): Numbers {
  const rest = all.slice(0, all.length - (to - from)) as Numbers;
  rest.set(all.subarray(to), from);
  return rest;
}

/** The data less one user's visits to one city. Tags are most of it, so they are copied only if they are read. */
export function withoutCase(data: TrainingData, user: number, city: number): TrainingData {
  const [from, to] = caseOf(data, user, city);
  if (from === to) return data;
  const [firstTag, endTag] = [data.tags.start[from], data.tags.start[to]];
  const start = data.visits.start.slice();
  for (let later = user + 1; later < start.length; later++) start[later] -= to - from;
  let [tags, tagCounts]: [Lists?, Int32Array?] = [];
  const rest: TrainingData = {
    ...data,
    visits: { start, items: without(data.visits.items, from, to) },
    counts: without(data.counts, from, to),
    times: without(data.times, from, to),
    homes: data.homes.slice(),
    get tags() {
      return (tags ??= {
        start: without(data.tags.start, from, to).map((at, visit) =>
          visit < from ? at : at - (endTag - firstTag),
        ),
        items: without(data.tags.items, firstTag, endTag),
      });
    },
    get tagCounts() {
      return (tagCounts ??= without(data.tagCounts, firstTag, endTag));
    },
  };
  rest.homes[user] = homeOf(rest, user);
  return rest;
}

/** Each user's cities, rising, in which at least `least` photos are theirs. A negative owner is no one. */
export function activeCities(
  owners: Int32Array[],
  userOf: Int32Array[],
  userCount: number,
  least: number,
): Lists {
  const cities = Array.from({ length: userCount }, (): number[] => []);
  owners.forEach((owner, city) => {
    const photos = new Int32Array(userOf[city].length);
    for (let photo = 0; photo < owner.length; photo++) if (owner[photo] >= 0) photos[owner[photo]]++;
    photos.forEach((count, own) => count >= least && cities[userOf[city][own]].push(city));
  });
  return packLists(cities);
}

/** Each city's visitors, rising. */
export function visitorsByCity({ visits, cityStart }: Visits): number[][] {
  const visitors = Array.from({ length: cityStart.length - 1 }, (): number[] => []);
  for (let user = 0; user < listCount(visits); user++) {
    for (let visit = visits.start[user]; visit < visits.start[user + 1];) {
      const city = firstFrom(cityStart, visits.items[visit] + 1) - 1;
      visitors[city].push(user);
      visit = firstFrom(visits.items, cityStart[city + 1], visit, visits.start[user + 1]);
    }
  }
  return visitors;
}
