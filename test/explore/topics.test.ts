import { afterAll, expect, test } from 'vitest';
import { Random } from '../../src/main/methods/math/random.ts';
import { relevantTags } from '../../src/main/methods/topics/relevance.ts';
import { layOut, topicDistances } from '../../src/main/methods/topics/topic-map.ts';
import { cicerone, ciceroneJson } from '../support/engine.ts';
import { TOWN_PARAMS, townEngine } from '../support/town.ts';

/** From a table of tags × topics. */
function modelOf(counts) {
  const cells = counts.map((row) => [...row.entries()].filter(([, count]) => count > 0));
  const start = cells.reduce((starts, row) => [...starts, starts.at(-1) + row.length], [0]);
  const tagTopics = {
    start,
    topic: cells.flat().map(([topic]) => topic),
    count: cells.flat().map(([, count]) => count),
  };
  return { topics: counts[0].length, tagTopics } as never;
}

const random = new Random(1);
const counts = Array.from({ length: 30 }, () =>
  Array.from({ length: 5 }, () => random.below(2) * random.below(1000)),
);
const total = (values) => values.reduce((all, value) => all + value, 0);
const shares = counts[0].map((_, topic) =>
  counts.map((row) => row[topic] / total(counts.map((each) => each[topic]))),
);

test.each([0.3, 0.6, 1])('relevance at λ = %d is Sievert and Shirley’s', (lambda) => {
  const expected = shares.map((share) => {
    const relevance = (tag) =>
      lambda * Math.log(share[tag]) +
      (1 - lambda) * Math.log(share[tag] / (total(counts[tag]) / total(counts.flat())));
    return [...share.keys()]
      .filter((tag) => share[tag] > 0)
      .sort((a, b) => relevance(b) - relevance(a))
      .slice(0, 8);
  });
  expect(relevantTags(modelOf(counts), lambda, 8).map((tags) => tags.map(({ tag }) => tag))).toEqual(
    expected,
  );
});

test('topic distances are Hellinger’s', () => {
  const hellinger = (p, q) =>
    Math.hypot(...p.map((share, tag) => Math.sqrt(share) - Math.sqrt(q[tag]))) / Math.SQRT2;
  expect([...topicDistances(modelOf(counts))]).toEqual(
    shares.flatMap((p) => shares.map((q) => expect.closeTo(hellinger(p, q), 6))),
  );
});

test('the map recovers distances that fit in a plane, and copes with twin and empty topics', () => {
  const distancesOf = ({ x, y }) =>
    x.flatMap((_, i) => x.map((__, j) => Math.hypot(x[i] - x[j], y[i] - y[j])));
  const distances = distancesOf({ x: [0, 0.1, 0.5, 0.6, 0.3, 0.7], y: [0, 0.4, 0.1, 0.6, 0.3, 0.2] });
  expect(distancesOf(layOut(Float64Array.from(distances)))).toEqual(
    distances.map((distance) => expect.closeTo(distance, 2)),
  );
  const { x, y } = layOut(topicDistances(modelOf([[5, 5, 0]])));
  expect([...x, ...y].every(Number.isFinite)).toBe(true);
});

const engine = townEngine();
afterAll(() => engine.close());

test('a stopped tag leaves the topics, and a kept one comes back', async () => {
  const tagsUnder = async (edits) => {
    const report = await engine.call('topics.report', {
      city: 'Alton',
      top: 100,
      params: { ...TOWN_PARAMS, ...edits },
    });
    return { used: report.topics.flatMap(({ tags }) => tags.map(({ tag }) => tag)), stopped: report.stopped };
  };
  expect(await tagsUnder({})).toEqual({
    used: expect.arrayContaining(['alton']),
    stopped: [{ tag: 'canon', count: 840 }],
  });
  const edited = await tagsUnder({ stopTags: 'Alton', keepTags: 'canon' });
  expect(edited).toEqual({
    used: expect.arrayContaining(['canon']),
    stopped: [{ tag: 'alton', count: 840 }],
  });
  expect(edited.used).not.toContain('alton');
});

test('`topics` reports the sampling and numbers the topics from 1', () => {
  const words = [
    'topics',
    '--city',
    'Brill',
    '--workspace',
    engine.workspace.name,
    '--set',
    'nz=4',
    '--set',
    'iterations=30',
    '--set',
    'tagOnce=false',
  ];
  const report = ciceroneJson(...words);
  expect(report).toMatchObject({
    tokens: 70 * 12 * 3,
    iterations: 30,
    logLikelihood: report.trace.at(-1).logLikelihood,
  });
  expect(report.seconds).toBeGreaterThan(0);
  expect(report.topics.map(({ number }) => number)).toEqual([1, 2, 3, 4]);
  expect(total(report.topics.map(({ share }) => share))).toBeCloseTo(1, 9);
  expect(cicerone(...words, '--relevance', '2').stderr).toBe(
    'error: relevance must be a number from 0 to 1\n',
  );
});
