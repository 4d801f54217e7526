import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { planBetween } from '../../src/main/methods/routes/planning/between.ts';
import { fitLogit } from '../../src/main/methods/math/logit.ts';
import { Random } from '../../src/main/methods/math/random.ts';
import { dot } from '../../src/main/methods/math/vectors.ts';
import { candidates } from '../../src/main/methods/routes/planning/route-counts.ts';
import {
  countsWithout,
  predictHeldOut,
  testable,
} from '../../src/main/methods/routes/planning/leave-one-out.ts';
import {
  featuresOf,
  NEXT_STOP_WEIGHTS,
  nextStopCues,
  nextStopOdds,
} from '../../src/main/methods/routes/planning/next-stop.ts';
import { pairsF1, pointsF1 } from '../../src/main/methods/routes/planning/route-scores.ts';
import { typicalStays } from '../../src/main/methods/routes/planning/timing.ts';
import { trajectoryOf } from '../../src/main/methods/routes/trajectory.ts';

const SEEDED = { seed: 7, numRuns: 40 };

function randomCity(seed, poiCount) {
  const random = new Random(seed);
  // On a coarse grid, so that some POIs share a position.
  const pois = Array.from({ length: poiCount }, () => ({
    lat: 50 + random.below(9) / 300,
    lon: random.below(9) / 300,
  }));
  const walks = Array.from({ length: 30 }, (_, at) =>
    random.shuffle([...pois.keys()]).slice(0, at ? 1 + random.below(7) : 3 + random.below(25)),
  );
  return { pois, walks };
}

const asTrajectories = (walks) => walks.map((stops, at) => ({ user: at % 7, stops }));

const cityOf = (pois, walks, stay = 600) => ({
  pois: pois.map((poi, at) => ({ ...poi, id: `${at}`, name: `Place ${String.fromCharCode(65 + at)}` })),
  trajectories: walks.map((walk, id) => ({
    id,
    user: id,
    stops: walk,
    visits: walk.map((poi, at) => ({ poi, start: 3600 * at, end: 3600 * at + stay })),
  })),
});

test('F1 counts POIs, and pairs-F1 their order', () => {
  expect([pointsF1, pairsF1].map((score) => score([1, 2, 3, 4], [1, 3, 2, 4]))).toEqual([1, 5 / 6]);
  expect([pointsF1, pairsF1].map((score) => score([1, 2, 3], [1, 9, 3]))).toEqual([2 / 3, 1 / 3]);
});

test('the logit finds the log odds of a two-way choice', () => {
  const choices = [
    { options: [[1], [0]], weight: 30 },
    { options: [[0], [1]], weight: 10 },
  ];
  expect(fitLogit(choices, 1e-9)[0]).toBeCloseTo(Math.log(3), 6);
});

test('visits keep their order on a tie, and a return is no second stop', () => {
  const visits = [
    [5, 10],
    [2, 10],
    [2, 70],
    [5, 90],
    [1, 0],
  ].map(([poi, start]) => ({ poi, start, end: start }));
  expect(trajectoryOf('ann', visits).visits.map(({ poi, start, end }) => [poi, end - start])).toEqual([
    [1, 0],
    [5, 0],
    [2, 60],
  ]);
});

test('a trajectory is tested only if it has three POIs and its ends occur elsewhere', () => {
  expect(
    testable(
      asTrajectories([
        [1, 2, 3],
        [1, 3],
        [1, 2, 4],
        [3, 9, 1],
      ]),
    ),
  ).toEqual([0, 3]);
});

describe('every planner', () => {
  const cities = fc
    .tuple(fc.nat(), fc.constantFrom(3, 4, 12, 150))
    .map(([seed, count]) => randomCity(seed, count));
  const routesOf = (pois, walks) =>
    Object.values(predictHeldOut(pois, asTrajectories(walks), 0, 1)).map(({ route }) => route);

  test('keeps to the ends and the length, and repeats no POI', () =>
    fc.assert(
      fc.property(cities, ({ pois, walks }) => {
        for (const route of routesOf(pois, walks)) {
          expect([route[0], route.at(-1), route.length]).toEqual([
            walks[0][0],
            walks[0].at(-1),
            walks[0].length,
          ]);
          expect(new Set(route.filter((poi) => pois[poi])).size).toBe(route.length);
        }
      }),
      SEEDED,
    ));

  test('walks by the odds that its weights were fitted for', () =>
    fc.assert(
      fc.property(cities, ({ pois, walks }) => {
        const counts = countsWithout(pois, asTrajectories(walks), 0);
        const [here, left, cues] = [counts.start, counts.length - 3, nextStopCues(counts)];
        const odds = nextStopOdds(counts, NEXT_STOP_WEIGHTS.forward)(here, left);
        for (const next of candidates(counts))
          expect(Math.log(odds[next])).toBeCloseTo(
            dot(featuresOf(cues, here, next, left), NEXT_STOP_WEIGHTS.forward),
            9,
          );
      }),
      SEEDED,
    ));

  test('answers the same whatever lies between the held-out ends', () =>
    fc.assert(
      fc.property(cities, ({ pois, walks }) => {
        const [start, end] = [walks[0][0], walks[0].at(-1)];
        const others = new Random(3).shuffle([...pois.keys()].filter((poi) => poi !== start && poi !== end));
        const changed = walks.with(0, [start, ...others.slice(0, walks[0].length - 2), end]);
        expect(routesOf(pois, changed)).toEqual(routesOf(pois, walks));
      }),
      SEEDED,
    ));
});

describe('a route between two places', () => {
  const street = Array.from({ length: 8 }, (_, at) => ({ lat: 50, lon: at / 200 }));
  const plan = (walks, request) =>
    planBetween(
      cityOf(street, walks),
      { start: 0, end: 7, pace: 'walk', method: 'consensus', ...request },
      1,
    );
  const ids = ({ stops }) => stops.map(({ id }) => Number(id));
  const habit = Array(40).fill([0, 5, 2, 7]);

  test('follows the crowd where there is one, and the street where there is none', () => {
    expect(ids(plan(habit, { length: 4 }))).toEqual([0, 5, 2, 7]);
    expect(ids(plan([], { length: 8 }))).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  });

  test('fits its time, and grows with it', () => {
    const routes = [1.2, 2.5, 4, 9].map((hours) => ({ hours, ...plan(habit, { hours }) }));
    for (const { hours, minutes } of routes) expect(minutes).toBeLessThanOrEqual(60 * hours);
    const lengths = routes.map(({ stops }) => stops.length);
    expect(lengths).toEqual(lengths.toSorted());
    expect([lengths[0] < 4, lengths[3]]).toEqual([true, 8]);
  });

  test('may end where it starts', () => {
    const round = ids(plan(habit, { end: 0, length: 9 }));
    expect([round[0], round[8], new Set(round).size]).toEqual([0, 0, 8]);
  });

  test('says what is wrong with a request', () => {
    expect(() => plan(habit, { hours: 0.5 })).toThrow(/ends alone take/);
    expect(() => plan(habit, { length: 9 })).toThrow(/at most 8 stops/);
  });

  test('has stay times only where enough visits show them', () => {
    expect(typicalStays(cityOf(street.slice(0, 2), [...Array(5).fill([0]), [1]], 700))).toEqual([15, null]);
  });
});
