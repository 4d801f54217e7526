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

/** An id ends in a hash of the POI's position, so one from other mining parameters never passes for another place. */
export const poiIdsStage = (city: City, params: Params): Stage<string[]> =>
  stage({
    name: 'poiIds',
    params,
    inputs: { pois: poisStage(city, params) },
    compute: ({ pois: { lat, lon } }) =>
      Array.from(
        lat,
        (_, poi) =>
          `${token(city.key)}/${poi + 1}-${hash('sha1', `${lat[poi].toFixed(6)} ${lon[poi].toFixed(6)}`).slice(0, 4)}`,
      ),
  });

/** For each city, its POIs' ids. Those of cities that no query asks for are not looked up. */
export const targetPoiIdsStage = ({ params, cities, queries }: Trial): Stage<string[][]> =>
  stage({
    name: 'targetPoiIds',
    params,
    inputs: { queries, ids: deferred(cities.map((city) => poiIdsStage(city, params))) },
    transient: true,
    compute: (inputs, _params, { get }) =>
      Promise.all(inputs.ids.map((ids, city) => (inputs.queries.target.includes(city) ? get(ids) : []))),
  });
