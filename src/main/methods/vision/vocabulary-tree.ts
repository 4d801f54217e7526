// The vocabulary tree of Nistér and Stewénius (2006): hierarchical k-means over SIFT descriptors,
// whose leaves are the visual words of ATCF section III-B.
import type { Checkpoint } from '../checkpoint.ts';
import { Heap } from '../math/heap.ts';
import { kmeans } from '../math/kmeans.ts';
import { groupByLabel, indices, listAt } from '../math/lists.ts';
import kernel from '../math/nearest-row.wasm.ts';
import type { Random } from '../math/random.ts';
import { DESCRIPTOR_WIDTH } from './sift.ts';

/** Node 0 is the root. A node's children are numbered in a run. */
export interface VocabularyTree {
  words: number;
  centres: Uint8Array;
  children: Uint8Array;
  /** A node's first child, or a leaf's word. */
  next: Int32Array;
}

const BRANCHES = 10;
/** A node's centres are learnt from this many of its descriptors. All of them then go down to its children. */
const NODE_SAMPLE = 400;
const ROUNDS = 4;

const heap = new Heap<'nearestRow'>(kernel);
const query = heap.matrix(1, DESCRIPTOR_WIDTH);

const descriptorAt = (descriptors: Uint8Array, index: number): Uint8Array =>
  descriptors.subarray(index * DESCRIPTOR_WIDTH, (index + 1) * DESCRIPTOR_WIDTH);

/** Shares out whole words in proportion to the groups' sizes, at least one each. */
function apportion(words: number, sizes: number[], total: number): number[] {
  const upTo = (members: number): number => Math.floor(((words - sizes.length) * members) / total);
  let before = 0;
  return sizes.map((size) => 1 - upTo(before) + upTo((before += size)));
}

function split(
  descriptors: Uint8Array,
  members: Int32Array,
  branches: number,
  random: Random,
): { centres: Float32Array; groups: Int32Array[] } {
  const count = Math.min(members.length, NODE_SAMPLE);
  const sample = new Float32Array(count * DESCRIPTOR_WIDTH);
  for (let row = 0; row < count; row++)
    sample.set(descriptorAt(descriptors, members[row]), row * DESCRIPTOR_WIDTH);
  const found = kmeans(sample, DESCRIPTOR_WIDTH, branches, random, { iterations: ROUNDS });
  const labels = heap.scoped(() => {
    const { at } = heap.matrix(found.count, DESCRIPTOR_WIDTH, found.centres);
    const values = heap.values(query);
    return members.map((member, row) => {
      if (row < count) return found.labels[row];
      values.set(descriptorAt(descriptors, member));
      return heap.kernels.nearestRow(query.at, at, found.count, DESCRIPTOR_WIDTH);
    });
  });
  const rows = groupByLabel(labels, found.count);
  const groups = Array.from({ length: found.count }, (_, group) =>
    listAt(rows, group).map((row) => members[row]),
  );
  return { centres: found.centres, groups };
}

/** It has at most `mostWords` leaves, and fewer only where descriptors run out. */
export function growTree(
  descriptors: Uint8Array,
  mostWords: number,
  random: Random,
  checkpoint?: Checkpoint,
): VocabularyTree {
  const room = 2 * mostWords;
  const centres = new Uint8ClampedArray(room * DESCRIPTOR_WIDTH);
  const [children, next] = [new Uint8Array(room), new Int32Array(room)];
  let [nodes, words] = [1, 0];

  function grow(node: number, members: Int32Array, share: number): void {
    checkpoint?.(words / mostWords);
    const parts = share > 1 ? split(descriptors, members, Math.min(BRANCHES, share), random) : undefined;
    if (!parts || parts.groups.length < 2) {
      next[node] = words++;
      return;
    }
    const first = (next[node] = nodes);
    nodes += children[node] = parts.groups.length;
    centres.set(parts.centres, first * DESCRIPTOR_WIDTH);
    const sizes = parts.groups.map((group) => group.length);
    apportion(share, sizes, members.length).forEach((each, child) =>
      grow(first + child, parts.groups[child], each),
    );
  }

  // Once shuffled, the first members of any node are a fair sample of it.
  grow(0, random.shuffle(indices(descriptors.length / DESCRIPTOR_WIDTH)), mostWords);
  return {
    words,
    centres: new Uint8Array(centres.buffer.slice(0, nodes * DESCRIPTOR_WIDTH)),
    children: children.slice(0, nodes),
    next: next.slice(0, nodes),
  };
}

/** For each photo, the word of each of its descriptors. */
export function wordsOf({ centres, children, next }: VocabularyTree, photos: Uint8Array[]): Uint16Array[] {
  return heap.scoped(() => {
    const { at } = heap.matrix(children.length, DESCRIPTOR_WIDTH, centres);
    const values = heap.values(query);
    return photos.map((descriptors) =>
      new Uint16Array(descriptors.length / DESCRIPTOR_WIDTH).map((_, index) => {
        values.set(descriptorAt(descriptors, index));
        let node = 0;
        while (children[node] > 0)
          node =
            next[node] +
            heap.kernels.nearestRow(
              query.at,
              at + 4 * DESCRIPTOR_WIDTH * next[node],
              children[node],
              DESCRIPTOR_WIDTH,
            );
        return next[node];
      }),
    );
  });
}
