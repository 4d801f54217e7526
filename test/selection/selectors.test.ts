import * as fc from 'fast-check';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { describe, expect, test } from 'vitest';
import { Random } from '../../src/main/methods/math/random.ts';
import { crossValidatedGalleries } from '../../src/main/methods/selection/coverage-training.ts';
import { crowdRank, scenicGraph } from '../../src/main/methods/selection/crowdrank.ts';
import { cuesOf } from '../../src/main/methods/selection/cues.ts';
import { scoreGallery } from '../../src/main/methods/selection/gallery-scores.ts';
import { selectors } from '../../src/main/methods/selection/selectors.ts';
import { textCosines } from '../../src/main/methods/selection/similarity.ts';
import { sparseDot, tfIdf } from '../../src/main/methods/text/tf-idf.ts';
import { defaultParams } from '../../src/shared/parameters/index.ts';

const SEEDED = { seed: 11, numRuns: 60 };

describe('CrowdRank', () => {
  test.each(['receiver', 'giver'])(
    'dividing by the %s’s edges is the principal eigenvector of a dense solve',
    (divideBy) =>
      fc.assert(
        fc.property(fc.nat(), fc.integer({ min: 2, max: 30 }), (seed, count) => {
          const random = new Random(seed);
          const weights = Matrix.rand(count, count, { random: () => random.next() });
          const levels = Array.from({ length: count }, () => 1 + random.below(20));
          // Eq. 5 and 6, written out as one matrix.
          const weightOf = (i, j) => weights.get(Math.max(i, j), Math.min(i, j));
          const all = levels
            .flatMap((_, i) => levels.slice(0, i).map((__, j) => weightOf(i, j)))
            .sort((a, b) => b - a);
          const graph = levels.map((_, i) =>
            levels.map((__, j) =>
              i !== j && all.indexOf(weightOf(i, j)) < all.length / 2 ? weightOf(i, j) : 0,
            ),
          );
          const links = graph.map((row) => row.filter(Boolean).length);
          const dense = graph.map((row, i) =>
            row.map((weight, j) => weight && (weight * levels[i]) / links[divideBy === 'receiver' ? i : j]),
          );
          const { realEigenvalues: values, eigenvectorMatrix: vectors } = new EigenvalueDecomposition(
            new Matrix(dense),
          );
          const principal = vectors.getColumn(values.indexOf(Math.max(...values)));
          const total = principal.reduce((sum, value) => sum + value);

          const ranks = crowdRank(scenicGraph(count, weightOf, 0.5), levels, divideBy);
          principal.forEach((value, photo) => expect(ranks[photo]).toBeCloseTo(value / total, 6));
        }),
        SEEDED,
      ),
  );

  test('settles on a pair, an isolated photo and no edges at all', () => {
    const ranks = crowdRank([{ one: 0, other: 1, weight: 0.5 }], [4, 1, 9], 'receiver');
    [2 / 3, 1 / 3, 0].forEach((expected, photo) => expect(ranks[photo]).toBeCloseTo(expected, 9));
    expect([...crowdRank([], [4, 1], 'receiver')]).toEqual([0.5, 0.5]);
  });
});

test('text cosines are those of the TF-IDF rows', () =>
  fc.assert(
    fc.property(fc.array(fc.array(fc.constantFrom(...'abcdef')), { maxLength: 8 }), (texts) => {
      const rows = tfIdf(texts);
      textCosines(texts).forEach((cosine, at) =>
        expect(cosine).toBeCloseTo(sparseDot(rows, Math.floor(at / texts.length), at % texts.length), 5),
      );
    }),
    SEEDED,
  ));

test('a gallery is scored on its relevant photos and the views among them', () => {
  const truth = [1, 1, 2, 3, null].map((cluster) => ({ relevant: cluster !== null, cluster }));
  expect(scoreGallery([0, 1, 2, 4], truth, 4)).toEqual({
    precision: 0.75,
    clusterRecall: 2 / 3,
    f1: expect.closeTo(12 / 17),
  });
  expect(scoreGallery([4], truth, 1).f1).toBe(0);
});

const WIDTH = 24;

/** Photo i shows view `i % views`. */
function albumOf(count, views, seed, facts = () => ({})) {
  const random = new Random(seed);
  const values = new Float32Array(count * WIDTH).map(
    (_, at) => 0.05 * random.next() + Number((at % WIDTH) % views === Math.floor(at / WIDTH) % views),
  );
  const rows = { width: WIDTH, values };
  const unknown = { text: '', author: null, level: null, rank: null, lat: null, lon: null, time: null };
  const photos = Array.from({ length: count }, (_, at) => ({ ...unknown, ...facts(at) }));
  return {
    name: 'Old Mill',
    photos,
    descriptors: rows,
    visualWords: rows,
    deep: { visual: rows, text: rows },
  };
}

describe.each(Object.keys(selectors))('%s', (method) => {
  const select = (album, r) => selectors[method](album, { ...defaultParams, r });

  test('gives r different photos, or all there are, the same each time', () =>
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 25 }),
        fc.integer({ min: 1, max: 12 }),
        fc.boolean(),
        (count, r, known) => {
          const album = albumOf(
            count,
            3,
            r,
            (at) =>
              known && {
                text: `mill ${at % 2}`,
                author: `${at % 3}`,
                level: at % 2,
                rank: at + 1,
                lat: 50,
                lon: at,
                time: at,
              },
          );
          const gallery = select(album, r);
          expect(new Set(gallery.filter((photo) => album.photos[photo])).size).toBe(Math.min(r, count));
          expect(select(album, r)).toEqual(gallery);
        },
      ),
      { ...SEEDED, numRuns: 25 },
    ));

  test('shows each of four plain views once', () => {
    expect(new Set(select(albumOf(40, 4, 1), 4).map((photo) => photo % 4)).size).toBe(4);
  });
});

test('an author’s level sways CrowdRank and not PhotoRank', () => {
  const settings = { ...defaultParams, r: 1, edgeShare: 1 };
  const [plain] = selectors.photorank(albumOf(12, 1, 5), settings);
  const expert = (plain + 1) % 12;
  const album = albumOf(12, 1, 5, (at) => ({ level: at === expert ? 9 : 1 }));
  expect([selectors.crowdrank(album, settings), selectors.photorank(album, settings)]).toEqual([
    [expert],
    [plain],
  ]);
});

test('in cross-validation, an attraction’s own labels do not reach its gallery', () => {
  const examples = Array.from({ length: 10 }, (_, seed) => ({
    cues: cuesOf(albumOf(30, 5, seed, (at) => ({ rank: at + 1 }))),
    truth: Array.from({ length: 30 }, (__, at) => ({ relevant: at < 15, cluster: at < 15 ? at % 5 : null })),
  }));
  const flip = (example) => ({ ...example, truth: example.truth.toReversed() });
  const firstGallery = (all) => crossValidatedGalleries(all, 5, new Random(1), () => {})[0];
  expect(firstGallery(examples.with(0, flip(examples[0])))).toEqual(firstGallery(examples));
  expect(firstGallery(examples.map(flip).with(0, examples[0]))).not.toEqual(firstGallery(examples));
});

test('coverage is cross-validated even if no album has two relevant photos', () => {
  const cues = {
    relevance: [
      [1, 0],
      [1, 1],
    ],
    sameView: () => [1, 0, 0, 0, 0, 0],
    copy: () => 0,
  };
  const truth = [
    { relevant: false, cluster: null },
    { relevant: true, cluster: 1 },
  ];
  const galleries = crossValidatedGalleries(Array(10).fill({ cues, truth }), 1, new Random(1), () => {});
  expect(galleries).toEqual(Array(10).fill([1]));
});
