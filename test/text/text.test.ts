import { expect, test } from 'vitest';
import { sparseDot, termWeights, tfIdf } from '../../src/main/methods/text/tf-idf.ts';
import { words } from '../../src/main/methods/text/words.ts';

test('words are folded, and Chinese is segmented', () => {
  expect(words('Schönbrunn_Zoo, ＤＳＣ-12!')).toEqual(['schonbrunn', 'zoo', 'dsc', '12']);
  expect(words('我们今天去北京Zoo')).toEqual(['我们', '今天', '去', '北京', 'zoo']);
  expect(words('नेपाल 한국 …')).toEqual(['नेपाल', '한국']);
});

test('TF-IDF agrees with the formula worked by hand', () => {
  const texts = [['gate', 'hall', 'gate'], ['hall'], []];
  const rows = tfIdf(texts);
  const [gate, hall] = [2 * (Math.log(4 / 2) + 1), Math.log(4 / 3) + 1];
  expect(sparseDot(rows, 0, 1)).toBeCloseTo(hall / Math.hypot(gate, hall), 6);
  expect(sparseDot(rows, 0, 0)).toBeCloseTo(1, 6);
  expect(sparseDot(rows, 0, 2)).toBe(0);
  expect([...tfIdf([['lake', 'hall']], termWeights(texts)).values]).toEqual([1]);
});
