// What is known of travellers from their trips to every city but one.
import { listAt, listCount } from '../../math/lists.ts';
import { HABITS, type Habit, type Trips } from './trips.ts';

/** Names numbered across all cities: `of[city][local number]`. */
export interface Numbering {
  of: Int32Array[];
  count: number;
}

export interface Atlas {
  cities: Trips[];
  users: Numbering;
  tags: Numbering;
}

export interface Traveller {
  /** Each once a trip. */
  tags: number[];
  places: number[];
  days: number[];
  /** What to expect of their next trip. */
  habits: Record<Habit, number>;
}

export interface Elsewhere {
  /** By their number in the atlas. Someone without trips has typical habits and nothing else. */
  traveller(user: number): Traveller;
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

const byHabit = (value: (habit: Habit) => number): Record<Habit, number> =>
  Object.fromEntries(HABITS.map((habit) => [habit, value(habit)])) as Record<Habit, number>;

/** Nothing of the target city is read, so nobody's trip to it can reach their own profile. */
export function elsewhere({ cities, users, tags }: Atlas, target: number): Elsewhere {
  const others = [...cities.keys()].filter((city) => city !== target);
  const tripsBy = new Array<{ city: number; trip: number }[] | undefined>(users.count);
  const uses = new Float64Array(tags.count);
  const firstPlace: number[] = [];
  let [placeCount, tripCount] = [0, 0];
  for (const city of others) {
    users.of[city].forEach((user, trip) => (tripsBy[user] ??= []).push({ city, trip }));
    const [{ items }, numbers] = [cities[city].tags, tags.of[city]];
    for (let i = 0; i < items.length; i++) uses[numbers[items[i]]]++;
    tripCount += listCount(cities[city].tags);
    // The city as a whole is a place too: the one before its squares.
    firstPlace[city] = placeCount + 1;
    placeCount += cities[city].placeCount + 1;
  }
  const typical = byHabit((habit) => {
    let [total, count] = [0, 0];
    for (const city of others) {
      for (const value of cities[city].habits[habit]) {
        if (Number.isNaN(value)) continue;
        total += value;
        count++;
      }
    }
    return total / count;
  });

  function traveller(user: number): Traveller {
    const trips = tripsBy[user] ?? [];
    // Longer trips say more, and the typical traveller counts as one more trip of one photo.
    const habits = byHabit((habit) => {
      let [total, weights] = [typical[habit], 1];
      for (const { city, trip } of trips) {
        if (Number.isNaN(cities[city].habits[habit][trip])) continue;
        total += Math.sqrt(cities[city].photos[trip]) * cities[city].habits[habit][trip];
        weights += Math.sqrt(cities[city].photos[trip]);
      }
      return total / weights;
    });
    const known: Traveller = { tags: [], places: [], days: [], habits };
    for (const { city, trip } of trips) {
      const { tags: used, places, day, photos } = cities[city];
      for (const tag of listAt(used, trip)) known.tags.push(tags.of[city][tag]);
      for (const place of listAt(places, trip)) known.places.push(firstPlace[city] + place);
      if (photos[trip] > 0) known.places.push(firstPlace[city] - 1);
      if (!Number.isNaN(day[trip])) known.days.push(day[trip]);
    }
    return known;
  }
  return { traveller, idf: uses.map((count) => Math.log((tripCount + 2) / (count + 1))), placeCount };
}
