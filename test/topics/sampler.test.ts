import { crc32 } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { packLists, sum } from '../../src/main/methods/math/lists.ts';
import { Random } from '../../src/main/methods/math/random.ts';
import { Chain } from '../../src/main/methods/topics/chain.ts';
import { documentsOf } from '../../src/main/methods/topics/documents.ts';
import { fitTopics } from '../../src/main/methods/topics/fit.ts';
import { foldIn } from '../../src/main/methods/topics/fold-in.ts';
import { tagsByTopic, topicSizes, topicsOfTag } from '../../src/main/methods/topics/model.ts';

/** Photos as [author, ...tags]. */
const corpusOf = (photos, vocabularySize, authorCount = 3) => ({
  vocabularySize,
  authorCount,
  author: Int32Array.from(photos, ([author]) => author),
  tags: packLists(photos.map(([, ...tags]) => tags)),
});

/** p(tags, assignments), as the product of each token's predictive probability given those before it. */
function joint({ start, items }, assigned, topics, vocabularySize) {
  let product = 1;
  for (let document = 0, token = 0; token < items.length; token++) {
    while (token >= start[document + 1]) document++;
    let [size, ofTag, inDocument] = [0, 0, 0];
    for (let before = 0; before < token; before++) {
      if (assigned[before] !== assigned[token]) continue;
      size++;
      if (items[before] === items[token]) ofTag++;
      if (before >= start[document]) inDocument++;
    }
    product *= (inDocument + 50 / topics) / (token - start[document] + 50);
    product *= (ofTag + 0.01) / (size + 0.01 * vocabularySize);
  }
  return product;
}

/** Each way to part the tokens among topics, with the number of ways to name those topics. */
function* partitions(tokens, topics, assigned = [], used = 0, namings = 1) {
  if (assigned.length === tokens) return yield { assigned, namings };
  for (let k = 0; k < used; k++) yield* partitions(tokens, topics, [...assigned, k], used, namings);
  if (used < topics)
    yield* partitions(tokens, topics, [...assigned, used], used + 1, namings * (topics - used));
}

/** Total variation between the chain's and the exact posterior's distribution of a summary of the state. */
function distanceFromPosterior(corpus, unit, topics, summary) {
  const documents = documentsOf(corpus, unit);
  const mass = new Map();
  const add = (assigned, share) => mass.set(summary(assigned), (mass.get(summary(assigned)) ?? 0) + share);
  const states = [...partitions(documents.items.length, topics)];
  const weights = states.map(
    (state) => state.namings * joint(documents, state.assigned, topics, corpus.vocabularySize),
  );
  const evidence = sum(weights);
  states.forEach(({ assigned }, i) => add(assigned, weights[i] / evidence));

  const chain = new Chain(documents, corpus.vocabularySize, topics, 7);
  const samples = 60_000;
  for (let sample = 0; sample < samples; sample++) {
    for (let thinned = 0; thinned < 10; thinned++) chain.sweep();
    add(chain.assigned(), -1 / samples);
  }
  return sum([...mass.values()].map(Math.abs)) / 2;
}

const partitionOf = (assigned) => assigned.reduce((key, topic) => key * 10 + assigned.indexOf(topic), 0);

describe('the chain has the exact posterior', () => {
  const photos = [
    [0, 0, 1],
    [1, 0],
    [0, 0],
    [1, 1, 2],
  ];
  test.each([
    ['author', 2],
    ['author', 3],
    ['author', 50],
    ['author', 130],
    ['photo', 3],
    ['photo', 21],
  ])('by %s, with %i topics', (unit, topics) => {
    expect(distanceFromPosterior(corpusOf(photos, 40), unit, topics, partitionOf)).toBeLessThan(0.012);
  });

  test('where one tag lies in more than eight topics', () => {
    const corpus = corpusOf(
      [
        [0, 0, 0, 0, 0],
        [1, 0, 0, 0],
        [2, 0, 0, 0],
      ],
      1,
    );
    expect(distanceFromPosterior(corpus, 'author', 50, (assigned) => new Set(assigned).size)).toBeLessThan(
      0.008,
    );
  });
});

test('the log-likelihood is that of the final state', () => {
  // Each author has one tag of their own, so the counts tell the state.
  const corpus = corpusOf(
    [
      [0, 0, 0, 0, 0],
      [1, 1, 1, 1],
      [2, 2],
    ],
    5,
  );
  const model = fitTopics(corpus, { unit: 'author', topics: 4, iterations: 7, seed: 3 });
  const assigned = [...model.authorTopics].flatMap((count, at) => Array(count).fill(at % 4));
  expect(model.logLikelihood).toBeCloseTo(Math.log(joint(corpus.tags, assigned, 4, 5)) / 8, 10);
  expect(model.trace.map(({ iteration }) => iteration)).toEqual([1, 2, 5, 7]);
});

test('any corpus, even an empty one, keeps its counts and follows its seed', async () => {
  const photo = fc.tuple(fc.nat(2), fc.array(fc.nat(5), { maxLength: 30 })).map((parts) => parts.flat());
  const settings = fc.record({
    unit: fc.constantFrom('author', 'photo'),
    topics: fc.constantFrom(2, 7, 8, 9, 50, 1000),
    iterations: fc.integer({ min: 1, max: 40 }),
    seed: fc.nat(),
  });
  const property = fc.property(fc.array(photo), settings, (photos, chosen) => {
    const corpus = corpusOf(photos, 6);
    const model = fitTopics(corpus, chosen);
    const rows = [0, 1, 2].map((author) =>
      model.authorTopics.subarray(author * chosen.topics, (author + 1) * chosen.topics),
    );
    rows.forEach((row, author) => {
      expect(sum(row)).toBe(sum(photos.filter(([own]) => own === author).map(({ length }) => length - 1)));
    });
    for (let tag = 0; tag < 6; tag++) {
      expect(sum(topicsOfTag(model, tag))).toBe(corpus.tags.items.filter((item) => item === tag).length);
    }
    expect(topicSizes(model)).toEqual(rows[0].map((count, k) => count + rows[1][k] + rows[2][k]));
    expect(model.logLikelihood).toBeLessThanOrEqual(0);
    expect({ ...fitTopics(corpus, chosen), seconds: 0 }).toEqual({ ...model, seconds: 0 });
  });
  await fc.assert(property, {
    seed: 1,
    numRuns: 60,
    examples: [[[], { unit: 'author', topics: 2, iterations: 1, seed: 0 }]],
  });
});

// Stored runs repeat only while every draw is the same. The checksums are from version 0.1.0's sampler.
test.each([
  [3, 3212046773],
  [50, 2727309154],
  [1000, 271932083],
])('with %i topics, the chain makes the draws of version 0.1.0', (topics, checksum) => {
  const random = new Random(1);
  const skewed = (count) => random.below(1 + random.below(count));
  const documents = packLists(
    Array.from({ length: 400 }, () => Int32Array.from({ length: 1 + skewed(60) }, () => skewed(200)).sort()),
  );
  const chain = new Chain(documents, 200, topics, 1);
  for (let sweep = 0; sweep < 100; sweep++) chain.sweep();
  expect(crc32(chain.assigned().join())).toBe(checksum);
});

test('planted topics are found', () => {
  const photos = Array.from({ length: 900 }, (_, i) => [i % 3, 2 * (i % 3), 2 * (i % 3) + 1]);
  const model = fitTopics(corpusOf(photos, 6), { unit: 'author', topics: 3, iterations: 300, seed: 1 });
  const topTags = tagsByTopic(model).map((tags) => [tags[0].tag, tags[1].tag].sort().join(''));
  expect(topTags.sort()).toEqual(['01', '23', '45']);
});

describe('folding in', () => {
  // Tag 0 lies in topics 0 and 1, tag 1 in topic 1, and tag 2 in none.
  const tagTopics = {
    start: Int32Array.of(0, 2, 3, 3),
    topic: Uint16Array.of(0, 1, 1),
    count: Int32Array.of(3, 1, 2),
  };
  const model = { topics: 50, alpha: 1, tagTopics };

  test.each(['author', 'photo'])('by %s has the exact posterior means', (unit) => {
    const tags = [0, 1, 2];
    const chance = (tag, k) => (topicsOfTag(model, tag)[k] + 0.01) / ((k < 2 ? 3 : 0) + 0.03);
    const chances = tags.map((tag) => Array.from({ length: 50 }, (_, k) => chance(tag, k)));
    const expected = new Float64Array(50);
    for (let state = 0; state < 50 ** 3; state++) {
      const [a, b, c] = [state % 50, Math.floor(state / 50) % 50, Math.floor(state / 2500)];
      const together =
        (1 + Number(a === b)) * (unit === 'author' ? 1 + Number(c === a) + Number(c === b) : 1);
      for (const k of [a, b, c]) expected[k] += chances[0][a] * chances[1][b] * chances[2][c] * together;
    }
    const authors = 40_000;
    const seeds = Array.from({ length: authors }, (_, author) => author);
    const photos = seeds.flatMap((author) => [
      [author, 0, 1],
      [author, 2],
    ]);
    const counts = foldIn(model, corpusOf(photos, 3, authors), { unit, seeds });
    for (const k of [0, 1, 2]) {
      const found = sum(seeds.map((author) => counts[author * 50 + k])) / authors;
      expect(Math.abs(found - (3 * expected[k]) / sum(expected))).toBeLessThan(0.004);
    }
  });

  test('treats each author alone', () => {
    const own = [0, 0, 1, 2, 0, 1];
    const alone = foldIn(model, corpusOf([[0, ...own]], 3, 1), { unit: 'author', seeds: [5] });
    const among = foldIn(
      model,
      corpusOf(
        [
          [0, 1, 1],
          [1, ...own],
        ],
        3,
        2,
      ),
      { unit: 'author', seeds: [9, 5] },
    );
    expect(among.slice(50)).toEqual(alone);
  });
});
