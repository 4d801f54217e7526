// The training visits by POI, and those of one city by visitor.
import { listCount, packLists, transposed, type Lists } from '../math/lists.ts';
import { caseOf, derived, derivedByCity, type Visits } from './training.ts';

/** Each POI's visitors. */
export const visitorsOf = derived(({ visits, lat }: Visits): Lists => transposed(visits, lat.length));

/** A city's visitors, numbered from 0 in the order of `users`. */
export interface CityCases {
  users: Int32Array;
  /** Each one's POIs in the city, numbered from 0. */
  cases: Lists;
}

export const cityCases = derivedByCity((data: Visits, city): CityCases => {
  const { visits, cityStart } = data;
  const { start, items } = visitorsOf(data);
  const first = cityStart[city];
  const came = new Uint8Array(listCount(visits));
  for (let i = start[first]; i < start[cityStart[city + 1]]; i++) came[items[i]] = 1;
  const users: number[] = [];
  for (let user = 0; user < came.length; user++) if (came[user]) users.push(user);
  const cases = packLists(users.map((user) => visits.items.subarray(...caseOf(data, user, city))));
  for (let i = 0; i < cases.items.length; i++) cases.items[i] -= first;
  return { users: Int32Array.from(users), cases };
});
