import type { RouteStop } from '../../../../shared/api/routes.ts';
import type { Trips } from '../../../methods/routes/trips.ts';

/** A scenic spot or a city, as route mining sees it. */
export interface RouteSource {
  name: string;
  southern: boolean;
  stops: RouteStop[];
  trips: Trips;
  notes: string[];
  /** Why no route from these trips can be taken at its word. */
  doubt?: string;
}
