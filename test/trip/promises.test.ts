import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../src/main/methods/math/random.ts';
import { timetable } from '../../src/main/methods/routes/planning/timing.ts';
import { followPlan } from '../../src/main/methods/trip/follow-plan.ts';
import { matchInterests, tagsByStem, stemOfTag } from '../../src/main/methods/trip/interests.ts';
import { totalMinutes } from '../../src/shared/itinerary.ts';

/** Its recommender changes its mind entirely after every tick. */
function fickleTown(seed, count, degrees) {
  const random = new Random(seed);
  const pois = Array.from({ length: count }, () => ({
    place: { lat: degrees * random.next(), lon: degrees * random.next() },
    typicalStay: 10 + 5 * random.below(5),
    usualTime: 86_400 * random.next(),
  }));
  async function advise(seen) {
    const own = new Random(seed, ...seen.map(String));
    return { worth: pois.map(() => own.next()) };
  }
  const plan = (wishes) =>
    followPlan(pois, { done: [], pinned: [], dropped: [], minutes: 240, pace: 'walk', ...wishes }, advise);
  const minutesOf = (route) =>
    totalMinutes(
      timetable(
        route.map((poi) => ({ ...pois[poi], ...pois[poi].place })),
        'walk',
      ),
    );
  return { plan, minutesOf };
}

test('following a plan leaves the rest alone, even after a detour from it', () =>
  fc.assert(
    fc.asyncProperty(
      fc.nat(),
      fc.record({
        start: fc.option(fc.nat(14), { nil: undefined }),
        done: fc.uniqueArray(fc.nat(14), { maxLength: 2 }),
        pinned: fc.subarray([0, 1]),
        dropped: fc.subarray([2, 3]),
      }),
      async (seed, wishes) => {
        const { plan } = fickleTown(seed, 15, 0.03);
        const { route } = await plan(wishes);
        const done = [...wishes.done];
        for (const stop of route.filter((poi) => !wishes.done.includes(poi))) {
          done.push(stop);
          expect((await plan({ ...wishes, done })).route).toEqual(route);
        }
        expect(route).toEqual(expect.arrayContaining(wishes.pinned));
      },
    ),
    { seed: 3, numRuns: 40 },
  ));

test('a stop taken out of turn keeps the others while they fit, and the day within its time', async () => {
  const { plan, minutesOf } = fickleTown(1, 15, 0.03);
  const { route } = await plan({});
  const backwards = await plan({ done: [route.at(-1)] });
  expect(backwards.route.toSorted()).toEqual(route.toSorted());
  for (let stop = 0; stop < 15; stop++)
    expect(minutesOf((await plan({ done: [stop] })).route)).toBeLessThanOrEqual(240);
});

test('a full plan says so, and goes on after its last stop', async () => {
  const { plan } = fickleTown(1, 34, 0.005);
  const { route, isFull } = await plan({ minutes: 1440 });
  expect([route.length, isFull]).toEqual([30, true]);
  expect(await plan({ minutes: 1440, done: route })).toMatchObject({ route: { length: 34 }, isFull: false });
});

test('time is left over only if no place fits in it, however little that place is worth', async () => {
  const at = (lon) => ({ place: { lat: 0, lon }, typicalStay: 20, usualTime: NaN });
  const pois = [at(0), at(0.001), ...Array.from({ length: 90 }, () => at(0.02))];
  const wishes = { start: 0, done: [], pinned: [], dropped: [], minutes: 70, pace: 'walk' };
  const worth = pois.map((_, poi) => (poi === 1 ? 0 : 1));
  expect((await followPlan(pois, wishes, async () => ({ worth }))).route).toEqual([0, 1]);
});

test('an interest finds its other forms, and visitors count together whatever their spelling', () => {
  const spelt = [['nēnē'], ['nēnē', 'nene'], ['nene'], ['nene', 'halemaʻumaʻu']];
  expect(tagsByStem(spelt)).toEqual(new Map([['nene', 4]]));
  expect(stemOfTag('Halemaʻumaʻu')).toBe(stemOfTag('halemaumau'));
  const listings = ['Castle Historical', 'Church of Christ Religious', 'Opera Cultural', 'Music Hall'];
  const pois = listings.map((listing) => ({ listing, visitors: 9, tags: new Map() }));
  const { matches, unmatched } = matchInterests(pois, new Map(), [
    'history',
    'religion',
    'culture',
    'museums of art',
  ]);
  expect(matches.map(({ fit }) => fit.join(''))).toEqual(['1000', '0100', '0010']);
  expect(unmatched).toEqual(['museums of art']);
});
