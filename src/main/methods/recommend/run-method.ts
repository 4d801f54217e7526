// Runs any method's steps.
import { listAt } from '../math/lists.ts';
import { travellerOf, type Thinning } from './history.ts';
import type { Arrivals, Method, Scorer, Training } from './method.ts';
import type { Batch } from './rank.ts';
import type { Traveller, TrainingData } from './training.ts';
import { withoutCase } from './visits.ts';

export const arrivalsOf = (
  data: TrainingData,
  { city, user, source, seen }: Batch,
  thinning?: Thinning,
): Arrivals => ({
  city,
  travellers: Array.from(user, (_, query) => {
    const own = listAt(seen, query).map((poi) => data.cityStart[city] + poi);
    return travellerOf(data, { user: user[query], city, source: source[query], seen: own }, thinning);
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
