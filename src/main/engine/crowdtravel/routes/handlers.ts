import type { routesCalls } from '../../../../shared/api/routes.ts';
import { UserError } from '../../../../shared/errors.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { findCity, listCities } from '../../../workspace/cities.ts';
import { findSpot } from '../../../workspace/spots.ts';
import type { Handlers } from '../../core/job.ts';
import { adviceStage } from './advice.ts';
import { cityRoutesStage } from './city-routes.ts';
import type { RouteSource } from './route-source.ts';
import { spotRoutesStage } from './spot-routes.ts';
import { attractionAlbums, poiAlbums, routePhotos } from './stop-photos.ts';
import { evaluateContext } from './evaluate.ts';
import { allOf, type Stage, type Context } from '../../core/stage.ts';

async function sourceStage(
  job: Context,
  { spot, city, params }: { spot?: string; city?: string; params: Params },
): Promise<Stage<RouteSource>> {
  if (city === undefined) return spotRoutesStage(findSpot(job.workspace, spot), params);
  if (spot !== undefined) throw new UserError('Name a scenic spot or a city, not both.');
  return cityRoutesStage(job, findCity(listCities(job.workspace), city), params);
}

export const handlers: Handlers<typeof routesCalls> = {
  async 'routes.recommend'(input, job) {
    const source = await sourceStage(job, input);
    return {
      advice: await job.get(
        allOf(input.contexts.map((context) => adviceStage(source, context, input.params))),
      ),
    };
  },

  async 'routes.photos'(input, job) {
    const { spot, city, context, stops, params } = input;
    const source = await job.get(await sourceStage(job, input));
    if (stops.some((stop) => stop >= source.stops.length))
      throw new UserError(`${source.name} has no such stop.`);
    const albums =
      city === undefined
        ? attractionAlbums(job, findSpot(job.workspace, spot), source, context, params)
        : poiAlbums(job, findCity(listCities(job.workspace), city), source, context, params);
    return routePhotos(job, await albums, stops, params);
  },

  'routes.study': async (input, job) => evaluateContext(job, await sourceStage(job, input), input.params),
};
