import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { dotProducts } from '../../src/main/methods/math/dot-products.ts';
import { Random } from '../../src/main/methods/math/random.ts';

test('products of any shape equal three plain loops', async () => {
  const size = (max) => fc.integer({ min: 1, max });
  const property = fc.property(size(140), size(20), size(270), (rows, columns, width) => {
    const random = new Random(rows, columns, width);
    const [a, b] = [rows, columns].map((count) =>
      Float32Array.from({ length: count * width }, () => random.normal()),
    );
    const errors = dotProducts(a, b, width).map((product, cell) => {
      for (let k = 0; k < width; k++)
        product -= a[Math.floor(cell / columns) * width + k] * b[(cell % columns) * width + k];
      return Math.abs(product);
    });
    expect(errors).toHaveLength(rows * columns);
    expect(Math.max(...errors)).toBeLessThan(1e-4);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
