// The ATCF paper's Table III: which POIs plain mean shift, at the bandwidth of earlier work, would miss.
import type { Poi } from '../../../../shared/api/places.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import type { City } from '../../../workspace/cities.ts';
import type { Context } from '../../core/stage.ts';
import { clustersStage } from './mining.ts';
import { namedPois } from './named-pois.ts';
import { poiLocator } from './poi-keys.ts';

const PLAIN_BANDWIDTH = 0.001;

/** Each plain cluster finds one POI: that of the fine cluster nearest to its centre. */
export async function comparedWithPlain(context: Context, city: City, params: Params): Promise<Poi[]> {
  const [pois, poiAt, plain] = await Promise.all([
    namedPois(context, city, params),
    poiLocator(context, city, params),
    context.get(clustersStage(city, { ...params, bandwidth: PLAIN_BANDWIDTH })),
  ]);
  const found = new Set(Array.from(plain.lat, (lat, cluster) => poiAt({ lat, lon: plain.lon[cluster] })));
  return pois.map((poi, index) => ({ ...poi, missedByPlain: !found.has(index) }));
}
