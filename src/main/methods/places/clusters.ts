// Coarse clusters: the mean-shift modes that enough photos and users vouch for (section III-B1).
import type { CityPhotos } from '../city-photos.ts';
import { groupByLabel, indices, lengthOf, listAt } from '../math/lists.ts';

export interface Positions {
  lat: Float64Array;
  lon: Float64Array;
}

/** Positions that photos are labelled with. A photo that belongs to none has -1. */
export interface Modes extends Positions {
  labels: Int32Array;
}

export interface Clusters extends Modes {
  photos: Int32Array;
  users: Int32Array;
  /** Where each stood among the modes. */
  mode: Int32Array;
  /** They are a visit log's own POIs. */
  listed: boolean;
}

/** Keeps the modes' order. */
export function checkClusters(modes: Modes, user: Int32Array, minPhotos: number, minUsers: number): Clusters {
  const members = groupByLabel(modes.labels, modes.lat.length);
  const usersOf = (mode: number): number => new Set(listAt(members, mode).map((photo) => user[photo])).size;
  const kept = indices(modes.lat.length).filter(
    (mode) => lengthOf(members, mode) >= minPhotos && usersOf(mode) >= minUsers,
  );
  const labels = new Int32Array(user.length).fill(-1);
  kept.forEach((mode, cluster) => listAt(members, mode).forEach((photo) => (labels[photo] = cluster)));
  return {
    lat: Float64Array.from(kept, (mode) => modes.lat[mode]),
    lon: Float64Array.from(kept, (mode) => modes.lon[mode]),
    photos: kept.map((mode) => lengthOf(members, mode)),
    users: kept.map(usersOf),
    mode: kept,
    labels,
    listed: false,
  };
}

/** A visit log needs no mining: its POIs are the clusters. */
export function listedClusters({ knownPois, knownPoi, user }: CityPhotos): Clusters {
  const lat = Float64Array.from(knownPois, (poi) => poi.lat);
  const lon = Float64Array.from(knownPois, (poi) => poi.lon);
  return { ...checkClusters({ lat, lon, labels: knownPoi }, user, 0, 0), listed: true };
}
