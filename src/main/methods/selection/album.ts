// The photos of one attraction, as every selector takes them.
import type { SparseRows } from '../text/tf-idf.ts';

export interface Candidate {
  text: string;
  author: string | null;
  level: number | null;
  /** Its place in the source's own ranking, from 1. */
  rank: number | null;
  lat: number | null;
  lon: number | null;
  /** Seconds since 1970. */
  time: number | null;
}

/** One row a photo. */
export interface Rows {
  width: number;
  values: Float32Array;
}

/** Each selector needs only some of the rows. */
export interface DescribedAlbum {
  name: string;
  photos: Candidate[];
  /** What the photos look like, by the best description at hand. */
  descriptors?: Rows;
  /** Visual words, or the descriptors that stand in for them. */
  visualWords?: Rows;
  /** The CNN-RNN's f_v and f_t. */
  deep?: { visual: Rows; text: Rows };
}

export function takeRows({ width, values }: Rows, chosen: ArrayLike<number>): Rows {
  const taken = new Float32Array(chosen.length * width);
  for (let at = 0; at < chosen.length; at++)
    taken.set(values.subarray(chosen[at] * width, (chosen[at] + 1) * width), at * width);
  return { width, values: taken };
}

export function denseRows({ start, items, values, columns }: SparseRows): Rows {
  const dense = new Float32Array((start.length - 1) * columns);
  for (let row = 0; row + 1 < start.length; row++)
    for (let at = start[row]; at < start[row + 1]; at++) dense[row * columns + items[at]] = values[at];
  return { width: columns, values: dense };
}
