import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { indices, listAt, sum } from '../../src/main/methods/math/lists.ts';
import { Random } from '../../src/main/methods/math/random.ts';
import { nearestUsers, randomSimilarities } from '../../src/main/methods/recommend/neighbours.ts';
import { sortByScore } from '../../src/main/methods/recommend/order.ts';
import { countProfiles, similaritiesOf } from '../../src/main/methods/recommend/profiles.ts';

const zip = (a, b, term) => sum(a.map((value, i) => term(value, b[i])));
const dot = (a, b) => zip(a, b, (x, y) => x * y);
const textbook = {
  cosine: (a, b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b)) || 0,
  cityblock: (a, b) => -zip(a, b, (x, y) => Math.abs(x - y)),
  euclidean: (a, b) => -Math.sqrt(zip(a, b, (x, y) => (x - y) ** 2)),
  hamming: (a, b) => -zip(a, b, (x, y) => Number(x !== y)) / a.length,
};

function bruteForce(counts, metric, user, depth) {
  const shares = counts.map((row) => row.map((count) => count / (sum(row) || 1)));
  const likeness = shares.map((other) => textbook[metric](shares[user], other));
  return [...counts.keys()]
    .filter((other) => other !== user)
    .sort((a, b) => (Math.abs(likeness[a] - likeness[b]) <= 1e-12 ? a - b : likeness[b] - likeness[a]))
    .slice(0, depth);
}

function check(counts, metric, depth) {
  const search = { userCount: counts.length, asking: indices(counts.length), depth };
  const found = nearestUsers(similaritiesOf(countProfiles(counts, counts[0].length), metric), search);
  expect(counts.map((_, user) => [...listAt(found, user)])).toEqual(
    counts.map((_, user) => bruteForce(counts, metric, user, depth)),
  );
}

test.each(Object.keys(textbook))(
  '%s neighbours equal brute force, with ties and empty profiles',
  async (metric) => {
    const rows = fc.array(fc.array(fc.nat(3), { minLength: 4, maxLength: 4 }), {
      minLength: 1,
      maxLength: 30,
      size: 'max',
    });
    await fc.assert(
      fc.property(rows, fc.integer({ min: 1, max: 35 }), (counts, depth) => check(counts, metric, depth)),
      { seed: 1, numRuns: 60 },
    );
  },
);

test.each(Object.keys(textbook))('%s neighbours equal brute force among many users', (metric) => {
  const random = new Random(2);
  const counts = Array.from({ length: 220 }, () =>
    Array.from({ length: 8 }, () => random.below(2) * random.below(9)),
  );
  check(counts, metric, 20);
  check(counts, metric, 200);
});

test('long lists sort as the built-in stable sort does, whatever the spread of their scores', () => {
  const random = new Random(3);
  const spreads = [
    () => random.below(4),
    () => random.normal(),
    () => Math.exp(5 * random.normal()),
    () => 7,
  ];
  for (const draw of spreads) {
    const scores = Float64Array.from({ length: 3000 }, draw);
    const items = random.shuffle(indices(3000));
    const expected = [...items].sort((a, b) =>
      Math.abs(scores[a] - scores[b]) <= 1e-12 ? 0 : scores[b] - scores[a],
    );
    sortByScore(items, 0, 3000, scores);
    expect([...items]).toEqual(expected);
  }
});

/** Everyone in order, from the similarities to each, with none ruled out first. */
function unscreened(similarities, { userCount, asking, depth, includeSelf }) {
  const scores = new Float64Array(userCount);
  return Array.from(asking, (user) => {
    similarities(user, scores);
    return [...scores.keys()]
      .filter((other) => includeSelf || other !== user)
      .sort((a, b) => (Math.abs(scores[a] - scores[b]) <= 1e-12 ? a - b : scores[b] - scores[a]))
      .slice(0, depth);
  });
}

test('shortlists lose no neighbour and no tie, whatever the profiles and whoever asks', async () => {
  const shapes = fc.record({
    seed: fc.nat(),
    userCount: fc.integer({ min: 1, max: 900 }),
    dimensions: fc.integer({ min: 1, max: 60 }),
    draws: fc.constantFrom(2, 6, 40, 400),
    depth: fc.constantFrom(1, 7, 40, 100),
    includeSelf: fc.boolean(),
    metric: fc.constantFrom('cosine', 'cosine', 'cosine', 'chance', ...Object.keys(textbook)),
  });
  await fc.assert(
    fc.property(shapes, ({ seed, dimensions, draws, metric, ...rest }) => {
      const random = new Random(seed);
      const weights = Array.from({ length: dimensions }, (_, i) => 1 / (i + 2));
      const counts = Array.from({ length: rest.userCount + 20 }, () => {
        const row = new Int32Array(dimensions);
        for (let left = random.below(draws + 1); left > 0; left--) row[random.weighted(weights)]++;
        return row;
      });
      const similarities =
        metric === 'chance'
          ? randomSimilarities([...counts.keys()].map(String), seed)
          : similaritiesOf(countProfiles(counts, dimensions), metric, rest.userCount);
      const search = { ...rest, asking: Int32Array.from({ length: 23 }, () => random.below(counts.length)) };
      const found = nearestUsers(similarities, search);
      expect(Array.from(search.asking, (_, at) => [...listAt(found, at)])).toEqual(
        unscreened(similarities, search),
      );
    }),
    { seed: 4, numRuns: 150 },
  );
});
