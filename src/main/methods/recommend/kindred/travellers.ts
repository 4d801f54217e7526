// What is known of travellers from their trips to every city but one.
import { groupByLabel, listAt, packLists, sum, type Lists } from '../../math/lists.ts';
import { HABITS, type Habit, type Trips } from './trips.ts';

/** Names numbered across all cities: `of[city][local number]`. */
export interface Numbering {
  of: Int32Array[];
  count: number;
}

/** Every city's trips, with the totals that spare each target a pass over them all. */
export interface Atlas {
  cities: Trips[];
  users: Numbering;
  tags: Numbering;
  /** Each user's trips, as places in the row of all cities' trips. */
  byUser: Lists;
  cityOf: Int32Array;
  firstTrip: Int32Array;
  /** How many trips have each tag. */
  uses: Int32Array;
  /** For each habit and city, the sum and the number of its known values. */
  habits: Record<Habit, { total: number; count: number }[]>;
}

/** Users go by their numbers in the atlas. -1 is someone without trips. */
export interface Elsewhere {
  /** Each once a trip. */
  tagsOf(user: number): number[];
  placesOf(user: number): number[];
  daysOf(user: number): number[];
  /** What to expect of their next trip, or NaN if no trip tells. */
  habitOf(user: number, habit: Habit): number;
  /** Each tag's inverse frequency among trips: above 0 even where there are none. */
  idf: Float64Array;
  placeCount: number;
}

export function numberAcross(cities: string[][]): { numbering: Numbering; numberOf: Map<string, number> } {
  const numberOf = new Map<string, number>();
  const of = cities.map((names) =>
    Int32Array.from(names, (name) => numberOf.get(name) ?? numberOf.set(name, numberOf.size).size - 1),
  );
  return { numbering: { of, count: numberOf.size }, numberOf };
}

export function atlasOf(cities: Trips[], users: Numbering, tags: Numbering): Atlas {
  const { start: firstTrip, items: userOf } = packLists(users.of);
  const cityOf = new Int32Array(userOf.length);
  const uses = new Int32Array(tags.count);
  cities.forEach((trips, city) => {
    cityOf.fill(city, firstTrip[city], firstTrip[city + 1]);
    countUses(trips.tags.items, tags.of[city], uses, 1);
  });
  const totalsOf = (habit: Habit): Atlas['habits'][Habit] =>
    cities
      .map((trips) => trips.habits[habit].filter((value) => !Number.isNaN(value)))
      .map((known) => ({ total: sum(known), count: known.length }));
  const habits = Object.fromEntries(HABITS.map((habit) => [habit, totalsOf(habit)])) as Atlas['habits'];
  return { cities, users, tags, byUser: groupByLabel(userOf, users.count), cityOf, firstTrip, uses, habits };
}

/** The target city is taken out of everything, so nobody's trip to it can reach their own profile. */
export function elsewhere(atlas: Atlas, target: number): Elsewhere {
  const { cities, users, tags, byUser, cityOf, firstTrip } = atlas;
  const others = [...cities.keys()].filter((city) => city !== target);
  const tripCount = cityOf.length - users.of[target].length;
  const firstPlace = new Int32Array(cities.length);
  let placeCount = 0;
  for (const city of others) {
    // The city as a whole is a place too: the one before its squares.
    firstPlace[city] = placeCount + 1;
    placeCount += cities[city].placeCount + 1;
  }
  const uses = atlas.uses.slice();
  countUses(cities[target].tags.items, tags.of[target], uses, -1);
  const idf = new Float64Array(uses.length);
  for (let tag = 0; tag < uses.length; tag++) idf[tag] = Math.log((tripCount + 2) / (uses[tag] + 1));
  const overOthers = (habit: Habit, part: 'total' | 'count'): number =>
    sum(others.map((city) => atlas.habits[habit][city][part]));
  const typical = new Map(
    HABITS.map((habit) => [habit, overOthers(habit, 'total') / overOthers(habit, 'count')]),
  );

  /** Joins what `add` puts in a list for each of a user's trips. */
  const gather =
    (add: (list: number[], city: number, trip: number) => void) =>
    (user: number): number[] => {
      const list: number[] = [];
      for (let i = byUser.start[user]; user >= 0 && i < byUser.start[user + 1]; i++) {
        const city = cityOf[byUser.items[i]];
        if (city !== target) add(list, city, byUser.items[i] - firstTrip[city]);
      }
      return list;
    };

  return {
    tagsOf: gather((list, city, trip) =>
      listAt(cities[city].tags, trip).forEach((tag) => list.push(tags.of[city][tag])),
    ),
    placesOf: gather((list, city, trip) => {
      listAt(cities[city].places, trip).forEach((place) => list.push(firstPlace[city] + place));
      if (cities[city].photos[trip] > 0) list.push(firstPlace[city] - 1);
    }),
    daysOf: gather(
      (list, city, trip) => Number.isNaN(cities[city].day[trip]) || list.push(cities[city].day[trip]),
    ),
    habitOf(user, habit) {
      // Longer trips say more, and the typical traveller counts as one more trip of one photo.
      let total = typical.get(habit)!;
      const weights = gather((list, city, trip) => {
        const [value, weight] = [cities[city].habits[habit][trip], Math.sqrt(cities[city].photos[trip])];
        if (Number.isNaN(value)) return;
        total += weight * value;
        list.push(weight);
      })(user);
      return total / (1 + sum(weights));
    },
    idf,
    placeCount,
  };
}

function countUses(items: Int32Array, numbers: Int32Array, uses: Int32Array, step: 1 | -1): void {
  for (let i = 0; i < items.length; i++) uses[numbers[items[i]]] += step;
}
