import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { listAt, packLists } from '../../src/main/methods/math/lists.ts';
import { Random } from '../../src/main/methods/math/random.ts';
import { rankBatch } from '../../src/main/methods/recommend/rank.ts';

test('lists and hits are those of sorting everything, at any depth', async () => {
  const setting = fc.record({
    seed: fc.nat(),
    pois: fc.integer({ min: 4, max: 2000 }),
    depth: fc.constantFrom(1, 10, 30, 200, 1000),
    levels: fc.constantFrom(1, 3, 40, 1e6),
    scored: fc.constantFrom(1, 0.05, 0.01),
    ties: fc.constantFrom('popularity', 'size'),
  });
  await fc.assert(
    fc.property(setting, ({ seed, pois, depth, levels, scored, ties }) => {
      const random = new Random(seed);
      const all = [...Array(pois).keys()];
      const visits = Array.from({ length: 6 }, () =>
        random
          .shuffle([...all])
          .slice(0, 4)
          .sort((a, b) => a - b),
      );
      const data = {
        cityStart: Int32Array.of(0, pois),
        lat: new Float64Array(pois),
        visits: packLists(visits),
      };
      const scores = visits.map(() => all.map(() => (random.next() < scored ? random.below(levels) - 1 : 0)));
      const [seen, truth] = [visits.map((own) => own.slice(0, 1)), visits.map((own) => own.slice(1))];
      const batch = {
        city: 0,
        user: Int32Array.from(visits.keys()),
        seen: packLists(seen),
        truth: packLists(truth),
      };
      const ranked = rankBatch(data, batch, { ties, reach: { depth, everyHit: true } }, (query, out) =>
        out.set(scores[query]),
      );
      scores.forEach((own, user) => {
        const others = (poi) =>
          ties === 'size' ? 0 : visits.filter((each, other) => other !== user && each.includes(poi)).length;
        const sorted = all
          .filter((poi) => poi !== seen[user][0])
          .sort((a, b) => own[b] - own[a] || others(b) - others(a) || a - b);
        expect([...listAt(ranked, user)]).toEqual(sorted.slice(0, Math.max(depth, 3)));
        expect([...listAt(ranked.hits, user)]).toEqual(
          [...sorted.keys()].filter((rank) => truth[user].includes(sorted[rank])),
        );
      });
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.each([12, 1000])(
  'among %i POIs, scores that are not numbers are refused if the list needs them',
  (pois) => {
    const data = { cityStart: Int32Array.of(0, pois), lat: new Float64Array(pois), visits: packLists([[1]]) };
    const batch = { city: 0, user: Int32Array.of(0), seen: packLists([[]]), truth: packLists([[1]]) };
    const listOf = (scoreOf) =>
      rankBatch(data, batch, { ties: 'size', reach: { depth: 3 } }, (_, out) =>
        out.set(out.map((_zero, poi) => scoreOf(poi))),
      );
    expect([...listOf((poi) => (poi < pois / 2 ? NaN : poi)).items]).toEqual([pois - 1, pois - 2, pois - 3]);
    expect(() => listOf(() => NaN)).toThrow('not numbers');
  },
);
