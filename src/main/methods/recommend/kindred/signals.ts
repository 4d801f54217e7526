// What the other visitors of a city say of its POIs for one traveller. The traveller's own case is never read.
import { metresBetween } from '../../math/geo.ts';
import { groupByLabel, lengthOf, listAt } from '../../math/lists.ts';
import { caseOf, derived, poiCountOf, type Traveller, type TrainingData } from '../training.ts';

export const SIGNALS = [
  'Popularity',
  'Popular with travellers',
  'Like travellers',
  'Visited with those seen',
  'Near those seen',
  'Interests',
];

const visitsByPoi = derived(({ visits, lat, homes }) => {
  const users = new Int32Array(visits.items.length);
  homes.forEach((_, user) => users.fill(user, visits.start[user], visits.start[user + 1]));
  return { ...groupByLabel(visits.items, lat.length), users };
});

/** For each of `SIGNALS`, a value for each of the city's POIs. */
export function signalsOf(data: TrainingData, city: number, traveller: Traveller): Float64Array[] {
  const { start, items, users } = visitsByPoi(data);
  const [first, poiCount] = [data.cityStart[city], poiCountOf(data, city)];
  const sharing = (pois: Int32Array): Float64Array => {
    const shared = new Float64Array(data.homes.length);
    for (const poi of pois) for (let i = start[poi]; i < start[poi + 1]; i++) shared[users[items[i]]]++;
    return shared;
  };
  const votes = (weight: (user: number, visit: number) => number): Float64Array => {
    const totals = new Float64Array(poiCount);
    for (let poi = 0; poi < poiCount; poi++) {
      for (let i = start[first + poi]; i < start[first + poi + 1]; i++)
        if (users[items[i]] !== traveller.user) totals[poi] += weight(users[items[i]], items[i]);
    }
    return totals;
  };
  const visitors = votes(() => 1);
  const total = visitors.reduce((sum, each) => sum + each, 0);
  const lift = (weighted: Float64Array): Float64Array => {
    const all = weighted.reduce((sum, each) => sum + each, 0);
    return weighted.map((each, poi) =>
      all > 0 ? Math.log(((each * total) / all + 1) / (visitors[poi] + 1)) : 0,
    );
  };
  const none = new Float64Array(poiCount);
  const [alike, company] = [sharing(traveller.visits), sharing(traveller.seen)];
  const position = (poi: number) => ({ lat: data.lat[poi], lon: data.lon[poi] });
  const typed = new Set(traveller.visits.length === 0 ? traveller.tags : []);
  const fits = (tags: Int32Array): number => tags.filter((tag) => typed.has(tag)).length;
  return [
    visitors.map((count) => Math.log(count + 1)),
    lift(votes((user) => Number(data.homes[user] !== city))),
    lift(votes((user) => alike[user] && alike[user] / Math.sqrt(lengthOf(data.visits, user)))),
    traveller.seen.length > 0 ? lift(votes((user) => company[user])) : none,
    traveller.seen.length > 0
      ? none.map((_, poi) => {
          const metres = metresBetween(position(traveller.seen.at(-1)!), position(first + poi));
          return -Math.log1p(metres / 100) || 0;
        })
      : none,
    typed.size > 0
      ? lift(
          votes(
            (_, visit) =>
              fits(listAt(data.tags, visit)) + fits(listAt(data.categories, data.visits.items[visit])),
          ),
        )
      : none,
  ];
}

/** A user of the training data as they would arrive in a city, with what they then visit. */
export function arrivalOf(
  data: TrainingData,
  user: number,
  city: number,
  seenCount: number,
): { traveller: Traveller; answers: Int32Array } {
  const [from, to] = caseOf(data, user, city);
  const { start, items } = data.visits;
  const empty = new Int32Array();
  const traveller: Traveller = {
    user,
    home: data.homes[user],
    source: data.homes[user],
    visits: Int32Array.from([...items.subarray(start[user], from), ...items.subarray(to, start[user + 1])]),
    counts: empty,
    times: new Float64Array(),
    tags: empty,
    tagCounts: empty,
    seen: items.slice(from, Math.min(from + seenCount, to - 1)),
  };
  return { traveller, answers: items.subarray(from + traveller.seen.length, to) };
}
