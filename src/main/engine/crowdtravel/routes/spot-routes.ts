// A spot's trajectories, from its travelogues' outlines.
import type { Params } from '../../../../shared/parameters/index.ts';
import { formatCount } from '../../../../shared/wording.ts';
import { packTrajectories } from '../../../methods/routes/packed-trajectories.ts';
import { readAttractions, type Spot } from '../../../workspace/spots.ts';
import { stage, type Stage } from '../../core/stage.ts';
import { outlinesStage } from '../../corpus/spots/outlines.ts';
import type { RouteSource } from './route-source.ts';

/** With fewer travellers than this, routes say more about them than about the place. */
const FEW_TRAVELLERS = 200;

export function spotRoutesStage(spot: Spot, params: Params): Stage<RouteSource> {
  return stage({
    name: 'spotRoutes',
    params,
    inputs: { outlines: outlinesStage(spot) },
    scope: spot.name,
    compute({ outlines }, { routeByDay }, { workspace }) {
      const stops = readAttractions(workspace, spot.id).map(({ name, lat, lon }, id) => ({
        id,
        name,
        lat,
        lon,
      }));
      const taken = outlines.flatMap(({ days, context, traveller }) =>
        (routeByDay ? days : [days.flat()]).map((stops) => ({ user: traveller, stops, context })),
      );
      const trajectories = packTrajectories(taken, stops.length);
      const [used, all] = [trajectories.contexts.length, taken.length].map(formatCount);
      const notes = [
        `A trajectory is a ${routeByDay ? 'day of a ' : ''}travelogue with two attractions or more: ${used} of ${all}.`,
      ];
      const authors = trajectories.travellerNames.length;
      if (authors > 0 && authors < FEW_TRAVELLERS)
        notes.push(`At most ${authors} authors wrote them, so these routes are a demonstration only.`);
      return { name: spot.name, southern: spot.southern, stops, trajectories, notes };
    },
  });
}
