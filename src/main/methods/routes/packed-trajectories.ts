// Trajectories as columns, the form in which route mining takes them.
import type { TravelContext } from '../../../shared/travel-context.ts';
import { packLists, type Lists } from '../math/lists.ts';
import { Numbering } from '../math/numbering.ts';
import type { Trajectory } from './trajectory.ts';

export interface PackedTrajectories {
  /** Each has two stops or more, in order of first appearance. */
  routes: Lists;
  stopCount: number;
  contexts: TravelContext[];
  /** Indices into `travellerNames`. */
  travellers: Int32Array;
  travellerNames: string[];
}

/** A stop counts where it first comes. A trajectory with a single stop says nothing of order, and is left out. */
export function packTrajectories(all: Trajectory[], stopCount: number): PackedTrajectories {
  const trajectories = all
    .map((each) => ({ ...each, stops: [...new Set(each.stops)] }))
    .filter(({ stops }) => stops.length > 1);
  const users = new Numbering();
  return {
    routes: packLists(trajectories.map(({ stops }) => stops)),
    stopCount,
    contexts: trajectories.map(({ context = {} }) => context),
    travellers: Int32Array.from(trajectories, ({ user }) => users.add(user)),
    travellerNames: users.names,
  };
}
