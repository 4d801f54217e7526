import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../src/main/methods/math/random.ts';
import { minutesOf, planDay } from '../../src/main/methods/trip/day-plan.ts';
import { matchInterests, stemOfTag } from '../../src/main/methods/trip/interests.ts';
import { leaningsOf } from '../../src/main/methods/trip/leanings.ts';

function randomDay(seed, count) {
  const random = new Random(seed);
  const many = (make) => Array.from({ length: count }, make);
  const places = many(() => [60 * random.next(), 60 * random.next()]);
  const legs = places.map(([x, y]) => places.map(([toX, toY]) => Math.ceil(Math.hypot(x - toX, y - toY))));
  return {
    worth: many(() => 0.1 + random.next() ** 2),
    stays: many(() => 10 + random.below(50)),
    legs,
    firstLegs: seed % 2 ? legs[0] : many(() => 0),
    budget: 30 + random.below(250),
    pinned: [],
  };
}

const worthOf = (day, route) => route.reduce((sum, stop) => sum + day.worth[stop], 0);

function bestByBruteForce(day, route = []) {
  const longer = [...day.worth.keys()]
    .filter((stop) => !route.includes(stop))
    .map((stop) => [...route, stop]);
  return Math.max(
    worthOf(day, route),
    ...longer.filter((each) => minutesOf(day, each) <= day.budget).map((each) => bestByBruteForce(day, each)),
  );
}

test('a day is nearly always the best that brute force finds', () => {
  const shares = Array.from({ length: 150 }, (_, seed) => randomDay(seed, 8)).map(
    (day) => worthOf(day, planDay(day)) / bestByBruteForce(day) || 1,
  );
  expect(Math.min(...shares)).toBeGreaterThan(0.85);
  expect(shares.filter((share) => share > 1 - 1e-9).length).toBeGreaterThan(135);
});

test('a day keeps its pins, repeats nothing, and overruns only for pins', () =>
  fc.assert(
    fc.property(fc.nat(), fc.subarray([0, 1, 2, 3]), (seed, pinned) => {
      const day = { ...randomDay(seed, 20), pinned };
      const route = planDay(day);
      expect(route).toEqual(expect.arrayContaining(pinned));
      expect(new Set(route).size).toBe(route.length);
      expect(minutesOf(day, route) <= day.budget || route.length === pinned.length).toBe(true);
    }),
    { seed: 5 },
  ));

/** A quarter of the users are of the kind, and are `favour` times as likely to visit POI 3. */
function leaningsWith(seed, favour, users = 400) {
  const random = new Random(seed);
  const visits = Array.from({ length: 20 }, (_, poi) =>
    Array.from({ length: users }, (__, user) => ({ user })).filter(
      ({ user }) => random.next() < (0.7 / (poi + 1)) * (poi === 3 && user % 4 === 0 ? favour : 1),
    ),
  );
  return leaningsOf(visits, ({ user }) => user % 4 === 0);
}

test('a leaning is found where there is one, and seldom by chance', () => {
  const { verdict, lifts } = leaningsWith(1, 4);
  expect([verdict, lifts.indexOf(Math.max(...lifts))]).toEqual(['differ', 3]);
  expect(leaningsWith(1, 4, 40)).toMatchObject({ verdict: 'few', lifts: Array(20).fill(1) });
  const falseAlarms = Array.from({ length: 100 }, (_, seed) => leaningsWith(seed, 1)).filter(
    (each) => each.verdict === 'differ',
  );
  expect(falseAlarms.length).toBeLessThan(8);
});

test('interests match across spellings, but not inside other words', () => {
  const pois = [
    { waterfalls: 20, park: 30 },
    { heart: 20, park: 30 },
    { streetart: 20, park: 30 },
  ].map((tags) => ({ listing: '', visitors: 40, tags: new Map(Object.entries(tags)) }));
  const stems = new Map(pois.flatMap(({ tags }) => [...tags.keys()].map((tag) => [tag, stemOfTag(tag)])));
  const { matches, unmatched } = matchInterests(pois, stems, ['Waterfall', 'art', 'Street Art', 'parks']);
  expect(matches.map(({ fit }) => fit)).toEqual([
    [1, 0, 0],
    [0, 0, 1],
    [0, 0, 0],
  ]);
  expect(unmatched).toEqual(['art']);
});
