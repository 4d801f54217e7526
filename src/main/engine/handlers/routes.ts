import type { routesCalls } from '../../../shared/api/routes.ts';
import { UserError } from '../../../shared/errors.ts';
import type { Params } from '../../../shared/parameters/index.ts';
import { findCity, listCities } from '../../workspace/cities.ts';
import { findSpot } from '../../workspace/spots.ts';
import type { Context, Handlers } from '../job.ts';
import { adviceStage } from '../routes/advice.ts';
import { cityRoutesStage } from '../routes/city-routes.ts';
import type { RouteSource } from '../routes/route-source.ts';
import { spotRoutesStage } from '../routes/spot-routes.ts';
import { studyContext } from '../routes/study.ts';
import { allOf, type Stage } from '../stage.ts';

function sourceStage(
  { workspace }: Context,
  { spot, city, params }: { spot?: string; city?: string; params: Params },
): Stage<RouteSource> {
  if (city === undefined) return spotRoutesStage(findSpot(workspace, spot), params);
  if (spot !== undefined) throw new UserError('Name a scenic spot or a city, not both.');
  return cityRoutesStage(findCity(listCities(workspace), city), params);
}

export const handlers: Handlers<typeof routesCalls> = {
  async 'routes.recommend'(input, job) {
    const source = sourceStage(job, input);
    return {
      advice: await job.get(
        allOf(input.contexts.map((context) => adviceStage(source, context, input.params))),
      ),
    };
  },

  'routes.study': (input, job) => studyContext(job, sourceStage(job, input), input.params),
};
