import { expect, test } from 'vitest';
import {
  addScaled,
  copied,
  dotColumns,
  logRatio,
  ratio,
  startColumns,
} from '../../src/main/methods/math/columns.ts';
import { Random } from '../../src/main/methods/math/random.ts';
import { dot } from '../../src/main/methods/math/vectors.ts';

const random = new Random(1);
const worstGap = (column, expected) =>
  Math.max(0, ...column.map((value, row) => Math.abs(value - expected(row))));

test.each([0, 1, 2, 7, 5001])('columns of %i rows give what plain arithmetic does', (rows) => {
  const [a, b] = [0, 1].map(() => Float64Array.from({ length: rows }, () => Math.exp(8 * random.normal())));
  startColumns(rows);
  const logs = logRatio(copied(a), copied(b), [2, 0, 0], [3, 0]);
  expect(worstGap(logs, (row) => Math.log((2 * a[row]) / (3 * b[row])))).toBeLessThan(3e-13);
  const ratios = ratio(copied(a), copied(b), [2, 3, 5], [7, 11]);
  expect(worstGap(ratios, (row) => (2 * a[row] + (3 * b[row] + 5)) / (7 * b[row] + 11))).toBe(0);
  expect(worstGap(addScaled(copied(a), copied(b), 2, 3), (row) => a[row] + (2 * b[row] + 3))).toBe(0);
  expect(dotColumns(logs, logs)).toBeCloseTo(dot(logs, logs), 6);
});
