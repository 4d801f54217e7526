import type { RoutePoi } from '../../../shared/api/trajectories.ts';
import { mention, UserError, worded } from '../../../shared/errors.ts';
import type { Params } from '../../../shared/parameters/index.ts';
import { BY_NAME } from '../../../shared/user-state.ts';
import type { City } from '../../workspace/cities.ts';
import type { Context } from '../core/stage.ts';
import { poiFinder } from '../corpus/places/poi-keys.ts';

/** Gives the index among the city's `places` of the one that a key means. */
export async function placeFinder(
  context: Context,
  city: City,
  params: Params,
  places: RoutePoi[],
): Promise<(key: string) => number> {
  const find = await poiFinder(context, city, params);
  return (key) => {
    const poi = find(key) ?? places.findIndex(({ name }) => BY_NAME + name === key);
    if (poi < 0)
      throw new UserError(worded`With these parameters ${city.name} has no POI ${mention('poi', key)}.`);
    return poi;
  };
}
