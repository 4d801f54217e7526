import { afterAll, expect, test } from 'vitest';
import { listAt, packLists, sum } from '../../src/main/methods/math/lists.ts';
import { Random } from '../../src/main/methods/math/random.ts';
import { thinCorpus } from '../../src/main/methods/evaluate/thinning.ts';
import { fitTopics } from '../../src/main/methods/topics/fit.ts';
import { foldIn } from '../../src/main/methods/topics/fold-in.ts';
import { coherences } from '../../src/main/methods/topics/quality.ts';
import { foldTopics } from '../../src/main/engine/recommend/recommenders/likeness.ts';
import { openTrial } from '../../src/main/engine/recommend/trial.ts';
import { PAPER_TOPICS } from '../../src/shared/parameters/atcf.ts';
import { defaultParams } from '../../src/shared/parameters/index.ts';
import { TOWN_PARAMS, townEngine, townPhotos } from '../support/town.ts';

const random = new Random(1);
const rows = Array.from({ length: 80 }, () => [
  ...new Set([random.below(12), random.below(6), random.below(3)]),
]);
const corpus = {
  vocabularySize: 13,
  authorCount: 21,
  author: Int32Array.from(rows, () => random.below(20)),
  tags: packLists(rows),
};
const tagsOf = (author, isKept = (_photo) => true) =>
  new Set(rows.filter((_, photo) => corpus.author[photo] === author && isKept(photo)).flat());
const authors = Array.from({ length: corpus.authorCount }, (_, author) => author);

test('once a user, a model and a fold-in of what thinning leaves have one token for each of an author’s tags', () => {
  const model = fitTopics(corpus, {
    unit: 'author',
    topics: 3,
    iterations: 5,
    seed: 1,
    alpha: 0.1,
    tagOnce: true,
  });
  const tokensOf = (counts) => authors.map((author) => sum(counts.subarray(3 * author, 3 * author + 3)));
  expect(tokensOf(model.authorTopics)).toEqual(authors.map((author) => tagsOf(author).size));
  const isKept = (photo) => photo >= 40;
  const folded = foldIn(model, thinCorpus(corpus, authors, isKept), { unit: 'author', seeds: authors });
  expect(tokensOf(folded)).toEqual(authors.map((author) => tagsOf(author, isKept).size));
});

test('a lower α gives each author fewer topics', () => {
  const used = (alpha) =>
    fitTopics(corpus, { unit: 'author', topics: 10, iterations: 50, seed: 1, alpha }).authorTopics.filter(
      Boolean,
    ).length;
  expect(used(0.01)).toBeLessThan(0.6 * used(5));
});

test('coherence is the mean NPMI over the users who have tags', () => {
  const users = authors.map((author) => tagsOf(author)).filter(({ size }) => size > 0);
  const p = (...tags) => users.filter((own) => tags.every((tag) => own.has(tag))).length / users.length;
  const npmi = (a, b) => Math.log(p(a, b) / (p(a) * p(b))) / -Math.log(p(a, b));
  expect(coherences(corpus, [[3, 4, 7], [5, 12], [5]])).toEqual([
    expect.closeTo((npmi(3, 4) + npmi(3, 7) + npmi(4, 7)) / 3, 12),
    -1,
    null,
  ]);
});

const bulk = townPhotos()
  .filter(({ city }) => city === 'Alton')
  .slice(0, 400)
  .map((photo) => ({
    ...photo,
    id: `bulk-${photo.id}`,
    user: 'bulk',
    tags: ['cats', 'helicopter', 'canada', 'vancouver'],
  }));
const withRare = (photo) =>
  Number(photo.user.slice(1)) < 5 ? { ...photo, tags: [...photo.tags, 'rare'] } : photo;
const engine = townEngine([...townPhotos().map(withRare), ...bulk]);
afterAll(() => engine.close());
const report = (changes) =>
  engine.call('topics.report', { city: 'Alton', params: { ...TOWN_PARAMS, ...changes } });

test('one person’s bulk tags make a topic under the paper’s counting, and none by default', async () => {
  const largest = async (changes) =>
    Math.max(...(await report(changes)).topics.map(({ largestUser }) => largestUser));
  expect(await largest(PAPER_TOPICS)).toBeGreaterThan(0.8);
  expect(await largest({})).toBeLessThan(0.3);
});

test('a tag’s users are counted on a fold’s training photos', async () => {
  const params = { ...defaultParams, ...TOWN_PARAMS, split: 'folds' };
  const counts = await engine.run(async (job) => {
    const { folds } = await openTrial(job, params, { measures: ['map'] });
    const usersOfRare = async (fold, tagUsers) => {
      const { tagNames, corpus: own } = await job.get(
        foldTopics('atcf', fold, { ...params, tagUsers })[0].vocabulary,
      );
      return new Set(
        own.author.filter((_, photo) => listAt(own.tags, photo).includes(tagNames.indexOf('rare'))),
      ).size;
    };
    return Array.fromAsync(folds, async (fold) => [await usersOfRare(fold, 1), await usersOfRare(fold, 5)]);
  });
  expect(counts.some(([all]) => all > 0 && all < 5)).toBe(true);
  for (const [all, kept] of counts) expect(kept).toBe(all >= 5 ? all : 0);
});

test('the filters move no POI and no other method', async () => {
  const scores = async (changes) =>
    (
      await engine.call('lab.evaluate', {
        params: { ...TOWN_PARAMS, ...changes },
        methods: ['po', 'cf', 'content'],
      })
    ).methods;
  expect(await scores({ tagUsers: 60 })).toEqual(await scores(PAPER_TOPICS));
});

test('a vocabulary that the least users of a tag would empty is refused by name', async () => {
  const message = /No tag in \w+ has enough users to learn topics from\. Lower .*tagUsers/;
  await expect(report({ tagUsers: 100 })).rejects.toThrow(message);
  const { leftOut } = await engine.call('lab.evaluate', {
    params: { ...TOWN_PARAMS, tagUsers: 100 },
    methods: ['po', 'atcf'],
  });
  expect(leftOut.atcf).toMatch(message);
});
