// The paper's TML baselines: TF-IDF beside a visual descriptor, into an SVM, naive Bayes or a random forest.
// Each tries its settings on the validation authors, and then learns from all the training photos with the best.
import type { TraditionalMethod } from '../../../shared/api/matching.ts';
import type { Checkpoint } from '../checkpoint.ts';
import { descendingOrder, lengthOf, listAt } from '../math/lists.ts';
import type { Random } from '../math/random.ts';
import { termWeights, tfIdf, type SparseRows } from '../text/tf-idf.ts';
import { authorWeights, type Described, type Holdout, type Photo } from './folds.ts';
import { forestScores, type Column } from './forest.ts';
import { gaussianScores, multinomialScores, type Evidence } from './naive-bayes.ts';
import { accuracyOf, argmax } from './scores.ts';
import { svmScores } from './svm.ts';

/** The labelled photos, then those to be classified. */
interface Problem extends Evidence {
  texts: SparseRows;
  vectors: Float32Array[];
  random: Random;
  checkpoint(): void;
}

type Learner = (problem: Problem) => Float32Array[];

const TREES = 100;
const LEVELS = 16;

/** Each text's row, then its vector at about the given length, then a 1. */
function joined({ texts, vectors }: Problem, length: number): SparseRows {
  const width = length > 0 ? vectors[0].length : 0;
  const start = texts.start.map((first, row) => first + row * (width + 1));
  const [items, values] = [new Int32Array(start.at(-1)!), new Float32Array(start.at(-1)!)];
  vectors.forEach((vector, row) => {
    items.set(listAt(texts, row), start[row]);
    values.set(texts.values.subarray(texts.start[row], texts.start[row + 1]), start[row]);
    for (let i = 0, at = start[row] + lengthOf(texts, row); i <= width; i++, at++) {
      items[at] = texts.columns + i;
      values[at] = i < width ? (vector[i] * length) / Math.sqrt(width) : 1;
    }
  });
  return { start, items, values, columns: texts.columns + width + 1 };
}

const svm =
  (cost: number, visualLength: number): Learner =>
  (problem) => {
    const costs = problem.weights.map((weight) => weight * cost);
    return svmScores({ ...problem, rows: joined(problem, visualLength), costs }, problem.random);
  };

const bayes =
  (smoothing: number, visualWeight: number): Learner =>
  (problem) => {
    const visual = visualWeight > 0 ? gaussianScores(problem.vectors, problem) : undefined;
    return multinomialScores(problem.texts, problem, smoothing).map((scores, row) =>
      visual ? scores.map((score, label) => score + visualWeight * visual[row][label]) : scores,
    );
  };

/** Nearly all words are absent from a node's photos, so a node draws its candidate words from those photos. */
const forest =
  (visualShare: number): Learner =>
  (problem) => {
    const { texts, vectors, random } = problem;
    const rows = vectors.length;
    const visual = Array.from(vectors[0], (): Column => ({ values: new Uint8Array(rows), levels: LEVELS }));
    vectors.forEach((vector, row) => {
      for (let i = 0; i < vector.length; i++)
        visual[i].values[row] = Math.max(0, Math.min(4 * vector[i] + LEVELS / 2, LEVELS - 1));
    });
    const words = commonestWords(texts, rows);
    const tries = Math.sqrt(texts.columns + visual.length) / 2;
    function candidates(held: Int32Array): Column[] {
      const drawn = new Set<Column | undefined>();
      for (let i = 0; i < tries; i++) {
        const row = random.pick(held);
        const isVisual = lengthOf(texts, row) === 0 || random.next() < visualShare;
        drawn.add(
          isVisual
            ? random.pick(visual)
            : words.get(texts.items[texts.start[row] + random.below(lengthOf(texts, row))]),
        );
      }
      return [...drawn].filter((column) => column !== undefined);
    }
    return forestScores({ ...problem, rows, candidates }, TREES, random, problem.checkpoint);
  };

const MOST_WORD_BYTES = 2 ** 26;

/** Whether each row has each word, for as many of the commonest words as memory allows. */
function commonestWords(texts: SparseRows, rows: number): Map<number, Column> {
  const counts = new Int32Array(texts.columns);
  for (const word of texts.items) counts[word]++;
  const kept = [...descendingOrder(counts).subarray(0, MOST_WORD_BYTES / rows)];
  const columns = new Map(kept.map((word) => [word, { values: new Uint8Array(rows), levels: 2 }]));
  for (let row = 0; row < rows; row++)
    for (const word of listAt(texts, row)) columns.get(word)?.values.fill(1, row, row + 1);
  return columns;
}

/** Where settings tie, the first wins. */
const LEARNERS: Record<TraditionalMethod, Learner[]> = {
  svm: [svm(1, 0), svm(1, 0.15), svm(0.3, 0.3), svm(0.3, 0.6), svm(0.3, 1.2)],
  bayes: [0.03, 0.3].flatMap((smoothing) => [0, 0.01, 0.05].map((weight) => bayes(smoothing, weight))),
  forest: [forest(0.02), forest(0.3)],
};

/** Each method's class for each test photo. */
export function traditionalAnswers(
  { fitting, validation }: Holdout,
  test: Described[],
  classes: number,
  random: Random,
  checkpoint: Checkpoint,
): Record<TraditionalMethod, number[]> {
  let done = 0;
  const fits = Object.values(LEARNERS).flat().length + 3;
  function problemOf(known: Photo[], asked: Described[]): Problem {
    const all = [...known, ...asked];
    return {
      texts: tfIdf(
        all.map(({ text }) => text),
        termWeights(known.map(({ text }) => text)),
      ),
      vectors: all.map(({ vector }) => vector),
      labels: known.map(({ label }) => label),
      weights: authorWeights(known),
      classes,
      random,
      checkpoint: () => checkpoint(done / fits),
    };
  }
  const [trial, final] = [problemOf(fitting, validation), problemOf([...fitting, ...validation], test)];
  const run = (learner: Learner, problem: Problem): Float32Array[] => {
    checkpoint(done++ / fits);
    return learner(problem);
  };
  const answers = (learners: Learner[]): number[] => {
    const best = argmax(learners.map((learner) => accuracyOf(run(learner, trial), validation)));
    return run(learners[best], final).map(argmax);
  };
  return { svm: answers(LEARNERS.svm), bayes: answers(LEARNERS.bayes), forest: answers(LEARNERS.forest) };
}
