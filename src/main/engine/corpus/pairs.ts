// The ordered city pairs that share enough users.
import type { Params } from '../../../shared/parameters/index.ts';
import { cityPairs, type SharedUsers } from '../../methods/evaluate/pairs.ts';
import { listCities, type City } from '../../workspace/cities.ts';
import { allOf, stage, type Context, type Stage } from '../core/stage.ts';
import { usersStage } from './places/histories.ts';

export interface CityPair extends SharedUsers {
  source: City;
  target: City;
}

export const pairsStage = (cities: City[], params: Params): Stage<ReturnType<typeof cityPairs>> =>
  stage({
    name: 'pairs',
    params,
    inputs: { users: allOf(cities.map((city) => usersStage(city, params))) },
    compute: ({ users }, { userPhotos, pairUsers }) => cityPairs(users, userPhotos, pairUsers),
  });

export async function listPairs(
  { workspace, get }: Context,
  params: Params,
  cities = listCities(workspace),
): Promise<{ cities: City[]; pairs: CityPair[] }> {
  const found = await get(pairsStage(cities, params));
  return {
    cities,
    pairs: found.map((pair) => ({ ...pair, source: cities[pair.source], target: cities[pair.target] })),
  };
}
