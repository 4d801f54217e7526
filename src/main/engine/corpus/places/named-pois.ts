// A city's POIs under the names that people see. Whatever shows a POI takes its name from here.
import type { Poi, PoiChoice } from '../../../../shared/api/places.ts';
import { UserError } from '../../../../shared/errors.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { foldTag } from '../../../methods/city-photos.ts';
import { groupByLabel, listAt } from '../../../methods/math/lists.ts';
import type { Position } from '../../../methods/math/geo.ts';
import { PositionIndex } from '../../../methods/places/nearest.ts';
import type { City } from '../../../workspace/cities.ts';
import { readPoiNames, writePoiName, type PoiName } from '../../../workspace/poi-names.ts';
import { stage, type Stage, type Context } from '../../core/stage.ts';
import { historiesStage } from './histories.ts';
import { photosStage } from '../photos.ts';
import { clustersStage, poisStage, poiTagsStage } from './mining.ts';

/** In degrees: how far a cluster may move between minings and still be the same place. */
const LEAST_REACH = 0.001;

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

/** Gives the index of the POI that has a cluster at a position, if any has. */
export async function poiLocator(
  { get }: Context,
  city: City,
  params: Params,
): Promise<(at: Position) => number | undefined> {
  const [clusters, pois] = await Promise.all([
    get(clustersStage(city, params)),
    get(poisStage(city, params)),
  ]);
  const index = new PositionIndex(clusters);
  return ({ lat, lon }) =>
    pois.poiOfCluster[index.nearest(lat, lon, Math.max(LEAST_REACH, params.bandwidth))];
}

/** By POI index. Where named places have merged, the newest name shows and the others wait. */
async function userNames(
  context: Context,
  city: City,
  params: Params,
): Promise<Map<number | undefined, PoiName[]>> {
  return Map.groupBy(readPoiNames(context.workspace, city.name), await poiLocator(context, city, params));
}

/** In the order of `poisStage`. */
export async function namedPois(context: Context, city: City, params: Params): Promise<Poi[]> {
  const { get } = context;
  const [pois, { names }, users, { visitors }, given] = await Promise.all([
    get(poisStage(city, params)),
    get(poiTagsStage(city, params)),
    get(poiUsersStage(city, params)),
    get(historiesStage(city, params)),
    userNames(context, city, params),
  ]);
  return names.map((name, poi) => ({
    city: city.name,
    number: poi + 1,
    name: given.get(poi)?.[0].name ?? name,
    renamed: given.has(poi),
    lat: pois.lat[poi],
    lon: pois.lon[poi],
    clusters: pois.clusters[poi].length,
    photos: pois.photos[poi],
    users: users[poi],
    visitors: visitors[poi],
  }));
}

/** A name must be known; a position may have lost its POI. */
export async function findPoi(
  context: Context,
  city: City,
  params: Params,
  choice: PoiChoice,
): Promise<Poi | undefined> {
  const pois = await namedPois(context, city, params);
  if (typeof choice !== 'string') return pois[(await poiLocator(context, city, params))(choice) ?? -1];
  const found = pois.find(({ name }) => foldTag(name) === foldTag(choice)) ?? pois[Number(choice) - 1];
  if (!found)
    throw new UserError(`${city.name} has no POI "${choice}". Give a name or a number from its list.`);
  return found;
}

export async function renamePoi(
  context: Context,
  city: City,
  params: Params,
  choice: PoiChoice,
  name: string,
): Promise<Poi> {
  const poi = await findPoi(context, city, params, choice);
  if (!poi) throw new UserError('With these parameters there is no POI at that place.');
  const others = (await namedPois(context, city, params)).filter(({ number }) => number !== poi.number);
  if (others.some((other) => other.name === name))
    throw new UserError(`Another POI of ${city.name} is called "${name}".`);
  const index = poi.number - 1;
  const clusters = await context.get(clustersStage(city, params));
  const { clusters: members } = await context.get(poisStage(city, params));
  const [largest] = members[index].toSorted((a, b) => clusters.photos[b] - clusters.photos[a]);
  const anchor = { lat: clusters.lat[largest], lon: clusters.lon[largest] };
  if ((await poiLocator(context, city, params))(anchor) !== index) {
    throw new UserError(
      `${poi.name} has the very position of another POI, so a name cannot be pinned to it.`,
    );
  }
  const shown = (await userNames(context, city, params)).get(index)?.[0];
  writePoiName(context.workspace, city.name, { ...anchor, ...shown, name });
  return (await namedPois(context, city, params))[index];
}
