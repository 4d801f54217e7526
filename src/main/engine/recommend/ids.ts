// The names under which queries and POIs go to other programs, and come back.
import { hash } from 'node:crypto';
import type { Params } from '../../../shared/parameters/index.ts';
import { token } from '../../export/token.ts';
import type { City } from '../../workspace/cities.ts';
import { deferred } from '../core/deferred.ts';
import { stage, type Stage } from '../core/stage.ts';
import { poisStage } from '../corpus/places/mining.ts';
import type { Trial } from './trial.ts';

export const queryIdsStage = ({ params, cities, queries }: Trial): Stage<string[]> => {
  const keys = cities.map(({ key }) => token(key));
  return stage({
    name: 'queryIds',
    params,
    inputs: { queries },
    scope: keys,
    compute: ({ queries: { ids, source, target } }) =>
      ids.map((user, query) => `${keys[source[query]]}/${keys[target[query]]}/${token(user)}`),
  });
};

export interface PoiIds {
  ids: string[];
  /** As the runs that a format 1 workspace has imported name them. */
  numbered: string[];
}

/**
 * An id has a hash of the POI's position, so one from other mining parameters never passes for another place.
 * A mined POI's number is its rank by size, which knows of hidden visits, so its id does not have that.
 */
export function poiIdsStage(city: City, params: Params): Stage<PoiIds> {
  const { key, isVisitLog } = city;
  return stage({
    name: 'poiIds',
    params,
    inputs: { pois: poisStage(city, params) },
    scope: [key, isVisitLog],
    compute({ pois: { lat, lon } }) {
      const hashes = Array.from(lat, (_, poi) =>
        hash('sha1', `${lat[poi].toFixed(6)} ${lon[poi].toFixed(6)}`),
      );
      const numbered = hashes.map((own, poi) => `${token(key)}/${poi + 1}-${own.slice(0, 4)}`);
      return {
        numbered,
        ids: isVisitLog ? numbered : hashes.map((own) => `${token(key)}/${own.slice(0, 10)}`),
      };
    },
  });
}

/** For each city, its POIs' ids. Those of cities that no query asks for are not looked up. */
export const targetPoiIdsStage = ({ params, cities, queries }: Trial): Stage<PoiIds[]> =>
  stage({
    name: 'targetPoiIds',
    params,
    inputs: { queries, ids: deferred(cities.map((city) => poiIdsStage(city, params))) },
    transient: true,
    compute: (inputs, _params, { get }) =>
      Promise.all(
        inputs.ids.map((ids, city) =>
          inputs.queries.target.includes(city) ? get(ids) : { ids: [], numbered: [] },
        ),
      ),
  });
