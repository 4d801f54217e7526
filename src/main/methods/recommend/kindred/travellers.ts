// What is known of travellers from their trips to every city but one.
import { groupByLabel, listAt, sum } from '../../math/lists.ts';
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

/** Nothing of the target city is read, so nobody's trip to it can reach their own profile. */
export function elsewhere({ cities, users, tags }: Atlas, target: number): Elsewhere {
  const others = [...cities.keys()].filter((city) => city !== target);
  // All those cities' trips in a row.
  const tripCount = sum(others.map((city) => users.of[city].length));
  const [userOf, cityOf] = [new Int32Array(tripCount), new Int32Array(tripCount)];
  const [firstTrip, firstPlace] = [new Int32Array(cities.length), new Int32Array(cities.length)];
  const uses = new Int32Array(tags.count);
  let [trips, placeCount] = [0, 0];
  for (const city of others) {
    firstTrip[city] = trips;
    userOf.set(users.of[city], trips);
    cityOf.fill(city, trips, (trips += users.of[city].length));
    // The city as a whole is a place too: the one before its squares.
    firstPlace[city] = placeCount + 1;
    placeCount += cities[city].placeCount + 1;
    countUses(cities[city].tags.items, tags.of[city], uses);
  }
  const byUser = groupByLabel(userOf, users.count);
  const typical = new Map(
    HABITS.map((habit) => [habit, meanOfKnown(others.map((city) => cities[city].habits[habit]))]),
  );

  /** Joins what `add` puts in a list for each of a user's trips. */
  const gather =
    (add: (list: number[], city: number, trip: number) => void) =>
    (user: number): number[] => {
      const list: number[] = [];
      for (let i = byUser.start[user]; user >= 0 && i < byUser.start[user + 1]; i++) {
        const city = cityOf[byUser.items[i]];
        add(list, city, byUser.items[i] - firstTrip[city]);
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
    idf: new Float64Array(uses).map((count) => Math.log((tripCount + 2) / (count + 1))),
    placeCount,
  };
}

function countUses(items: Int32Array, numbers: Int32Array, uses: Int32Array): void {
  for (let i = 0; i < items.length; i++) uses[numbers[items[i]]]++;
}

function meanOfKnown(columns: Float64Array[]): number {
  let [total, count] = [0, 0];
  for (const values of columns) {
    for (let i = 0; i < values.length; i++) {
      if (Number.isNaN(values[i])) continue;
      total += values[i];
      count++;
    }
  }
  return total / count;
}
