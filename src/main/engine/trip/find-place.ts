import type { RoutePoi } from '../../../shared/api/trajectories.ts';
import { mention, UserError, worded } from '../../../shared/errors.ts';
import type { Params } from '../../../shared/parameters/index.ts';
import { BY_NAME } from '../../../shared/user-state.ts';
import { numbered } from '../../methods/places/naming/fill.ts';
import { keyOf } from '../../methods/places/naming/phrases.ts';
import type { City } from '../../workspace/cities.ts';
import type { Context } from '../core/stage.ts';
import { poiTagsStage } from '../corpus/places/mining.ts';
import { poiFinder } from '../corpus/places/poi-keys.ts';

/** A mark of format 1 has only a name, which was the user's, a label, a log's, or the POI's most distinctive tag. */
export async function nameFinder(
  context: Context,
  city: City,
  params: Params,
  places: RoutePoi[],
): Promise<(name: string) => number> {
  const tags = await context.get(poiTagsStage(city, params));
  const firstTags = numbered(tags.map((own) => keyOf(own[0]?.tag ?? ''))).map(keyOf);
  return (name) => {
    const byTag = firstTags.indexOf(keyOf(name));
    return byTag >= 0 && !city.isVisitLog && keyOf(name)
      ? byTag
      : places.findIndex((place) => place.name === name);
  };
}

/** Gives the index among the city's POIs of the one that a key means. */
export async function placeFinder(
  context: Context,
  city: City,
  params: Params,
  byName?: (name: string) => number,
): Promise<(key: string) => number> {
  const find = await poiFinder(context, city, params);
  return (key) => {
    const poi = find(key) ?? (byName && key.startsWith(BY_NAME) ? byName(key.slice(BY_NAME.length)) : -1);
    if (poi < 0)
      throw new UserError(worded`With these parameters ${city.name} has no POI ${mention('poi', key)}.`);
    return poi;
  };
}
