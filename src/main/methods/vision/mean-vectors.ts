// The mean of each group's unit vectors, from vectors that stream by once.
import { listAt, listCount, type Lists } from '../math/lists.ts';
import { dot } from '../math/vectors.ts';
import type { Descriptors } from '../places/merge.ts';
import { centredRows } from './histograms.ts';

export type VectorStream = Iterable<[number, Float32Array]> | AsyncIterable<[number, Float32Array]>;

/** `groups` lists indices below `sources`, by which the stream names its vectors. */
export async function meanVectors(
  stream: VectorStream,
  groups: Lists,
  sources: number,
): Promise<Descriptors> {
  const groupsWith = Array.from({ length: sources }, (): number[] => []);
  const sums = Array.from({ length: listCount(groups) }, (_, group) => {
    for (const source of listAt(groups, group)) groupsWith[source].push(group);
    return new Float64Array();
  });
  let width = 0;
  for await (const [source, vector] of stream) {
    width = vector.length;
    const length = Math.sqrt(dot(vector, vector)) || 1;
    for (const group of groupsWith[source]) {
      if (sums[group].length === 0) sums[group] = new Float64Array(width);
      for (let i = 0; i < width; i++) sums[group][i] += vector[i] / length;
    }
  }
  return centredRows(sums, width);
}
