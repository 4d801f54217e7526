// The author-topic model and LDA, by collapsed Gibbs sampling.
import type { Checkpoint } from '../checkpoint.ts';
import { Random } from '../math/random.ts';
import { alphaFor, BETA, type TopicModel } from './model.ts';
import type { TagCorpus, TopicUnit } from './tag-corpus.ts';

export interface TopicSettings {
  unit: TopicUnit;
  topics: number;
  iterations: number;
  seed: number;
}

export function fitTopics(
  corpus: TagCorpus,
  { unit, topics, iterations, seed }: TopicSettings,
  checkpoint?: Checkpoint,
): TopicModel {
  const { start, items } = corpus.tags;
  const random = new Random(seed);
  const alpha = alphaFor(topics);
  const mass = corpus.vocabularySize * BETA;
  const documents = unit === 'author' ? corpus.authorCount : corpus.author.length;
  const byDocument = new Int32Array(documents * topics);
  const byTag = new Int32Array(corpus.vocabularySize * topics);
  const sizes = new Int32Array(topics);
  const assigned = new Int32Array(items.length);
  const weights = new Float64Array(topics);
  const authorTopics = new Int32Array(corpus.authorCount * topics);
  const began = performance.now();
  for (let sweep = 0; sweep <= iterations; sweep++) {
    checkpoint?.(sweep / (iterations + 1));
    for (let photo = 0; photo < corpus.author.length; photo++) {
      const row = (unit === 'author' ? corpus.author[photo] : photo) * topics;
      for (let i = start[photo]; i < start[photo + 1]; i++) {
        const tag = items[i] * topics;
        let topic = assigned[i];
        if (sweep > 0) {
          byDocument[row + topic]--;
          byTag[tag + topic]--;
          sizes[topic]--;
        }
        for (let k = 0; k < topics; k++)
          weights[k] = ((byDocument[row + k] + alpha) * (byTag[tag + k] + BETA)) / (sizes[k] + mass);
        topic = assigned[i] = random.weighted(weights);
        byDocument[row + topic]++;
        byTag[tag + topic]++;
        sizes[topic]++;
        if (sweep === iterations) authorTopics[corpus.author[photo] * topics + topic]++;
      }
    }
  }
  const seconds = (performance.now() - began) / 1000;
  const rising = (base: number, count: number): number => {
    let total = 0;
    for (let i = 0; i < count; i++) total += Math.log(base + i);
    return total;
  };
  let total = 0;
  for (let row = 0; row < byDocument.length; row += topics) {
    let length = 0;
    for (let k = 0; k < topics; k++) {
      length += byDocument[row + k];
      total += rising(alpha, byDocument[row + k]);
    }
    total -= rising(alpha * topics, length);
  }
  for (const size of sizes) total -= rising(mass, size);
  const tagStart = new Int32Array(corpus.vocabularySize + 1);
  const topic: number[] = [];
  const count: number[] = [];
  byTag.forEach((tokens, at) => {
    if (tokens > 0) {
      topic.push(at % topics);
      count.push(tokens);
      total += rising(BETA, tokens);
    }
    tagStart[Math.floor(at / topics) + 1] = topic.length;
  });
  const logLikelihood = total / Math.max(1, items.length);
  return {
    topics,
    authorTopics,
    tagTopics: { start: tagStart, topic: Uint16Array.from(topic), count: Int32Array.from(count) },
    tokens: items.length,
    iterations,
    seconds,
    logLikelihood,
    trace: [{ iteration: iterations, logLikelihood }],
  };
}
