// How far a place's clock is from UTC, offline.
import zoneAt from '@photostructure/tz-lookup';
import type { Position } from '../methods/math/geo.ts';

/** No clock has changed and changed back within this many seconds. */
const SPAN = 2 ** 20;
/** Clocks change on a quarter of an hour. */
const STEP = 900;

/** Offsets are in seconds. Intl is slow, so it is asked only at the ends of a span, and to find a change within one. */
class Zone {
  readonly #format: Intl.DateTimeFormat;
  readonly #spans = new Map<number, { before: number; after: number; change: number }>();

  constructor(timeZone: string) {
    this.#format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset', year: 'numeric' });
  }

  offsetAt(time: number): number {
    const number = Math.floor(time / SPAN) | 0;
    let span = this.#spans.get(number);
    if (!span) {
      let [low, high] = [Math.floor((number * SPAN) / STEP), Math.ceil(((number + 1) * SPAN) / STEP)];
      const [before, after] = [this.#ask(low), this.#ask(high)];
      while (before !== after && high - low > 1) {
        const middle = Math.floor((low + high) / 2);
        if (this.#ask(middle) === before) low = middle;
        else high = middle;
      }
      this.#spans.set(number, (span = { before, after, change: high * STEP }));
    }
    return time < span.change ? span.before : span.after;
  }

  #ask(step: number): number {
    const [, sign, hours = 0, minutes = 0] =
      /GMT([-+])(\d\d):(\d\d)/.exec(this.#format.format(1000 * STEP * step)) ?? [];
    return (sign === '-' ? -60 : 60) * (60 * Number(hours) + Number(minutes));
  }
}

const zones = new Map<string, Zone>();

export function offsetInZone(name: string, time: number): number {
  let zone = zones.get(name);
  if (!zone) zones.set(name, (zone = new Zone(name)));
  return zone.offsetAt(time);
}

export const offsetAtPlace = ({ lat, lon }: Position, time: number): number =>
  offsetInZone(zoneAt(lat, lon), time);
