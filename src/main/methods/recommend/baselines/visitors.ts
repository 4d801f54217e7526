// The training visits as the baselines read them: by POI, and by city.
import { lengthOf, listCount, selectLists, transposed, type Lists } from '../../math/lists.ts';
import { cityCases, type CityCases } from '../city-cases.ts';
import {
  caseOf,
  derived,
  derivedByCity,
  visitorCounts,
  visitorCountsIn,
  type Traveller,
  type TrainingData,
} from '../training.ts';

export interface CityVisitors extends CityCases {
  /** For each POI of the corpus, those of them who visited it. */
  byPoi: Lists;
}

export const cityVisitors = derivedByCity((data, city): CityVisitors => {
  const { users, cases } = cityCases(data, city);
  return { users, cases, byPoi: transposed(selectLists(data.visits, users), data.lat.length) };
});

/** All the POIs that a traveller is known to have visited, rising. */
export function historyOf({ visits, seen }: Traveller): Int32Array {
  if (seen.length === 0) return visits;
  const history = new Int32Array(visits.length + seen.length);
  history.set(visits);
  history.set(seen, visits.length);
  // A trip may name a POI twice.
  return history.sort().filter((poi, at) => poi !== history[at - 1]);
}

/** Writes the number of visitors of each of a city's POIs, less one user's visits. */
export function countOtherVisitors(
  data: TrainingData,
  city: number,
  user: number,
  counts: Float64Array,
): void {
  const first = data.cityStart[city];
  counts.set(visitorCountsIn(data, city));
  const [from, to] = caseOf(data, user, city);
  for (let visit = from; visit < to; visit++) counts[data.visits.items[visit] - first]--;
}

const largestCount = derived((data): number => {
  let most = visitorCounts(data).reduce((a, b) => Math.max(a, b), 0);
  for (let user = 0; user < listCount(data.visits); user++)
    most = Math.max(most, lengthOf(data.visits, user));
  return most;
});

/** A table of countᵉ for any POI's number of visitors and any user's number of POIs. A count of 0 gives 0. */
export function powersOfCounts(data: TrainingData, exponent: number): Float64Array {
  const powers = new Float64Array(largestCount(data) + 1);
  for (let count = 1; count < powers.length; count++) powers[count] = count ** exponent;
  return powers;
}
