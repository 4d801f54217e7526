import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { kmeans, squaredDistance } from '../../src/main/methods/math/kmeans.ts';
import { Random } from '../../src/main/methods/math/random.ts';

test('k-means finds well-separated groups and their means', () => {
  const rows = Float32Array.of(0, 0, 0, 2, 100, 0, 100, 4, 50, 90);
  const { centres, labels, inertia } = kmeans(rows, 2, 3, new Random(1));
  const centreOf = (row) => [...centres.subarray(labels[row] * 2, labels[row] * 2 + 2)];
  expect([0, 1, 2, 3, 4].flatMap(centreOf)).toEqual([0, 1, 0, 1, 100, 2, 100, 2, 50, 90]);
  expect(inertia).toBe(10);
});

test('k-means ends with no empty group and every row at its nearest centre', async () => {
  const points = fc.array(fc.tuple(fc.integer({ min: 0, max: 5 }), fc.integer({ min: 0, max: 5 })), {
    maxLength: 40,
  });
  await fc.assert(
    fc.property(points, fc.integer({ min: 1, max: 12 }), (pairs, k) => {
      const rows = Float32Array.from(pairs.flat());
      const { count, centres, labels } = kmeans(rows, 2, k, new Random(k));
      expect(new Set(labels).size).toBe(count);
      expect(count).toBeLessThanOrEqual(Math.min(k, new Set(pairs.map(String)).size));
      labels.forEach((label, row) => {
        const distances = Array.from({ length: count }, (_, centre) =>
          squaredDistance(rows, row, centres, centre, 2),
        );
        expect(distances[label]).toBeCloseTo(Math.min(...distances), 4);
      });
    }),
    { seed: 1 },
  );
});
