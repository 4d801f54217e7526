// A Gibbs chain over documents of tags: the memory and calls of the kernel in gibbs.as.ts.
import { listCount, type Lists } from '../math/lists.ts';
import { deriveSeed } from '../math/random.ts';
import gibbs from './gibbs.wasm.ts';
import { alphaFor, BETA } from './model.ts';

/** The length of the kernel's arrays. */
const MOST_TOPICS = 1024;

interface Kernel {
  memory: WebAssembly.Memory;
  allocate(bytes: number): number;
  setPriors(topics: number, alpha: number, beta: number, vocabularySize: number, seed: number): void;
  setDocuments(
    starts: number,
    count: number,
    items: number,
    frequencies: number,
    vocabularySize: number,
  ): void;
  begin(): void;
  getTopics(assigned: number): void;
  sweep(): void;
}

export class Chain {
  readonly #kernel = new WebAssembly.Instance(gibbs).exports as unknown as Kernel;
  readonly #assigned: Uint16Array;

  /** It runs fastest where a document's repeats of a tag stand together. */
  constructor(
    documents: Lists,
    vocabularySize: number,
    topics: number,
    seed: number,
    alpha = alphaFor(topics),
  ) {
    if (topics > MOST_TOPICS) throw new RangeError(`A model has at most ${MOST_TOPICS} topics.`);
    const { start, items } = documents;
    const kernel = this.#kernel;
    const frequencies = new Int32Array(vocabularySize);
    for (let i = 0; i < items.length; i++) frequencies[items[i]]++;
    kernel.setPriors(topics, alpha, BETA, vocabularySize, deriveSeed(seed, 'gibbs'));
    kernel.setDocuments(
      this.#copy(start),
      listCount(documents),
      this.#copy(items),
      this.#copy(frequencies),
      vocabularySize,
    );

    const address = kernel.allocate(2 * items.length) >>> 0;
    this.#assigned = new Uint16Array(kernel.memory.buffer, address, items.length);
    kernel.begin();
  }

  sweep(): void {
    this.#kernel.sweep();
  }

  /** Each token's topic, valid until the next sweep. */
  assigned(): Uint16Array {
    this.#kernel.getTopics(this.#assigned.byteOffset);
    return this.#assigned;
  }

  #copy(values: Int32Array): number {
    const address = this.#kernel.allocate(values.byteLength) >>> 0;
    new Int32Array(this.#kernel.memory.buffer, address).set(values);
    return address;
  }
}
