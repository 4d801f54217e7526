// Each query user's most similar users (section V-1).
import quickselect from 'quickselect';
import type { Checkpoint } from '../checkpoint.ts';
import type { Lists } from '../math/lists.ts';
import { deriveSeed, mix } from '../math/random.ts';
import { sortByScore, TIE } from './order.ts';
import type { Similarities } from './profiles.ts';

export interface NeighbourSearch {
  /** Users are numbered in the order of their ids, which breaks ties. */
  userCount: number;
  /** The users whose neighbours are wanted. Those from `userCount` on are no one's neighbours. */
  asking: Int32Array;
  depth: number;
  /** A leak, for the protocol check. */
  includeSelf?: boolean;
}

/** One list for each asking user, the most similar first. */
export function nearestUsers(
  similarities: Similarities,
  search: NeighbourSearch,
  checkpoint?: Checkpoint,
): Lists {
  const { userCount, asking, includeSelf = false } = search;
  const start = new Int32Array(asking.length + 1);
  const items = new Int32Array(asking.length * Math.min(search.depth, userCount));
  const scores = new Float64Array(userCount);
  const candidates = new Int32Array(userCount);
  for (let query = 0; query < asking.length; query++) {
    checkpoint?.(query / asking.length);
    similarities(asking[query], scores);
    const skipsSelf = !includeSelf && asking[query] < userCount;
    if (skipsSelf) scores[asking[query]] = -Infinity;
    const depth = Math.min(search.depth, userCount - Number(skipsSelf));
    let least = -Number.MAX_VALUE;
    if (userCount > 2 * depth && depth > 0) {
      const partitioned = scores.slice();
      quickselect(partitioned as unknown as number[], userCount - depth);
      least = partitioned[userCount - depth] - TIE;
    }
    let found = 0;
    for (let user = 0; user < userCount; user++) if (scores[user] >= least) candidates[found++] = user;
    sortByScore(candidates, 0, found, scores);
    for (let i = 0; i < depth; i++) items[start[query] + i] = candidates[i];
    start[query + 1] = start[query] + depth;
  }
  return { start, items: items.subarray(0, start[asking.length]) };
}

/** Similarities that know nothing: each follows from the seed and the two users' ids. */
export function randomSimilarities(users: string[], seed: number): Similarities {
  const codes = Int32Array.from(users, (user) => deriveSeed(seed, user));
  return (user, out) => {
    const own = mix(codes[user]);
    for (let other = 0; other < out.length; other++) out[other] = mix(own ^ codes[other]);
  };
}
