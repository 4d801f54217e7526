// The ranked routes for one context.
import type { RouteAdvice } from '../../../../shared/api/routes.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { resolveContext, type ContextRequest } from '../../../../shared/travel-context.ts';
import { selectLists } from '../../../methods/math/lists.ts';
import { filterByContext } from '../../../methods/routes/context-filter.ts';
import { stage, type Stage } from '../../core/stage.ts';
import type { RouteSource } from './route-source.ts';

export function adviceStage(
  source: Stage<RouteSource>,
  context: ContextRequest,
  params: Params,
): Stage<RouteAdvice> {
  return stage({
    name: 'rankedRoutes',
    params,
    inputs: { source },
    scope: context,
    async compute({ source: { name, southern, stops, trajectories, notes, doubt } }, settings, { work }) {
      const wanted = resolveContext(context, southern);
      const { chosen, relaxed, note } = filterByContext(
        trajectories.contexts,
        wanted,
        settings.contextTrips,
        'trajectories',
      );
      const routes = selectLists(trajectories.routes, chosen);
      const visits = stops.map(() => 0);
      for (const stop of routes.items) visits[stop]++;
      const patterns = await work('routes', 'rank', {
        routes,
        stopCount: stops.length,
        settings,
      });
      const length = Math.min(...patterns.map((pattern) => pattern.stops.length));
      const caveats = [doubt, note].filter((caveat) => caveat !== undefined);
      if (patterns.length === 0)
        caveats.push(`No two stops follow each other in ${settings.routeSupport} of these trajectories.`);
      else if (length < settings.routeStops)
        caveats.push(
          `No route of ${settings.routeStops} stops is shared by ${settings.routeSupport} of these trajectories, so these have ${length}.`,
        );
      return {
        source: name,
        context,
        trips: chosen.length,
        visits,
        allTrips: trajectories.contexts.length,
        relaxed,
        routes: patterns.map((pattern) => ({
          support: pattern.support,
          stops: pattern.stops.map((stop) => stops[stop]),
        })),
        caveats,
        notes,
      };
    },
  });
}
