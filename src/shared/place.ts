export interface Position {
  lat: number;
  lon: number;
}

/** What every POI has, whether it was mined, listed in a visit log or read from a file. */
export interface Place extends Position {
  /** Calls, names and marks go by this. It outlasts a new name, and finds the place again after re-mining. */
  key: string;
  name: string;
}

/** A log may give no positions. They are then NaN, which JSON turns into null. */
export const isPlaced = ({ lat }: Position): boolean => Number.isFinite(lat);

/** A POI's key is `id@lat,lon`. Only a visit log gives an id, and it may give no position. */
export function parsePoiKey(key: string): Position & { id: string } {
  const [, id = '', lat, lon] = /^(.*)@(?:(-?\d+\.\d+),(-?\d+\.\d+))?$/s.exec(key) ?? [];
  return { id, lat: Number(lat), lon: Number(lon) };
}
