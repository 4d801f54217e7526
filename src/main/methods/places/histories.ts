// Travel histories: the POIs that each user visited (Eq. 4–8).
import { groupByLabel, listCount, type Lists } from '../math/lists.ts';
import type { Nearest } from './nearest.ts';

/** For each user, the centres that their photos are nearest to, and the least distance to each. All that ε needs. */
export interface Approaches extends Lists {
  distance: Float64Array;
}

export interface Histories {
  /** Each user's POIs, rising. */
  visits: Lists;
  /** Each POI's number of distinct visitors. */
  visitors: Int32Array;
}

export function approachesOf(nearest: Nearest, user: Int32Array, userCount: number): Approaches {
  const photosOf = groupByLabel(user, userCount);
  const start = new Int32Array(userCount + 1);
  const centres: number[] = [];
  const distances: number[] = [];
  const slotOf: number[] = [];
  for (let each = 0; each < userCount; each++) {
    for (let i = photosOf.start[each]; i < photosOf.start[each + 1]; i++) {
      const centre = nearest.centre[photosOf.items[i]];
      if (centre < 0) continue;
      if (!(slotOf[centre] >= start[each])) {
        slotOf[centre] = centres.push(centre) - 1;
        distances.push(Infinity);
      }
      distances[slotOf[centre]] = Math.min(distances[slotOf[centre]], nearest.distance[photosOf.items[i]]);
    }
    start[each + 1] = centres.length;
  }
  return { start, items: Int32Array.from(centres), distance: Float64Array.from(distances) };
}

const within = (distance: number, epsilon: number): boolean => epsilon === 0 || distance <= epsilon;

export function historiesOf(
  approaches: Approaches,
  poiOfCentre: Int32Array,
  poiCount: number,
  epsilon: number,
): Histories {
  const userCount = listCount(approaches);
  const start = new Int32Array(userCount + 1);
  const items = new Int32Array(approaches.items.length);
  const visitors = new Int32Array(poiCount);
  const lastVisitor = new Int32Array(poiCount).fill(-1);
  let end = 0;
  for (let user = 0; user < userCount; user++) {
    for (let i = approaches.start[user]; i < approaches.start[user + 1]; i++) {
      const poi = poiOfCentre[approaches.items[i]];
      if (!within(approaches.distance[i], epsilon) || lastVisitor[poi] === user) continue;
      lastVisitor[poi] = user;
      visitors[poi]++;
      items[end++] = poi;
    }
    if (end - start[user] > 1) items.subarray(start[user], end).sort();
    start[user + 1] = end;
  }
  return { visits: { start, items: items.slice(0, end) }, visitors };
}

/** The POI that each photo counts as a visit to, or -1. */
export function poiOfEachPhoto(
  { centre, distance }: Nearest,
  poiOfCentre: Int32Array,
  epsilon: number,
): Int32Array {
  return centre.map((each, photo) =>
    each >= 0 && within(distance[photo], epsilon) ? poiOfCentre[each] : -1,
  );
}
