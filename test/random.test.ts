import { expect, test } from 'vitest';
import { mean } from '../src/main/methods/math/lists.ts';
import { Random } from '../src/main/methods/math/random.ts';

const draws = (random, count) => Array.from({ length: count }, () => random.next());

test('a stream follows from its seed and its names alone', () => {
  expect(draws(new Random(1, 'Paris'), 5)).toEqual(draws(new Random(1, 'Paris'), 5));
  expect(draws(new Random(1, 'Paris'), 5)).not.toEqual(draws(new Random(2, 'Paris'), 5));
  expect(draws(new Random(1, 'ab', 'c'), 5)).not.toEqual(draws(new Random(1, 'a', 'bc'), 5));
});

test('draws have the moments of their distributions', () => {
  const random = new Random(7);
  expect(mean(draws(random, 100_000))).toBeCloseTo(0.5, 2);
  expect(mean(Array.from({ length: 100_000 }, () => random.normal() ** 2))).toBeCloseTo(1, 1);
  expect(mean(Array.from({ length: 100_000 }, () => random.weighted([1, 0, 3])))).toBeCloseTo(1.5, 1);
});
