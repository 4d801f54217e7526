import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { scorer } from '../../src/main/methods/evaluate/measures.ts';
import { measureSchema, measureTitle, parseMeasure } from '../../src/shared/measures.ts';
import ranx from '../fixtures/measures.json' with { type: 'json' };

function score(name, ranking, visited) {
  const hits = Int32Array.from(ranking.flatMap((poi, rank) => (visited.includes(poi) ? [rank] : [])));
  return scorer(name)(hits, hits.length, visited.length);
}

test.each([
  [0.57036, [3, 34, 27, 1, 20, 28, 2, 14, 15, 19]],
  [0.68782, [3, 1, 35, 34, 20, 24, 11, 10, 2, 32]],
  [0.80726, [3, 20, 35, 32, 10, 1, 34, 24, 11, 37]],
  [0.88754, [3, 20, 32, 34, 35, 1, 24, 11, 4, 21]],
])('Eq. 12 gives %d on its list in the paper’s Table VI', (expected, ranking) => {
  const visited = [20, 32, 34, 35, 4, 17, 21, 11, 26, 3];
  expect(score('map@10', ranking, visited)).toBeCloseTo(expected, 5);
  expect(score('map', ranking, visited)).toBeCloseTo(expected, 5);
});

test('Eq. 12 is the mean of precision at every rank, also past the end of the list', async () => {
  const pois = fc.uniqueArray(fc.nat(40), { minLength: 1 });
  await fc.assert(
    fc.property(pois, pois, fc.integer({ min: 1, max: 50 }), (ranking, visited, n) => {
      let total = 0;
      for (let i = 1; i <= n; i++)
        total += ranking.slice(0, i).filter((poi) => visited.includes(poi)).length / i;
      expect(score(`map@${n}`, ranking, visited)).toBeCloseTo(total / n, 12);
    }),
    { seed: 1 },
  );
});

test.each(Object.keys(ranx[0].scores))('%s agrees with ranx', (name) => {
  for (const { ranking, visited, scores } of ranx)
    expect(score(name, ranking, visited)).toBeCloseTo(scores[name], 10);
});

test('names are read in any case, and wrong ones are refused', () => {
  expect(measureSchema.parse(' nDCG@010')).toBe('ndcg@10');
  expect(measureTitle('map@5')).toBe('MAP@5 (Eq. 12)');
  expect(() => parseMeasure('constructor')).toThrow('Unknown measure');
  expect(() => parseMeasure('recall')).toThrow('recall@10');
  expect(() => parseMeasure('map@0')).toThrow('from 1');
});
