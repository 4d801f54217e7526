// The routes that people took, in the form that mining takes them.
import type { TravelContext } from '../../../shared/travel-context.ts';
import { packLists, type Lists } from '../math/lists.ts';

export interface Trip {
  /** In order. A stop may come again. */
  stops: number[];
  context: TravelContext;
  /** Trips with one traveller are not independent. */
  traveller: string;
}

export interface Trips {
  /** Each has two stops or more, in order of first appearance. */
  routes: Lists;
  stopCount: number;
  contexts: TravelContext[];
  /** Indices into `travellerNames`. */
  travellers: Int32Array;
  travellerNames: string[];
}

/** A trip with a single stop says nothing of order, and is left out. */
export function packTrips(all: Trip[], stopCount: number): Trips {
  const trips = all
    .map((trip) => ({ ...trip, stops: [...new Set(trip.stops)] }))
    .filter(({ stops }) => stops.length > 1);
  const numbers = new Map<string, number>();
  for (const { traveller } of trips) if (!numbers.has(traveller)) numbers.set(traveller, numbers.size);
  return {
    routes: packLists(trips.map(({ stops }) => stops)),
    stopCount,
    contexts: trips.map(({ context }) => context),
    travellers: Int32Array.from(trips, ({ traveller }) => numbers.get(traveller)!),
    travellerNames: [...numbers.keys()],
  };
}
