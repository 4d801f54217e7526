// Runs any method's steps.
import { lengthOf, listAt, selectLists } from '../math/lists.ts';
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

const NOTHING = new Int32Array();

export function arrivalsOf(data: TrainingData, { city, user, seen }: Batch, thinning?: Thinning): Arrivals {
  const travellers: Traveller[] = [];
  for (let query = 0; query < user.length; query++) {
    const own =
      lengthOf(seen, query) > 0 ? listAt(seen, query).map((poi) => data.cityStart[city] + poi) : NOTHING;
    travellers.push(travellerOf(data, { user: user[query], city, seen: own }, thinning));
  }
  return { city, travellers };
}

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
