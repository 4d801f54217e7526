// Room for one city's scores, where a vector kernel can rule out most POIs before any is sorted.
import { Heap } from '../math/heap.ts';
import { TIE } from './order.ts';
import kernel from './shortlist.wasm.ts';

let heap: Heap<'doubleFloor' | 'above'> | undefined;

/** A shortlist is at most so many times as long as the list. */
const SPARE = 4;

export interface ScoreSheet {
  scores: Float64Array;
  /**
   * A few POIs among which are the `depth` best, or undefined if they would be many. `tieOrder` has all the POIs as
   * they win ties, except that up to `misplaced` of them stand too early.
   */
  contenders(depth: number, tieOrder: Int32Array | undefined, misplaced: number): Int32Array | undefined;
}

/** It is good until the next one is made. */
export function scoreSheet(poiCount: number): ScoreSheet {
  const memory = (heap ??= new Heap(kernel));
  const padded = Math.ceil(poiCount / 16) * 16;
  const [keys, scratch, at] = memory.scoped(() => [2, 2, 1].map((words) => memory.matrix(padded, words).at));
  const scores = memory.doubles
    .subarray(keys / 8, keys / 8 + padded)
    .fill(-Infinity)
    .subarray(0, poiCount);
  const found = memory.words.subarray(at / 4, at / 4 + padded);
  const { doubleFloor, above } = memory.kernels;

  function contenders(
    depth: number,
    tieOrder: Int32Array | undefined,
    misplaced: number,
  ): Int32Array | undefined {
    const most = SPARE * depth;
    if (depth === 0 || 2 * most > poiCount) return undefined;
    // At least `depth` POIs reach the floor, so one that does not tie with it is out.
    const floor = doubleFloor(keys, padded, depth, scratch);
    const least = floor - 2 * TIE * Math.max(1, Math.abs(floor));
    let count = above(keys, padded, least, at, most);
    if (count <= most) return found.subarray(0, count);
    if (!tieOrder || (count = above(keys, padded, floor, at, most)) > most) return undefined;
    for (let i = 0, wanted = depth + misplaced; i < poiCount && wanted > 0; i++) {
      const score = scores[tieOrder[i]];
      if (score >= floor) wanted--;
      if (score <= floor && score > least) found[count++] = tieOrder[i];
    }
    return found.subarray(0, count);
  }

  return { scores, contenders };
}
