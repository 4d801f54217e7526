// Merges neighbouring clusters that look alike into POIs (Eq. 1–3).
import { indices, lengthOf } from '../math/lists.ts';
import { Random } from '../math/random.ts';
import { sparseDot, type SparseRows } from '../text/tf-idf.ts';
import type { Clusters, Positions } from './clusters.ts';
import { PositionIndex } from './nearest.ts';

/** One unit-length row a cluster. A cluster with nothing to describe it has an empty row, and never merges. */
export type Descriptors = SparseRows;

export interface MergeDecision {
  poi: number;
  cluster: number;
  /** Eq. 2 and Eq. 3, against the POI as it was then. */
  degrees: number;
  distance: number;
  accepted: boolean;
}

/** From the most photos to the fewest; in a visit log, as listed. */
export interface Pois extends Positions {
  photos: Int32Array;
  /** Each POI's clusters, in the order in which they joined. */
  clusters: number[][];
  poiOfCluster: Int32Array;
  decisions: MergeDecision[];
  /** ν_v as a distance. */
  threshold: number;
}

export interface MergeSettings {
  rejectionsAllowed: number;
  threshold: number;
  /** In degrees; 0 means no limit. */
  reach: number;
  random: Random;
}

const MOST_SAMPLED_PAIRS = 3000;

/** The distance between unit vectors whose dot product this is. */
const chord = (cosine: number): number => Math.sqrt(Math.max(2 - 2 * cosine, 0));

/** Rising distances between clusters too far apart to be one POI: what "unlike" means in this city. */
export function unlikeDistances(
  { lat, lon }: Positions,
  descriptors: Descriptors,
  reach: number,
): Float64Array {
  const described = indices(lat.length).filter((cluster) => lengthOf(descriptors, cluster) > 0);
  const random = new Random(0);
  const pairs =
    (described.length * (described.length - 1)) / 2 <= MOST_SAMPLED_PAIRS
      ? [...described].flatMap((a, at) => Array.from(described.subarray(0, at), (b) => [a, b]))
      : Array.from({ length: MOST_SAMPLED_PAIRS }, () => [
          random.pick(described),
          random.pick(described),
        ]).filter(([a, b]) => a !== b);
  const far = pairs.filter(([a, b]) => Math.hypot(lat[a] - lat[b], lon[a] - lon[b]) > reach);
  return Float64Array.from(far.length > 0 ? far : pairs, ([a, b]) =>
    chord(sparseDot(descriptors, a, b)),
  ).sort();
}

/** Of rising values, interpolating between them. */
export function percentile(sorted: Float64Array, percent: number): number {
  if (sorted.length === 0) return 0;
  const at = ((sorted.length - 1) * percent) / 100;
  return sorted[Math.floor(at)] + (at % 1) * (sorted[Math.ceil(at)] - sorted[Math.floor(at)]);
}

interface Grown {
  lat: number;
  lon: number;
  photos: number;
  clusters: number[];
  decisions: Omit<MergeDecision, 'poi'>[];
}

const alone = (clusters: Clusters, cluster: number): Grown => ({
  lat: clusters.lat[cluster],
  lon: clusters.lon[cluster],
  photos: clusters.photos[cluster],
  clusters: [cluster],
  decisions: [],
});

const largestFirst = (grown: Grown[]): Grown[] => grown.toSorted((a, b) => b.photos - a.photos);

function asPois(pois: Grown[], clusterCount: number, threshold: number): Pois {
  const poiOfCluster = new Int32Array(clusterCount);
  pois.forEach(({ clusters }, poi) => clusters.forEach((cluster) => (poiOfCluster[cluster] = poi)));
  return {
    lat: Float64Array.from(pois, (poi) => poi.lat),
    lon: Float64Array.from(pois, (poi) => poi.lon),
    photos: Int32Array.from(pois, (poi) => poi.photos),
    clusters: pois.map((poi) => poi.clusters),
    decisions: pois.flatMap(({ decisions }, poi) => decisions.map((decision) => ({ poi, ...decision }))),
    poiOfCluster,
    threshold,
  };
}

/** Every cluster is a POI, as in M3. A visit log keeps its own order: there a POI's size is a count of visits, the asker's too. */
export function unmerged(clusters: Clusters): Pois {
  const pois = Array.from(clusters.lat, (_, cluster) => alone(clusters, cluster));
  return asPois(clusters.listed ? pois : largestFirst(pois), pois.length, 0);
}

export function mergeClusters(clusters: Clusters, descriptors: Descriptors, settings: MergeSettings): Pois {
  const { rejectionsAllowed, threshold, reach, random } = settings;
  const count = clusters.lat.length;
  const index = new PositionIndex(clusters);
  const assigned = new Uint8Array(count);
  const triedBy = new Int32Array(count).fill(-1);
  const grown: Grown[] = [];
  for (const first of random.shuffle(indices(count))) {
    if (assigned[first]) continue;
    assigned[first] = 1;
    const poi = alone(clusters, first);
    grown.push(poi);
    // The POI's histogram is the sum of its clusters', weighted by photos. Only its length need be kept.
    let squaredLength = poi.photos ** 2;
    const isOpen = (cluster: number): boolean => !assigned[cluster] && triedBy[cluster] !== first;
    for (let rejections = 0; rejections <= rejectionsAllowed;) {
      const cluster = index.nearest(poi.lat, poi.lon, reach || Infinity, isOpen);
      if (cluster < 0) break;
      triedBy[cluster] = first;
      let dot = 0;
      for (const member of poi.clusters)
        dot += clusters.photos[member] * sparseDot(descriptors, member, cluster);
      const distance = chord(dot / Math.sqrt(squaredLength));
      // Rounding must not put the very pair that set the threshold just under it.
      const accepted = distance < threshold - 1e-9;
      poi.decisions.push({ cluster, degrees: index.distance, distance, accepted });
      if (!accepted) {
        rejections++;
        continue;
      }
      const photos = clusters.photos[cluster];
      assigned[cluster] = 1;
      squaredLength += 2 * photos * dot + photos ** 2;
      poi.photos += photos;
      poi.lat += ((clusters.lat[cluster] - poi.lat) * photos) / poi.photos;
      poi.lon += ((clusters.lon[cluster] - poi.lon) * photos) / poi.photos;
      poi.clusters.push(cluster);
    }
  }
  return asPois(largestFirst(grown), count, threshold);
}
