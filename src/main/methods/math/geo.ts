// Distances on the globe.
import type { Position } from '../../../shared/place.ts';

export type { Position };

const EARTH_RADIUS_METRES = 6_371_009;
const RADIANS = Math.PI / 180;

/** The great-circle distance, by the haversine formula. */
export function metresBetween(a: Position, b: Position): number {
  const north = Math.sin(((b.lat - a.lat) * RADIANS) / 2);
  const east = Math.sin(((b.lon - a.lon) * RADIANS) / 2);
  const haversine = north * north + Math.cos(a.lat * RADIANS) * Math.cos(b.lat * RADIANS) * east * east;
  return 2 * EARTH_RADIUS_METRES * Math.asin(Math.min(1, Math.sqrt(haversine)));
}
