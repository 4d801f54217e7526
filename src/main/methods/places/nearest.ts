// The nearest of some positions, by distance in degrees as the paper measures it (Eq. 2, 5 and 6).
import { indices } from '../math/lists.ts';
import type { Positions } from './clusters.ts';

/** Positions sorted by latitude: a search walks outward and stops once latitude alone is too far. */
export class PositionIndex {
  /** To the position that `nearest` last found. */
  distance = Infinity;
  readonly #order: Int32Array;
  readonly #lat: Float64Array;
  readonly #lon: Float64Array;

  constructor({ lat, lon }: Positions) {
    this.#order = indices(lat.length).sort((a, b) => lat[a] - lat[b]);
    this.#lat = Float64Array.from(this.#order, (index) => lat[index]);
    this.#lon = Float64Array.from(this.#order, (index) => lon[index]);
  }

  /** Its index, or -1 if none is within reach. Of equally near ones, the lowest. */
  nearest(lat: number, lon: number, reach = Infinity, allowed?: (index: number) => boolean): number {
    const lats = this.#lat;
    let above = 0;
    for (let end = lats.length; above < end;) {
      const middle = (above + end) >> 1;
      if (lats[middle] < lat) above = middle + 1;
      else end = middle;
    }
    let best = -1;
    let least = reach * reach;
    for (let below = above - 1; below >= 0 || above < lats.length;) {
      const at =
        below < 0 || (above < lats.length && lats[above] - lat < lat - lats[below]) ? above++ : below--;
      const northing = (lats[at] - lat) ** 2;
      if (northing > least) break;
      const squared = northing + (this.#lon[at] - lon) ** 2;
      const index = this.#order[at];
      const nearer = squared < least || (squared === least && (best < 0 || index < best));
      if (!nearer || (allowed && !allowed(index))) continue;
      best = index;
      least = squared;
    }
    this.distance = Math.sqrt(least);
    return best;
  }
}

/** Each photo's nearest centre (-1 if there is none), and how far it is. */
export interface Nearest {
  centre: Int32Array;
  distance: Float64Array;
}

export function nearestCentreOfEach({ lat, lon }: Positions, centres: Positions): Nearest {
  const index = new PositionIndex(centres);
  const centre = new Int32Array(lat.length);
  const distance = new Float64Array(lat.length);
  for (let photo = 0; photo < lat.length; photo++) {
    const moved = photo === 0 || lat[photo] !== lat[photo - 1] || lon[photo] !== lon[photo - 1];
    centre[photo] = moved ? index.nearest(lat[photo], lon[photo]) : centre[photo - 1];
    distance[photo] = index.distance;
  }
  return { centre, distance };
}
