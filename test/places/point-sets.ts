// Seeded inputs on which mean shift is compared with scikit-learn's.
import { Random } from '../../src/main/methods/math/random.ts';

function blobs(name, { count, centres, around, reach, spread, bandwidth }) {
  const random = new Random(1, name);
  const middles = Array.from({ length: centres }, () =>
    around.map((at) => at + reach * (2 * random.next() - 1)),
  );
  const points = Array.from({ length: count }, () =>
    random.pick(middles).map((at) => at + spread * random.normal()),
  );
  return {
    lat: Float64Array.from(points, ([lat]) => lat),
    lon: Float64Array.from(points, ([, lon]) => lon),
    bandwidth,
  };
}

const city = { around: [37.7, -119.6], bandwidth: 0.0005 };

export const pointSets = {
  'overlapping sights': blobs('sights', { ...city, count: 900, centres: 12, reach: 0.002, spread: 0.0003 }),
  'photos pinned to a few points': blobs('pins', {
    ...city,
    count: 400,
    centres: 9,
    reach: 0.001,
    spread: 0,
  }),
  'one photo a cell': blobs('cells', { ...city, count: 14, centres: 1, reach: 0, spread: 0.004 }),
  'cities of the world': blobs('world', {
    around: [0, 0],
    bandwidth: 0.5,
    count: 400,
    centres: 8,
    reach: 80,
    spread: 0.3,
  }),
};
