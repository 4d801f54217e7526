// Word embeddings pre-trained on the training photos, from two kinds of co-occurrence. With other words: latent
// semantic analysis, by subspace iteration. With classes: the mean of a random direction for each class that the
// word describes, shrunk toward zero where few authors used it.
import { listCount } from '../math/lists.ts';
import type { Random } from '../math/random.ts';
import { dot } from '../math/vectors.ts';
import { documentFrequencies, termWeights, tfIdf, type SparseRows } from '../text/tf-idf.ts';
import { albumsOf, type Photo } from './folds.ts';

const ROUNDS = 2;
const TOPIC_LENGTH = 0.5;
const CLASS_LENGTH = 6;
/** A word that this many authors used for one class gets half of that class's direction. */
const PRIOR_AUTHORS = 3;
/** Row 0 of the embeddings stands for a text with no known word. */
const NO_WORDS = '';

export interface Embeddings {
  vocabulary: string[];
  /** For each word, how many albums (one author's photos of one class) use it. */
  spread: number[];
  /** One row a word. */
  values: Float32Array;
}

/** Xᵀ X v, for a vector over the words. */
function throughTexts(texts: SparseRows, vector: Float32Array): Float32Array {
  const { start, items, values } = texts;
  const result = new Float32Array(vector.length);
  for (let text = 0; text < listCount(texts); text++) {
    let score = 0;
    for (let at = start[text]; at < start[text + 1]; at++) score += values[at] * vector[items[at]];
    for (let at = start[text]; at < start[text + 1]; at++) result[items[at]] += values[at] * score;
  }
  return result;
}

function addScaled(sum: Float32Array, vector: Float32Array, factor: number): void {
  for (let i = 0; i < sum.length; i++) sum[i] += factor * vector[i];
}

function resize(vector: Float32Array, length: number): Float32Array {
  addScaled(vector, vector, length / (Math.sqrt(dot(vector, vector)) || 1) - 1);
  return vector;
}

/** Orthonormal vectors over the words, which span about the leading subspace of the texts. */
function leadingAxes(texts: SparseRows, count: number, random: Random): Float32Array[] {
  const axes: Float32Array[] = Array.from({ length: count }, () =>
    new Float32Array(texts.columns).map(() => random.next() - 0.5),
  );
  for (let round = 0; round < ROUNDS; round++) {
    for (let at = 0; at < count; at++) {
      const axis = throughTexts(texts, axes[at]);
      for (const earlier of axes.slice(0, at)) addScaled(axis, earlier, -dot(axis, earlier));
      axes[at] = resize(axis, 1);
    }
  }
  return axes;
}

export function pretrainEmbeddings(
  photos: Photo[],
  classes: number,
  size: number,
  random: Random,
): Embeddings {
  const albums = albumsOf(photos);
  const texts = [[NO_WORDS], ...albums.map((album) => [...new Set(album.flatMap(({ text }) => text))])];
  const terms = termWeights(texts);
  const vocabulary = [...terms.columnOf.keys()];
  const values = new Float32Array(vocabulary.length * size);
  const rows = vocabulary.map((_, word) => values.subarray(word * size, (word + 1) * size));

  const directions = Array.from({ length: classes }, () =>
    resize(
      new Float32Array(size).map(() => random.normal()),
      CLASS_LENGTH,
    ),
  );
  const uses = new Float32Array(vocabulary.length).fill(PRIOR_AUTHORS);
  for (const album of albums) {
    for (const [word, count] of documentFrequencies(album.map(({ text }) => text))) {
      const row = terms.columnOf.get(word)!;
      addScaled(rows[row], directions[album[0].label], count / album.length);
      uses[row] += count / album.length;
    }
  }

  const axes = leadingAxes(tfIdf(texts, terms), size, random);
  const topics = new Float32Array(size);
  rows.forEach((row, word) => {
    for (let axis = 0; axis < size; axis++) topics[axis] = axes[axis][word];
    addScaled(row, row, 1 / uses[word] - 1);
    addScaled(row, resize(topics, TOPIC_LENGTH), 1);
  });
  return { vocabulary, spread: [...documentFrequencies(texts).values()], values };
}
