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

/** Gives `metresBetween` for two of many positions, by their numbers. It is several times as quick. */
export function metresAmong(lat: Float64Array, lon: Float64Array): (a: number, b: number) => number {
  const x = lat.map((north, at) => Math.cos(north * RADIANS) * Math.cos(lon[at] * RADIANS));
  const y = lat.map((north, at) => Math.cos(north * RADIANS) * Math.sin(lon[at] * RADIANS));
  const z = lat.map((north) => Math.sin(north * RADIANS));
  return (a, b) => {
    const across = x[a] - x[b];
    const along = y[a] - y[b];
    const up = z[a] - z[b];
    const haversine = (across * across + along * along + up * up) / 4;
    const sine = Math.sqrt(haversine);
    // Within 127 km, three terms of the arcsine's series are exact to 1e-13.
    const angle =
      sine < 0.01 ? sine * (1 + haversine * (1 / 6 + (3 / 40) * haversine)) : Math.asin(Math.min(1, sine));
    return 2 * EARTH_RADIUS_METRES * angle;
  };
}
