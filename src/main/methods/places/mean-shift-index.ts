// A k-d tree whose nodes know the sum of their points, so the mean within a disc costs only its rim.
import { indices } from '../math/lists.ts';

const LEAF_SIZE = 24;

/** The points from `from` up to `to` in tree order, and their tight bounds. */
interface Box {
  from: number;
  to: number;
  south: number;
  north: number;
  west: number;
  east: number;
  latSum: number;
  lonSum: number;
  low: Box | null;
  high: Box | null;
}

export interface DiscSum {
  count: number;
  lat: number;
  lon: number;
}

export class DiscIndex {
  /** The points in tree order, in which neighbours tend to follow each other. */
  readonly lat: Float64Array;
  readonly lon: Float64Array;
  readonly #ids: Int32Array;
  readonly #squaredRadius: number;
  readonly #root: Box;

  constructor(lat: Float64Array, lon: Float64Array, radius: number) {
    this.lat = lat.slice();
    this.lon = lon.slice();
    this.#ids = indices(lat.length);
    this.#squaredRadius = radius * radius;
    this.#root = this.#build(0, lat.length);
  }

  /** Adds the points within the radius to `sum`. */
  addUp(lat: number, lon: number, sum: DiscSum, box: Box = this.#root): void {
    if (nearest(box, lat, lon) > this.#squaredRadius) return;
    if (farthest(box, lat, lon) <= this.#squaredRadius) {
      sum.count += box.to - box.from;
      sum.lat += box.latSum;
      sum.lon += box.lonSum;
    } else if (box.low && box.high) {
      this.addUp(lat, lon, sum, box.low);
      this.addUp(lat, lon, sum, box.high);
    } else {
      for (let i = box.from; i < box.to; i++) {
        if (squared(this.lat[i] - lat, this.lon[i] - lon) > this.#squaredRadius) continue;
        sum.count++;
        sum.lat += this.lat[i];
        sum.lon += this.lon[i];
      }
    }
  }

  /** Calls `found` for each point within the radius. */
  each(
    lat: number,
    lon: number,
    found: (id: number, squaredDistance: number) => void,
    box: Box = this.#root,
  ): void {
    if (nearest(box, lat, lon) > this.#squaredRadius) return;
    if (box.low && box.high) {
      this.each(lat, lon, found, box.low);
      this.each(lat, lon, found, box.high);
      return;
    }
    for (let i = box.from; i < box.to; i++) {
      const distance = squared(this.lat[i] - lat, this.lon[i] - lon);
      if (distance <= this.#squaredRadius) found(this.#ids[i], distance);
    }
  }

  #build(from: number, to: number): Box {
    const { lat, lon } = this;
    let south = Infinity;
    let north = -Infinity;
    let west = Infinity;
    let east = -Infinity;
    let latSum = 0;
    let lonSum = 0;
    for (let i = from; i < to; i++) {
      if (lat[i] < south) south = lat[i];
      if (lat[i] > north) north = lat[i];
      if (lon[i] < west) west = lon[i];
      if (lon[i] > east) east = lon[i];
      latSum += lat[i];
      lonSum += lon[i];
    }
    const box: Box = { from, to, south, north, west, east, latSum, lonSum, low: null, high: null };
    if (to - from <= LEAF_SIZE) return box;
    const split =
      north - south > east - west
        ? this.#partition(lat, (south + north) / 2, from, to)
        : this.#partition(lon, (west + east) / 2, from, to);
    // Photos pinned to one point stay one leaf, however many they are.
    if (split === from) return box;
    box.low = this.#build(from, split);
    box.high = this.#build(split, to);
    return box;
  }

  /** Moves the points below `middle` to the front, and returns where the others begin. */
  #partition(axis: Float64Array, middle: number, from: number, to: number): number {
    for (let last = to - 1; ;) {
      while (from <= last && axis[from] < middle) from++;
      while (from <= last && !(axis[last] < middle)) last--;
      if (from > last) return from;
      swap(this.lat, from, last);
      swap(this.lon, from, last);
      swap(this.#ids, from, last);
    }
  }
}

function swap(values: Float64Array | Int32Array, a: number, b: number): void {
  const held = values[a];
  values[a] = values[b];
  values[b] = held;
}

const squared = (north: number, east: number): number => north * north + east * east;

const nearest = (box: Box, lat: number, lon: number): number =>
  squared(Math.max(box.south - lat, lat - box.north, 0), Math.max(box.west - lon, lon - box.east, 0));

const farthest = (box: Box, lat: number, lon: number): number =>
  squared(Math.max(lat - box.south, box.north - lat), Math.max(lon - box.west, box.east - lon));
