import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { meanShift } from '../../src/main/methods/places/mean-shift.ts';
import fixture from '../fixtures/mean-shift.json' with { type: 'json' };
import { pointSets } from './point-sets.ts';

test.each(Object.keys(pointSets))('%s: the modes and labels are scikit-learn’s', (name) => {
  const { lat, lon, bandwidth } = pointSets[name];
  const modes = meanShift(lat, lon, bandwidth);
  const expected = fixture.answers[name];
  expect([...modes.lat]).toEqual(expected.lat.map((value) => expect.closeTo(value, 9)));
  expect([...modes.lon]).toEqual(expected.lon.map((value) => expect.closeTo(value, 9)));
  expect([...modes.labels]).toEqual(expected.labels);
});

test('no points have no modes, and many on one spot have one', () => {
  expect(meanShift(new Float64Array(), new Float64Array(), 0.5).lat).toHaveLength(0);
  const modes = meanShift(new Float64Array(100_000).fill(48.5), new Float64Array(100_000).fill(2.25), 0.0005);
  expect([...modes.lat, ...modes.lon, ...new Set(modes.labels)]).toEqual([48.5, 2.25, 0]);
});

test('modes lie apart, and each point takes the nearest within the bandwidth', async () => {
  const coordinate = fc.integer({ min: -3000, max: 3000 }).map((value) => value / 997);
  const property = fc.property(fc.array(fc.tuple(coordinate, coordinate), { size: 'large' }), (points) => {
    const [lat, lon] = [0, 1].map((axis) => Float64Array.from(points, (point) => point[axis]));
    const modes = meanShift(lat, lon, 0.5);
    const distances = (north, east) =>
      modes.lat.map((_, mode) => Math.hypot(modes.lat[mode] - north, modes.lon[mode] - east));
    modes.lat.forEach((north, mode) =>
      expect(distances(north, modes.lon[mode]).filter((apart) => apart <= 0.5)).toHaveLength(1),
    );
    const nearest = points
      .map((point) => distances(...point))
      .map((all) => (Math.min(...all) <= 0.5 ? all.indexOf(Math.min(...all)) : -1));
    expect([...modes.labels]).toEqual(nearest);
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});
