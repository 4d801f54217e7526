// Each query user's most similar users (section V-1).
import type { Checkpoint } from '../checkpoint.ts';
import { Heap } from '../math/heap.ts';
import type { Lists } from '../math/lists.ts';
import { deriveSeed, mix } from '../math/random.ts';
import { sortByScore } from './order.ts';
import type { Similarities } from './profiles.ts';
import kernel from './shortlist.wasm.ts';
import { mixedShortlist, type SearchHeap } from './shortlists.ts';

export interface NeighbourSearch {
  /** Users are numbered in the order of their ids, which breaks ties. */
  userCount: number;
  /** The users whose neighbours are wanted. Those from `userCount` on are no one's neighbours. */
  asking: Int32Array;
  depth: number;
  /** A leak, for the protocol check. */
  includeSelf?: boolean;
}

let sharedHeap: SearchHeap | undefined;

/** One list for each asking user, the most similar first. */
export function nearestUsers(
  similarities: Similarities,
  { userCount, asking, depth, includeSelf = false }: NeighbourSearch,
  checkpoint?: Checkpoint,
): Lists {
  const heap = (sharedHeap ??= new Heap(kernel));
  const start = new Int32Array(asking.length + 1);
  const items = new Int32Array(asking.length * Math.min(depth, userCount));
  if (items.length === 0) return { start, items };
  heap.scoped(() => {
    const padded = Math.ceil(userCount / 16) * 16;
    const [users, scratch] = [heap.matrix(padded, 1).at, heap.matrix(padded, 2).at];
    const scores = new Float64Array(userCount);
    const shortlist = similarities.shortlist({ heap, userCount, padded, asking, users, scratch, scores });
    for (let query = 0; query < asking.length; query++) {
      if (query % 64 === 0) checkpoint?.(query / asking.length);
      // One more is sought, since the asker may be among them.
      const end = users / 4 + shortlist(query, Math.min(depth + 1, userCount));
      const { words } = heap;
      sortByScore(words, users / 4, end, scores);
      let next = start[query];
      for (let at = users / 4; at < end && next < start[query] + depth; at++)
        if (includeSelf || words[at] !== asking[query]) items[next++] = words[at];
      start[query + 1] = next;
    }
  });
  return { start, items: items.subarray(0, start[asking.length]) };
}

/** Similarities that know nothing: each follows from the seed and the two users' ids. */
export function randomSimilarities(users: string[], seed: number): Similarities {
  const codes = Int32Array.from(users, (user) => deriveSeed(seed, user));
  const ownOf = (user: number): number => mix(codes[user]) | 0;
  const similarity = (own: number, other: number): number => mix(own ^ codes[other]);
  const toAll = (user: number, out: Float64Array): void => {
    for (let other = 0; other < out.length; other++) out[other] = similarity(ownOf(user), other);
  };
  toAll.shortlist = ((search) =>
    mixedShortlist(search, codes, ownOf, similarity)) as Similarities['shortlist'];
  return toAll;
}
