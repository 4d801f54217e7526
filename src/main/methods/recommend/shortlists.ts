// Quick ways to rule out most users as someone's neighbours, without ever ruling out a true one.
import type { Heap } from '../math/heap.ts';
import { listCount, type Lists } from '../math/lists.ts';

export type SearchHeap = Heap<
  'highest' | 'integerFloor' | 'reaching' | 'leading' | 'mixedKeys' | 'byteProducts' | 'exactProducts'
>;

/** The memory of one search. Views of the heap last until its next allocation, so they are taken afresh. */
export interface Search {
  heap: SearchHeap;
  userCount: number;
  /** `userCount`, rounded up to the kernels' 16. */
  padded: number;
  asking: Int32Array;
  /** The addresses of room for `padded` users, and as many f64. */
  users: number;
  scratch: number;
  /** Each shortlisted user's exact similarity. */
  scores: Float64Array;
}

/** Writes, rising, users among whom are the `depth` most like the query's, and their scores. Gives their number. */
export type Shortlist = (query: number, depth: number) => number;

/** For keys that rise with the similarity, and from which it follows. */
export function keyedShortlist(
  { heap, userCount, padded, asking, users, scratch, scores }: Search,
  writeKeys: (user: number, keys: Float64Array) => void,
  similarity: (user: number, key: number) => number,
): Shortlist {
  const keys = heap.matrix(padded, 2).at;
  heap.doubles.fill(-Infinity, keys / 8 + userCount, keys / 8 + padded);
  return (query, depth) => {
    const own = heap.doubles.subarray(keys / 8, keys / 8 + userCount);
    writeKeys(asking[query], own);
    const count = heap.kernels.leading(keys, padded, depth, scratch, users);
    const found = heap.words.subarray(users / 4, users / 4 + count);
    for (let at = 0; at < count; at++) scores[found[at]] = similarity(asking[query], own[found[at]]);
    return count;
  };
}

/** A key that at least `depth` users reach, and few more. Keys are whole numbers from 0. */
function floorOf({ heap, userCount, padded, scratch }: Search, keys: number, depth: number): number {
  heap.words.fill(-1, keys / 4 + userCount, keys / 4 + padded);
  return heap.kernels.integerFloor(keys, padded, depth, scratch);
}

/** For similarities of the form `mix(own ^ code)`. */
export function mixedShortlist(
  search: Search,
  codes: Int32Array,
  ownOf: (user: number) => number,
  similarity: (own: number, other: number) => number,
): Shortlist {
  const { heap, padded, asking, users, scores } = search;
  const [placed, keys] = [heap.matrix(padded, 1).at, heap.matrix(padded, 1).at];
  heap.words.set(codes.subarray(0, search.userCount), placed / 4);
  return (query, depth) => {
    const own = ownOf(asking[query]);
    heap.kernels.mixedKeys(own, placed, padded, keys);
    const count = heap.kernels.reaching(keys, padded, floorOf(search, keys, depth), users);
    const { words } = heap;
    for (let at = users / 4; at < users / 4 + count; at++) scores[words[at]] = similarity(own, words[at]);
    return count;
  };
}

const MOST_BYTE = 127;
/** Far more than a cosine's rounding, and than a tie. */
const MARGIN = 1e-9;
/** So many times `depth` are scored at first, which usually leaves no one else to score. */
const SPARE = 1.3;

/**
 * For dense profiles of length 1. Shares are rounded up to bytes, so that their products bound the cosines from above.
 * The exact cosines of the users with the highest bounds set a bar, and whoever's bound reaches it is scored too.
 */
export function boundedShortlist(
  search: Search,
  profiles: Lists & { shares: Float64Array; dimensions: number },
): Shortlist {
  const { heap, userCount, padded, asking, users, scratch, scores } = search;
  const { start, items, shares, dimensions } = profiles;
  const quads = Math.ceil(dimensions / 4);
  const [everyone, queries, keys] = [
    heap.matrix(padded, quads),
    heap.matrix(4, quads),
    heap.matrix(4, padded),
  ];

  const units = heap.matrix(listCount(profiles), 8 * quads).at;
  const spare = heap.matrix(padded, 2).at;
  const rowBytes = 32 * quads;

  /** Writes a profile, rounded up, as member `slot` of a tile of `size` profiles. */
  function place(user: number, scale: number, tile: number, slot: number, size: number): void {
    const { bytes } = heap;
    for (let i = start[user]; i < start[user + 1]; i++)
      bytes[tile + 4 * ((items[i] >> 2) * size + slot) + (items[i] & 3)] = Math.min(
        Math.ceil(shares[i] * scale),
        MOST_BYTE,
      );
  }
  for (let user = 0; user < listCount(profiles); user++) {
    for (let i = start[user]; i < start[user + 1]; i++)
      heap.doubles[(units + user * rowBytes) / 8 + items[i]] = shares[i];
    if (user < userCount) place(user, MOST_BYTE, everyone.at + 32 * quads * (user >> 3), user & 7, 8);
  }

  /** For four queries at a time, the key of a cosine of 1. */
  const ones = new Float64Array(4);
  let boundedFrom = -1;
  function bound(from: number): void {
    heap.bytes.fill(0, queries.at, queries.at + 16 * quads);
    for (let slot = 0; slot < Math.min(4, asking.length - from); slot++) {
      const user = asking[from + slot];
      let most = 0;
      for (let i = start[user]; i < start[user + 1]; i++) most = Math.max(most, shares[i]);
      place(user, MOST_BYTE / most, queries.at, slot, 4);
      ones[slot] = MOST_BYTE ** 2 / most;
    }
    heap.kernels.byteProducts(queries.at, everyone.at, quads, padded, keys.at);
    boundedFrom = from;
  }

  const { exactProducts, highest, reaching } = heap.kernels;
  return (query, depth) => {
    const slot = query & 3;
    if (boundedFrom !== query - slot) bound(query - slot);
    const row = keys.at + 4 * padded * slot;
    const own = units + asking[query] * rowBytes;
    const scoreFrom = (least: number): number => {
      const found = reaching(row, padded, least, users);
      exactProducts(own, units, rowBytes, users, found, scratch);
      return found;
    };
    const floor = floorOf(search, row, Math.min(Math.ceil(SPARE * depth), userCount));
    let count = scoreFrom(floor);
    heap.bytes.copyWithin(spare, scratch, scratch + 8 * count);
    const bar = highest(spare, count, depth) - MARGIN;
    const least = Math.max(Math.floor(bar * ones[slot]), 0);
    if (least < floor) count = scoreFrom(least);
    const { words, doubles } = heap;
    let kept = 0;
    for (let at = 0; at < count; at++) {
      const other = (words[(users >>> 2) + kept] = words[(users >>> 2) + at]);
      scores[other] = doubles[(scratch >>> 3) + at];
      kept += Number(scores[other] >= bar);
    }
    return kept;
  };
}
