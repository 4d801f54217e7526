import type { RouteStop } from '../../../../shared/api/routes.ts';
import type { PackedTrajectories } from '../../../methods/routes/packed-trajectories.ts';

/** A scenic spot or a city, as route mining sees it. */
export interface RouteSource {
  name: string;
  southern: boolean;
  stops: RouteStop[];
  trajectories: PackedTrajectories;
  notes: string[];
  /** Why no route from these trajectories can be taken at its word. */
  doubt?: string;
}
