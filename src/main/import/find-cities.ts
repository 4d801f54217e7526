// Finds cities as ATCF does (section III-A): mean shift at 0.5°, each mode named from the gazetteer.
import KDBush from 'kdbush';
import type { Checkpoint } from '../methods/checkpoint.ts';
import { indices } from '../methods/math/lists.ts';
import { meanShift } from '../methods/places/mean-shift.ts';
import { CITY_RADIUS, nearest } from './filters.ts';
import { nameOfPlace } from './gazetteer.ts';

/** Enough to place a city's centre within a few hundred metres. */
const SAMPLE = 50_000;

/**
 * Each position's city. The paper drops what lies beyond every mode; here that is clustered again, so
 * that no photo is lost. The positions must be in an order that does not depend on where they lie.
 */
export function findCities(
  lat: Float64Array,
  lon: Float64Array,
  checkpoint?: Checkpoint,
): { names: string[]; city: Int32Array } {
  const names: string[] = [];
  const city = new Int32Array(lat.length).fill(-1);
  for (let left = indices(lat.length); left.length > 0; left = left.filter((at) => city[at] < 0)) {
    checkpoint?.(1 - left.length / lat.length);
    const sample = left.subarray(0, SAMPLE);
    const found = meanShift(
      Float64Array.from(sample, (at) => lat[at]),
      Float64Array.from(sample, (at) => lon[at]),
      CITY_RADIUS,
    );
    const centres = found.labels.some((label) => label >= 0)
      ? found
      : { lat: [lat[left[0]]], lon: [lon[left[0]]] };
    const index = new KDBush(centres.lat.length);
    const modes = Array.from(centres.lat, (north, at) => {
      const mode = { lat: north, lon: centres.lon[at] };
      index.add(mode.lat, mode.lon);
      return { ...mode, city: names.push(nameOfPlace(mode)) - 1 };
    });
    index.finish();
    for (const at of left) {
      const near = index.within(lat[at], lon[at], CITY_RADIUS * 1.001).map((mode) => modes[mode]);
      city[at] =
        (near.length === 1 ? near[0] : (nearest(near, { lat: lat[at], lon: lon[at] }) ?? near[0]))?.city ??
        -1;
    }
  }
  return { names, city };
}
