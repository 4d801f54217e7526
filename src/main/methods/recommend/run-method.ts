// Runs any method's steps.
import { listAt, selectLists } from '../math/lists.ts';
import { Numbering } from '../math/numbering.ts';
import { travellerOf, type Thinning } from './history.ts';
import type { Arrivals, Method, Scorer, Training } from './method.ts';
import type { Batch } from './rank.ts';
import type { Traveller, TrainingData } from './training.ts';
import { withoutCase } from './visits.ts';

/** The paper's task asks for a case once from each of the user's other cities. A method scores it once. */
export function distinctCases({ city, user, seen, truth }: Batch): {
  cases: Batch;
  queryOfCase: Int32Array;
  caseOfQuery: Int32Array;
} {
  const users = new Numbering<number>();
  const caseOfQuery = user.map((each) => users.add(each));
  const queryOfCase = new Int32Array(users.names.length);
  caseOfQuery.forEach((own, query) => (queryOfCase[own] = query));
  const cases = {
    city,
    user: Int32Array.from(users.names),
    seen: selectLists(seen, queryOfCase),
    truth: selectLists(truth, queryOfCase),
  };
  return { cases, queryOfCase, caseOfQuery };
}

export const arrivalsOf = (
  data: TrainingData,
  { city, user, seen }: Batch,
  thinning?: Thinning,
): Arrivals => ({
  city,
  travellers: Array.from(user, (_, query) => {
    const own = listAt(seen, query).map((poi) => data.cityStart[city] + poi);
    return travellerOf(data, { user: user[query], city, seen: own }, thinning);
  }),
});

/** Every step, for one traveller, on the data less their case in the city. */
export async function scorerAfresh(
  method: Method,
  all: Training,
  city: number,
  traveller: Traveller,
): Promise<Scorer> {
  const training = { ...all, data: withoutCase(all.data, traveller.user, city), holdsAnswers: false };
  const arrivals = { city, travellers: [traveller] };
  const model = await method.fit?.(training);
  return method.scorer(training, arrivals, model, await method.compare?.(training, arrivals, model));
}
