// The names under which queries and POIs go to other programs, and come back.
import { hash } from 'node:crypto';
import type { Params } from '../../../../shared/parameters/index.ts';
import type { City } from '../../../workspace/cities.ts';
import { stage, type Stage } from '../../core/stage.ts';
import { poisStage } from '../../corpus/places/mining.ts';
import type { Study } from '../../recommend/study.ts';

/** Text with nothing that splits a field or starts a formula. Letters of any script stay readable. */
export const token = (text: string): string =>
  text.replaceAll(/[^\p{L}\p{M}\p{N}_.@-]|^[@-]/gu, (sign) =>
    Buffer.from(sign).toString('hex').toUpperCase().replaceAll(/../g, '%$&'),
  );

export interface NamedQuery {
  id: string;
  user: string;
  source: City;
  target: City;
  /** Its pair's place in the study, and its own in that pair. */
  pair: number;
  at: number;
}

/** All pairs' queries in a row, as scores are. */
export const namedQueriesStage = ({ params, pairs, queries }: Study): Stage<NamedQuery[]> =>
  stage({
    name: 'namedQueries',
    params,
    inputs: { queries },
    compute: (inputs) =>
      inputs.queries.flatMap(({ users, asking }, pair) => {
        const { source, target } = pairs[pair];
        const cities = `${token(source.key)}/${token(target.key)}`;
        return Array.from(asking, (voter, at) => ({
          id: `${cities}/${token(users[voter])}`,
          user: users[voter],
          source,
          target,
          pair,
          at,
        }));
      }),
  });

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
