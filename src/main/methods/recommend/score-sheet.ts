// Room for one city's scores, where a vector kernel can rule out most POIs before any is sorted.
import { Heap } from '../math/heap.ts';
import kernel from './shortlist.wasm.ts';

let heap: Heap<'contenders'> | undefined;

/** A shortlist saves time only if it has at most this share of the POIs. */
const WORTHWHILE = 1 / 4;

export interface ScoreSheet {
  scores: Float64Array;
  /** A few POIs among which are the `depth` best, however ties are broken. Undefined if they would be many. */
  contenders(depth: number): Int32Array | undefined;
}

/** It is good until the next one is made. */
export function scoreSheet(poiCount: number): ScoreSheet {
  const memory = (heap ??= new Heap(kernel));
  const padded = Math.ceil(poiCount / 16) * 16;
  const [keys, scratch, found] = memory.scoped(() =>
    [2, 2, 1].map((words) => memory.matrix(padded, words).at),
  );
  const all = memory.doubles.subarray(keys / 8, keys / 8 + padded).fill(-Infinity);
  const most = Math.floor(WORTHWHILE * poiCount);
  return {
    scores: all.subarray(0, poiCount),
    contenders(depth) {
      if (depth === 0 || 2 * depth > most) return undefined;
      const count = memory.kernels.contenders(keys, padded, depth, scratch, found, most);
      return count > most ? undefined : memory.words.subarray(found / 4, found / 4 + count);
    },
  };
}
