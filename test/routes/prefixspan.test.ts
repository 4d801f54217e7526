import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { packLists } from '../../src/main/methods/math/lists.ts';
import { byRank, closedPatterns } from '../../src/main/methods/routes/prefixspan.ts';
import { rankRoutes } from '../../src/main/methods/routes/rank-routes.ts';

const STOPS = 7;
const someRoutes = fc.array(
  fc.oneof(fc.shuffledSubarray([...Array(STOPS).keys()]), fc.subarray([...Array(STOPS).keys()])),
  { maxLength: 12 },
);

const subsequences = (route) =>
  route.reduce((all, stop) => [...all, ...all.map((each) => [...each, stop])], [[]]);
const holds = (route, stops) => String(route.filter((stop) => stops.includes(stop))) === String(stops);

/** From the definition: every subsequence, less those that a longer one with the same support holds. */
function bruteForce(routes, leastSupport, leastStops) {
  const candidates = new Map<string, number[]>(
    routes.flatMap(subsequences).map((stops) => [String(stops), stops]),
  );
  const frequent = [...candidates.values()]
    .map((stops) => ({ stops, support: routes.filter((route) => holds(route, stops)).length }))
    .filter(({ stops, support }) => support >= leastSupport && stops.length >= leastStops);
  const absorbs = (a, b) => a !== b && a.support === b.support && holds(a.stops, b.stops);
  return frequent.filter((pattern) => !frequent.some((other) => absorbs(other, pattern))).sort(byRank);
}

test('closed patterns equal brute force, with any least length and any number of the best', async () => {
  const small = fc.integer({ min: 1, max: 4 });
  const top = fc.constantFrom(1, 2, 5, 10_000);
  await fc.assert(
    fc.property(someRoutes, small, small, top, (routes, leastSupport, leastStops, top) => {
      expect(closedPatterns(packLists(routes), STOPS, { leastSupport, leastStops, top })).toEqual(
        bruteForce(routes, leastSupport, leastStops).slice(0, top),
      );
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('a long route that everyone follows is one pattern, not all its subsequences', () => {
  const route = [...Array(200).keys()];
  expect(closedPatterns(packLists([route, route, route]), 200, { leastSupport: 2 })).toEqual([
    { stops: route, support: 3 },
  ]);
});

test('where no route of the wanted length has support, the longest that has is given', () => {
  const routes = packLists([
    [0, 1, 2, 3],
    [0, 2, 3, 4],
    [4, 3],
    [4, 3],
    [4, 3],
  ]);
  const settings = { routeStops: 5, routeSupport: 2, routeCount: 5 };
  expect(rankRoutes(routes, 5, settings)).toEqual([{ stops: [0, 2, 3], support: 2 }]);
  expect(rankRoutes(routes, 5, { ...settings, routeSupport: 4 })).toEqual([]);
});
