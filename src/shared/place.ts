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
