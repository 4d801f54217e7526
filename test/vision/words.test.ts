import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { packLists } from '../../src/main/methods/math/lists.ts';
import { Random } from '../../src/main/methods/math/random.ts';
import { dot } from '../../src/main/methods/math/vectors.ts';
import { sparseDot } from '../../src/main/methods/text/tf-idf.ts';
import { centredRows, unitRows, wordHistograms } from '../../src/main/methods/vision/histograms.ts';
import { graft, growTree, split, trunkOf, wordsOf } from '../../src/main/methods/vision/vocabulary-tree.ts';

const noise = (count, random) => Uint8Array.from({ length: 128 * count }, () => random.below(200));
const treeOf = (descriptors, words, random) =>
  growTree(descriptors, trunkOf(descriptors, words, random), random);
function unit(row) {
  const length = Math.sqrt(dot(row, row));
  return row.map((value) => value / length);
}

test('descriptors of one kind share a word, and those of others do not', () => {
  const random = new Random(1);
  const kinds = noise(8, random);
  const sighting = () => kinds.map((value) => value + random.below(20));
  const tree = treeOf(Buffer.concat(Array.from({ length: 100 }, sighting)), 8, random);
  const [first, second] = wordsOf(tree, [sighting(), sighting()]);
  expect(new Set(first).size).toBe(8);
  expect(second).toEqual(first);
});

test('a tree never has more words than were asked for, and names only those', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 0, max: 600 }), fc.integer({ min: 1, max: 900 }), (count, most) => {
      const random = new Random(count, most);
      const tree = treeOf(noise(count, random), most, random);
      expect(tree.words).toBeLessThanOrEqual(most);
      expect(tree.words).toBeGreaterThanOrEqual(0.8 * Math.min(count, most));
      expect(Math.max(...wordsOf(tree, [noise(50, random)])[0])).toBeLessThan(tree.words);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test.for([4, 13, 300])('branches grown apart and grafted name %i words as the whole tree does', (words) => {
  const [descriptors, asked] = [900, 500].map((count) => noise(count, new Random(count)));
  const whole = treeOf(descriptors, words, new Random(1));
  const random = new Random(1);
  const { centres, branches } = split(descriptors, trunkOf(descriptors, words, random), random);
  const grafted = graft(
    centres,
    branches.map((branch) => growTree(descriptors, branch, random)),
  );
  expect(grafted.words).toBe(whole.words);
  expect(wordsOf(grafted, [asked])).toEqual(wordsOf(whole, [asked]));
});

test('a group’s histogram is the mean of its photos’ √count · idf', () => {
  const photos = [Uint16Array.of(0, 0, 0, 0, 1), Uint16Array.of(1, 2), new Uint16Array()];
  const [rare, common] = [Math.log(4 / 2) + 1, Math.log(4 / 3) + 1];
  const [a, b] = [unit([2 * rare, common, 0]), unit([0, common, rare])];
  const rows = unitRows(wordHistograms(photos, packLists([[0, 1], [2]]), 3), 3);
  expect([...rows.start]).toEqual([0, 3, 3]);
  unit(a.map((value, word) => value + b[word])).forEach((value, word) =>
    expect(rows.values[word]).toBeCloseTo(value, 6),
  );
});

test.for([
  [500, 1e-5],
  [61_724, 0.04],
])('centred rows of %i words keep their cosines to %f', ([words, tolerance]) => {
  const random = new Random(words);
  const rows = Array.from({ length: 5 }, (_, row) =>
    Float64Array.from({ length: words }, (_, word) => random.next() + Number(word % 3 === row % 3)),
  );
  const units = rows.map(unit);
  const exact = units.map((row) =>
    row.map((value, word) => value - units.reduce((total, other) => total + other[word], 0) / 6),
  );
  const centred = centredRows([...rows, new Float64Array(words)], words);
  for (let other = 1; other < 5; other++) {
    const cosine =
      dot(exact[0], exact[other]) / Math.sqrt(dot(exact[0], exact[0]) * dot(exact[other], exact[other]));
    expect(Math.abs(sparseDot(centred, 0, other) - cosine)).toBeLessThan(tolerance);
  }
  expect(centred.start[6]).toBe(centred.start[5]);
});
