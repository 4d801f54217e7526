import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../src/main/methods/math/random.ts';
import { dot } from '../../src/main/methods/math/vectors.ts';
import { pretrainEmbeddings } from '../../src/main/methods/matching/embeddings.ts';
import { trainNetwork, trainTraditional, tuneBlock } from '../../src/main/methods/matching/experiment.ts';
import { blockVectors, blockWeights } from '../../src/main/methods/matching/fine-tune.ts';
import { foldsByAuthor, holdOut } from '../../src/main/methods/matching/folds.ts';
import { forestScores } from '../../src/main/methods/matching/forest.ts';
import { nameMask } from '../../src/main/methods/matching/masking.ts';
import { multinomialScores } from '../../src/main/methods/matching/naive-bayes.ts';
import { argmax, softmax } from '../../src/main/methods/matching/scores.ts';
import { svmScores } from '../../src/main/methods/matching/svm.ts';
import { termWeights, tfIdf } from '../../src/main/methods/text/tf-idf.ts';
import { defaultParams } from '../../src/shared/parameters/index.ts';
import peers from '../fixtures/matching.json' with { type: 'json' };
import { block, traditional } from './cases.ts';

const flat = (rows) => rows.flatMap((row) => [...row]);
const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));

test('the SVM and naive Bayes give scikit-learn’s scores', () => {
  const rows = tfIdf(traditional.texts, termWeights(traditional.texts.slice(0, 60)));
  const svm = svmScores({ ...traditional, rows, costs: traditional.weights }, new Random(1), 1e-6);
  expect(flat(svm)).toEqual(near(peers.traditional.svm, 3));
  expect(flat(multinomialScores(rows, traditional, 0.3).map(softmax))).toEqual(
    near(peers.traditional.bayes, 4),
  );
});

test('the forest learns a chequerboard, which no single feature predicts', () => {
  const random = new Random(1);
  const columns = [0, 1, 2].map(() => ({
    levels: 8,
    values: new Uint8Array(700).map(() => random.below(8)),
  }));
  const labels = [...columns[0].values].map((x, row) => Number(x < 4 !== columns[1].values[row] < 4));
  const problem = {
    rows: 700,
    labels: labels.slice(0, 600),
    weights: new Float32Array(600).fill(1),
    classes: 2,
  };
  const votes = forestScores(
    { ...problem, candidates: () => random.shuffle(columns.slice()).slice(1) },
    30,
    random,
  );
  expect(votes.filter((each, row) => argmax(each) === labels[600 + row]).length).toBeGreaterThan(94);
});

test('no author stands in two folds, and validation takes no class’s last photos', async () => {
  const photos = fc.array(fc.record({ label: fc.nat(5), author: fc.nat(25) }), {
    minLength: 1,
    maxLength: 120,
    size: 'max',
  });
  const property = fc.property(photos, (all) => {
    const folds = foldsByAuthor(all, 5, new Random(1));
    const authors = new Set(all.map(({ author }) => author)).size;
    expect(new Set(all.map(({ author }, at) => `${author} ${folds[at]}`)).size).toBe(authors);
    expect(new Set(folds).size).toBe(Math.min(authors, 5));
    const { fitting, validation } = holdOut(all, new Random(1));
    expect(fitting.length + validation.length).toBe(all.length);
    expect(new Set(fitting.map(({ label }) => label))).toEqual(new Set(all.map(({ label }) => label)));
  });
  await fc.assert(property, { seed: 1 });
});

test('photos of unknown authors are stratified, and validation keeps authors whole', () => {
  const photos = Array.from({ length: 120 }, (_, at) => ({ label: at < 100 ? 0 : 1, author: at }));
  const folds = foldsByAuthor(photos, 5, new Random(1));
  expect(folds.slice(100).sort().join('')).toBe('00001111222233334444');
  const { fitting, validation } = holdOut(
    photos.map(({ label }, at) => ({ label, author: at % 30 })),
    new Random(1),
  );
  expect(validation.length).toBeGreaterThan(0);
  expect(validation.filter(({ author }) => fitting.some((photo) => photo.author === author))).toEqual([]);
});

test('masking hides names however they are run together, and nothing else', () => {
  const mask = nameMask(['Big_Ben', 'Casa Batlló', '太和殿', '天坛']);
  expect(mask('今天坛').join('')).toBe('今');
  expect(mask('BIG bigben benbig bigbenatnight batllo bench bigger 我们在太和殿')).toEqual([
    'bench',
    'bigger',
    '我们',
    '在',
  ]);
});

test('words that share texts start with like embeddings, whatever their classes', () => {
  const random = new Random(1);
  const topics = [
    ['lake', 'boat', 'oar'],
    ['hall', 'roof', 'tile'],
  ];
  const photos = Array.from({ length: 40 }, (_, author) => ({
    author,
    label: 0,
    text: [...topics[author % 2], `own${author}`],
  }));
  const { vocabulary, values } = pretrainEmbeddings(photos, 1, 8, random);
  const row = (word) => values.subarray(8 * vocabulary.indexOf(word), 8 * vocabulary.indexOf(word) + 8);
  const gap = (a, b) => dot(row(a), row(a)) + dot(row(b), row(b)) - 2 * dot(row(a), row(b));
  expect(gap('lake', 'boat')).toBeLessThan(gap('lake', 'roof') / 100);
});

/** Four classes: the picture tells only the low bit of the class, and the text only the high bit. */
function halves(relabel = (photo) => photo.label) {
  const random = new Random(1);
  const photos = Array.from({ length: 200 }, (_, at) => ({
    label: at % 4,
    author: at >> 1,
    fold: Math.floor(at / 4) % 5,
    text: `${at % 4 < 2 ? 'lake' : 'hill'} w${random.below(30)}`,
    vector: Float32Array.from({ length: 6 }, () => (at % 2) + 0.3 * random.normal()),
  }));
  return {
    photos: photos.map((photo) => ({ ...photo, label: relabel(photo) })),
    classes: 4,
    fold: 0,
    seed: 1,
    masked: [],
  };
}
const schedule = { ...defaultParams, classes: 4, featureSize: 16, lstmSize: 16, embeddingSize: 16 };
const watcher = { checkpoint() {}, onCurve() {} };
const accuracy = (answers) => answers.filter((answer, at) => answer === at % 4).length / answers.length;

test('fusion finds what neither branch can, and stops early', () => {
  const visual = trainNetwork(halves(), 'visual', schedule, watcher);
  const text = trainNetwork(halves(), 'text', schedule, watcher);
  const joint = trainNetwork(halves(), { joinTo: visual }, schedule, watcher);
  for (const { chances } of [visual, text]) expect(accuracy(chances.map(argmax))).toBeLessThan(0.7);
  expect(accuracy(joint.chances.map(argmax))).toBeGreaterThan(0.95);
  expect(accuracy(trainTraditional(halves(), watcher.checkpoint).svm)).toBeGreaterThan(0.95);
  expect(text.curve.length).toBe(text.curve.findLastIndex(({ isBest }) => isBest) + 1 + schedule.patience);
  expect(text.curve.length).toBeLessThan(schedule.epochs);
});

test('photos with no text at all are matched by their pictures', () => {
  const { photos, ...rest } = halves(({ label }) => label % 2);
  const fold = { ...rest, photos: photos.map((photo) => ({ ...photo, text: '' })) };
  const { chances } = trainNetwork(
    fold,
    { joinTo: trainNetwork(fold, 'visual', schedule, watcher) },
    schedule,
    watcher,
  );
  for (const answers of [chances.map(argmax), ...Object.values(trainTraditional(fold, watcher.checkpoint))])
    expect(answers.filter((answer, at) => answer === at % 2).length).toBeGreaterThan(37);
});

test('nothing that is learnt depends on the test fold’s labels', () => {
  const folds = [halves(), halves(({ fold, label }) => (fold === 0 ? 0 : label))];
  const brief = { ...schedule, epochs: 2 };
  const [one, other] = folds.map((fold) => [
    trainNetwork(fold, { joinTo: trainNetwork(fold, 'visual', brief, watcher) }, brief, watcher).chances,
    trainTraditional(fold, watcher.checkpoint),
  ]);
  expect(one).toEqual(other);
});

test('fine-tuning moves the block’s features toward the classes', () => {
  const random = new Random(1);
  const weights = blockWeights(block.block);
  const maps = Array.from({ length: 24 }, (_, at) =>
    new Float32Array(49 * 16).map((_, i) => random.normal() + 0.2 * (i % 2 === at % 2)),
  );
  const before = blockVectors(weights, maps, watcher.checkpoint);
  const photos = before.map((vector, at) => ({ vector, label: at % 2, author: at, fold: 1, text: '' }));
  const { vectors } = tuneBlock(
    { photos, classes: 2, fold: 0, seed: 1 },
    { block: weights, maps, epochs: 20 },
    watcher.checkpoint,
  );
  const distance = (rows) =>
    Math.hypot(...rows[0].map((_, i) => rows.reduce((gap, row, at) => gap + (at % 2 ? row[i] : -row[i]), 0)));
  expect(distance(vectors)).toBeGreaterThan(distance(before));
});
