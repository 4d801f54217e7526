// How far a place's clock is from UTC, offline.
import zoneAt from '@photostructure/tz-lookup';
import type { Position } from '../methods/math/geo.ts';

/** No clock has changed and changed back within this many seconds. */
const SPAN = 2 ** 20;
/** Clocks change on a quarter of an hour. */
const STEP = 900;

const zones = new Map<string, { format: Intl.DateTimeFormat; offsets: Map<number, number> }>();

/** In seconds. Intl is slow, so it is asked only at the ends of a span, and within one that holds a change. */
export function offsetInZone(timeZone: string, time: number): number {
  let zone = zones.get(timeZone);
  if (!zone) {
    const format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
    zones.set(timeZone, (zone = { format, offsets: new Map() }));
  }
  const { format, offsets } = zone;
  function offsetAt(moment: number): number {
    let offset = offsets.get(moment);
    if (offset === undefined) {
      const [, sign, hours = 0, minutes = 0] =
        /GMT([-+])(\d\d):(\d\d)/.exec(format.format(1000 * moment)) ?? [];
      offsets.set(moment, (offset = (sign === '-' ? -60 : 60) * (60 * Number(hours) + Number(minutes))));
    }
    return offset;
  }
  const start = Math.floor(time / SPAN) * SPAN;
  const offset = offsetAt(start);
  return offset === offsetAt(start + SPAN) ? offset : offsetAt(Math.floor(time / STEP) * STEP);
}

export const offsetAtPlace = ({ lat, lon }: Position, time: number): number =>
  offsetInZone(zoneAt(lat, lon), time);
