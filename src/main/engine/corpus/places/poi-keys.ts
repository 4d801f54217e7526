// A POI's key is `@lat,lon` of its largest cluster, which other parameters move little. In a visit log, where POIs
// may share a position or have none, the log's id comes before the `@`.
import type { Params } from '../../../../shared/parameters/index.ts';
import { isPlaced, parsePoiKey, type Position } from '../../../../shared/place.ts';
import { PositionIndex } from '../../../methods/places/nearest.ts';
import type { City } from '../../../workspace/cities.ts';
import { stage, type Context, type Stage } from '../../core/stage.ts';
import { photosStage } from '../photos.ts';
import { clustersStage, poisStage } from './mining.ts';

/** In degrees: how far a cluster may move between minings and still be the same place. */
const LEAST_REACH = 0.001;

/** In the order of `poisStage`. */
export const poiKeysStage = (city: City, params: Params): Stage<string[]> =>
  stage({
    name: 'poiKeys',
    params,
    inputs: {
      photos: photosStage(city, params),
      clusters: clustersStage(city, params),
      pois: poisStage(city, params),
    },
    compute: ({ photos: { knownPois }, clusters: { lat, lon, photos, mode }, pois }) =>
      pois.clusters.map((members) => {
        const [largest] = members.toSorted((a, b) => photos[b] - photos[a]);
        const position = Number.isNaN(lat[largest])
          ? ''
          : `${lat[largest].toFixed(6)},${lon[largest].toFixed(6)}`;
        return `${knownPois[mode[largest]]?.id ?? ''}@${position}`;
      }),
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

/** Gives the index of the POI that a key means under these parameters, if it means any. */
export async function poiFinder(
  context: Context,
  city: City,
  params: Params,
): Promise<(key: string) => number | undefined> {
  const [keys, poiAt] = await Promise.all([
    context.get(poiKeysStage(city, params)),
    poiLocator(context, city, params),
  ]);
  const indices = new Map(keys.map((key, poi) => [key, poi]));
  return (key) => {
    const poi = parsePoiKey(key);
    return indices.get(key) ?? (!poi.id && isPlaced(poi) ? poiAt(poi) : undefined);
  };
}
