// Runs a network over a set of photos, an epoch at a time, on texts that are garbled anew at each draw.
import { padded } from '../math/heap.ts';
import { sum } from '../math/lists.ts';
import type { Random } from '../math/random.ts';
import { pretrainEmbeddings } from './embeddings.ts';
import { authorWeights, drawByWeight, type Described, type Photo } from './folds.ts';
import type { Weights } from './layers.ts';
import { Network, startingText, type Architecture, type Example } from './network.ts';

export interface TrainingSettings extends Architecture {
  embeddingSize: number;
  learningRate: number;
  batchSize: number;
}

/** Where a network's branches start: the visual one from these weights, the text one from pre-trained embeddings. */
export interface Start {
  visual?: Weights;
  text?: boolean;
}

const MOST_WORDS_READ = 200;
export const MOST_WORDS_DRAWN = 40;
const FEWEST_DRAWS = 512;
/** The embeddings start well and rest on few authors each, so they move more slowly than the rest. */
const EMBEDDING_PACE = 0.2;

/** Words outside the vocabulary are passed over. */
export function examplesOf(photos: Described[], vocabulary: string[]): Example[] {
  const rowOf = new Map(vocabulary.map((word, row) => [word, row]));
  return photos.map(({ text, vector }) => {
    const known = text.map((word) => rowOf.get(word)).filter((row) => row !== undefined);
    return { vector, words: known.length > 0 ? known.slice(0, MOST_WORDS_READ) : [0] };
  });
}

export class Trainer {
  readonly network: Network;
  readonly vocabulary: string[];
  readonly #spread: number[];
  readonly #photosWith: number[][];
  readonly #photos: Photo[];
  readonly #examples: Example[];
  readonly #weights: Float32Array;
  readonly #settings: TrainingSettings;
  readonly #random: Random;

  constructor(photos: Photo[], start: Start, settings: TrainingSettings, random: Random) {
    const columns = padded(settings.embeddingSize);
    const embeddings = start.text ? pretrainEmbeddings(photos, settings.classes, columns, random) : undefined;
    const text = embeddings && startingText({ columns, values: embeddings.values }, settings, random);
    this.network = new Network({ ...start.visual, ...text }, settings);
    this.vocabulary = embeddings?.vocabulary ?? [];
    this.#spread = embeddings?.spread ?? [];
    this.#photos = photos;
    this.#examples = examplesOf(photos, this.vocabulary);
    this.#photosWith = this.vocabulary.map(() => []);
    for (const [photo, { words }] of this.#examples.entries())
      for (const word of words) this.#photosWith[word]?.push(photo);
    this.#weights = authorWeights(photos);
    this.#settings = settings;
    this.#random = random;
  }

  /** Returns the mean loss. `paceAt` scales the learning rate, given the share of the epoch that is done. */
  epoch(paceAt: (done: number) => number): number {
    const { batchSize, learningRate } = this.#settings;
    const count = Math.max(FEWEST_DRAWS, Math.min(this.#photos.length, 2 * sum(this.#weights)));
    const drawn = drawByWeight(this.#weights, count, this.#random);
    // Adam moves every weight alike, so a unit with more inputs would move further.
    const visualPace = Math.min(1, 10 / Math.sqrt(this.#examples[0].vector.length));
    const paceOf = (tensor: string): number =>
      tensor.startsWith('visual') ? visualPace : tensor === 'text.embeddings' ? EMBEDDING_PACE : 1;
    let loss = 0;
    for (let first = 0; first < drawn.length; first += batchSize) {
      const batch = drawn.slice(first, first + batchSize);
      const examples = batch.map((at) => this.#garbled(at));
      const labels = batch.map((at) => this.#photos[at].label);
      loss += batch.length * this.network.learn(examples, labels, this.#random);
      const rate = learningRate * paceAt(first / drawn.length);
      this.network.step((tensor) => rate * paceOf(tensor));
    }
    return loss / drawn.length;
  }

  /**
   * A word that one author used predicts that author's photos perfectly, and a stranger's poorly. So the rarer
   * a word, the more often it is dropped from its own text and slipped into another.
   */
  #garbled(photo: number): Example {
    const { vector, words } = this.#examples[photo];
    if (this.vocabulary.length === 0) return { vector, words };
    const random = this.#random;
    const keep = Math.min(0.8, MOST_WORDS_DRAWN / words.length);
    const kept = words.filter((word) => random.next() < keep * (1 - 0.5 / this.#spread[word]));
    if (kept.length === 0) kept.push(random.pick(words));
    for (const word of this.#examples[this.#lender(photo)].words) {
      if (word > 0 && kept.length < 1.2 * MOST_WORDS_DRAWN && random.next() < 0.05 + 0.7 / this.#spread[word])
        kept.splice(random.below(kept.length + 1), 0, word);
    }
    // Tags come in any order.
    return { vector, words: random.next() < 0.5 ? random.shuffle(kept) : kept };
  }

  /** Whose words to slip in: often a photo of another class that shares a word, since those are the ones confused. */
  #lender(photo: number): number {
    const random = this.#random;
    for (let tries = random.next() < 0.4 ? 5 : 0; tries > 0; tries--) {
      const alike = random.pick(this.#photosWith[random.pick(this.#examples[photo].words)]);
      if (this.#photos[alike].label !== this.#photos[photo].label) return alike;
    }
    return random.below(this.#photos.length);
  }
}
