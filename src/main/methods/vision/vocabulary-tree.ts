// The vocabulary tree of Nistér and Stewénius (2006): hierarchical k-means over SIFT descriptors,
// whose leaves are the visual words of ATCF section III-B.
import type { Checkpoint } from '../checkpoint.ts';
import { Heap } from '../math/heap.ts';
import { kmeans } from '../math/kmeans.ts';
import { groupByLabel, indices, listAt, sum } from '../math/lists.ts';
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

/** Descriptors by their indices, in random order so that the first are a fair sample, and the most words to make of them. */
export interface Branch {
  members: Int32Array;
  words: number;
}

export const trunkOf = (descriptors: Uint8Array, words: number, random: Random): Branch => ({
  members: random.shuffle(indices(descriptors.length / DESCRIPTOR_WIDTH)),
  words,
});

/** One level of k-means. Nothing, if the branch is a leaf. */
export function split(
  descriptors: Uint8Array,
  { members, words }: Branch,
  random: Random,
): { centres: Uint8ClampedArray; branches: Branch[] } | undefined {
  if (words < 2) return undefined;
  const count = Math.min(members.length, NODE_SAMPLE);
  const sample = new Float32Array(count * DESCRIPTOR_WIDTH);
  for (let row = 0; row < count; row++)
    sample.set(descriptorAt(descriptors, members[row]), row * DESCRIPTOR_WIDTH);
  const found = kmeans(sample, DESCRIPTOR_WIDTH, Math.min(BRANCHES, words), random, { iterations: ROUNDS });
  if (found.count < 2) return undefined;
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
  const shares = apportion(
    words,
    groups.map((group) => group.length),
    members.length,
  );
  return {
    centres: new Uint8ClampedArray(found.centres),
    branches: groups.map((group, child) => ({ members: group, words: shares[child] })),
  };
}

/** It has at most the branch's number of leaves, and fewer only where descriptors run out. */
export function growTree(
  descriptors: Uint8Array,
  trunk: Branch,
  random: Random,
  checkpoint?: Checkpoint,
): VocabularyTree {
  const room = 2 * trunk.words;
  const centres = new Uint8Array(room * DESCRIPTOR_WIDTH);
  const [children, next] = [new Uint8Array(room), new Int32Array(room)];
  let [nodes, words] = [1, 0];

  function grow(node: number, branch: Branch): void {
    checkpoint?.(words / trunk.words);
    const parts = split(descriptors, branch, random);
    if (!parts) {
      next[node] = words++;
      return;
    }
    const first = (next[node] = nodes);
    nodes += children[node] = parts.branches.length;
    centres.set(parts.centres, first * DESCRIPTOR_WIDTH);
    parts.branches.forEach((each, child) => grow(first + child, each));
  }

  grow(0, trunk);
  return {
    words,
    centres: centres.slice(0, nodes * DESCRIPTOR_WIDTH),
    children: children.slice(0, nodes),
    next: next.slice(0, nodes),
  };
}

/** One tree from those grown apart on the branches of a split with these centres. */
export function graft(topCentres: Uint8ClampedArray, trees: VocabularyTree[]): VocabularyTree {
  const size = 1 + sum(trees.map(({ next }) => next.length));
  const centres = new Uint8Array(size * DESCRIPTOR_WIDTH);
  const [children, next] = [new Uint8Array(size), new Int32Array(size)];
  [children[0], next[0]] = [trees.length, 1];
  centres.set(topCentres, DESCRIPTOR_WIDTH);
  // A tree's root goes among the top's children, and its other nodes after those of the trees before it.
  let [shift, words] = [trees.length, 0];
  trees.forEach((tree, child) => {
    centres.set(tree.centres.subarray(DESCRIPTOR_WIDTH), (shift + 1) * DESCRIPTOR_WIDTH);
    tree.children.forEach((count, node) => {
      const place = node === 0 ? 1 + child : shift + node;
      children[place] = count;
      next[place] = tree.next[node] + (count > 0 ? shift : words);
    });
    shift += tree.next.length - 1;
    words += tree.words;
  });
  return { words, centres, children, next };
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
