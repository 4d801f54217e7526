// Precision and recall of a merge, over pairs of clusters put in one POI (the paper's Figure 8).
import { groupByLabel, listAt } from '../math/lists.ts';
import type { Clusters, Positions } from './clusters.ts';
import { PositionIndex } from './nearest.ts';

export interface MergeCounts {
  /** Pairs of clusters that were put in one POI, that truly are one, and both. They add up over cities. */
  merged: number;
  same: number;
  correct: number;
}

/** Each cluster's true POI: its photos' commonest label, else the nearest reference POI within ε. */
export function truePois(
  clusters: Clusters,
  photoLabels: (string | null)[],
  references: Positions & { names: string[] },
  epsilon: number,
): (string | undefined)[] {
  const members = groupByLabel(clusters.labels, clusters.lat.length);
  const index = new PositionIndex(references);
  return Array.from(clusters.lat, (lat, cluster) => {
    const labelled = [...listAt(members, cluster)].filter((photo) => photoLabels[photo]);
    const [commonest] = [...Map.groupBy(labelled, (photo) => photoLabels[photo]!)].sort(
      (a, b) => b[1].length - a[1].length,
    );
    return commonest?.[0] ?? references.names[index.nearest(lat, clusters.lon[cluster], epsilon || Infinity)];
  });
}

/** Clusters with no true POI are left out. */
export function countMerges(poiOfCluster: Int32Array, truth: (string | undefined)[]): MergeCounts {
  const known = [...truth.keys()].filter((cluster) => truth[cluster] !== undefined);
  const pairsAlike = (keyOf: (cluster: number) => unknown): number =>
    [...Map.groupBy(known, keyOf).values()].reduce(
      (pairs, { length }) => pairs + (length * (length - 1)) / 2,
      0,
    );
  return {
    merged: pairsAlike((cluster) => poiOfCluster[cluster]),
    same: pairsAlike((cluster) => truth[cluster]),
    correct: pairsAlike((cluster) => `${poiOfCluster[cluster]} ${truth[cluster]}`),
  };
}

/** Null where there is no pair to judge. */
export function mergeScore(cities: MergeCounts[]): { precision: number | null; recall: number | null } {
  const total = (field: keyof MergeCounts): number => cities.reduce((all, city) => all + city[field], 0);
  const shareOf = (pairs: number): number | null => (pairs > 0 ? total('correct') / pairs : null);
  return { precision: shareOf(total('merged')), recall: shareOf(total('same')) };
}
