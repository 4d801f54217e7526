// A city's POIs under the names that people see. Whatever shows a POI takes its name from here.
import type { Poi } from '../../../../shared/api/places.ts';
import { UserError } from '../../../../shared/errors.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { groupByLabel, listAt } from '../../../methods/math/lists.ts';
import { fillNames } from '../../../methods/places/naming/fill.ts';
import type { City } from '../../../workspace/cities.ts';
import { readPoiNames, writePoiName, type PoiName } from '../../../workspace/poi-names.ts';
import { stage, type Stage, type Context } from '../../core/stage.ts';
import { historiesStage } from './histories.ts';
import { photosStage } from '../photos.ts';
import { clustersStage, poisStage } from './mining.ts';
import { ownNamesStage } from './own-names.ts';
import { poiFinder, poiKeysStage } from './poi-keys.ts';

const poiUsersStage = (city: City, params: Params): Stage<number[]> =>
  stage({
    name: 'poiUsers',
    params,
    inputs: {
      photos: photosStage(city, params),
      clusters: clustersStage(city, params),
      pois: poisStage(city, params),
    },
    compute({ photos, clusters, pois }) {
      const labels = clusters.labels.map((cluster) => pois.poiOfCluster[cluster] ?? -1);
      const members = groupByLabel(labels, pois.lat.length);
      return pois.clusters.map(
        (_, poi) => new Set(listAt(members, poi).map((photo) => photos.user[photo])).size,
      );
    },
  });

/** By POI index. Where named places have merged, the newest name comes first and is shown. */
async function userNames(
  context: Context,
  city: City,
  params: Params,
): Promise<Map<number | undefined, PoiName[]>> {
  const find = await poiFinder(context, city, params);
  return Map.groupBy(readPoiNames(context.workspace, city.key), ({ poi }) => find(poi));
}

/** In the order of `poisStage`. */
export async function namedPois(
  context: Context,
  city: City,
  params: Params,
  { withUserNames = true } = {},
): Promise<Poi[]> {
  const { get } = context;
  const [pois, keys, own, users, { visitors }, given] = await Promise.all([
    get(poisStage(city, params)),
    get(poiKeysStage(city, params)),
    get(ownNamesStage(city, params)),
    get(poiUsersStage(city, params)),
    get(historiesStage(city, params)),
    userNames(context, city, params),
  ]);
  const names = fillNames(
    own.map((_, poi) => (withUserNames ? given.get(poi)?.[0].name : undefined)),
    own,
    pois,
  );
  return names.map((name, poi) => ({
    key: keys[poi],
    city: city.name,
    number: poi + 1,
    name,
    renamed: given.has(poi),
    lat: pois.lat[poi],
    lon: pois.lon[poi],
    clusters: pois.clusters[poi].length,
    photos: pois.photos[poi],
    users: users[poi],
    visitors: visitors[poi],
  }));
}

export async function renamePoi(
  context: Context,
  city: City,
  params: Params,
  key: string,
  name: string,
): Promise<Poi> {
  const index = (await poiFinder(context, city, params))(key);
  if (index === undefined) throw new UserError('With these parameters there is no POI at that place.');
  const pois = await namedPois(context, city, params);
  if (pois.some((other, at) => at !== index && other.name === name))
    throw new UserError(`Another POI of ${city.name} is called "${name}".`);
  const shown = (await userNames(context, city, params)).get(index)?.[0];
  writePoiName(context.workspace, city.key, { poi: pois[index].key, ...shown, name });
  return (await namedPois(context, city, params))[index];
}
