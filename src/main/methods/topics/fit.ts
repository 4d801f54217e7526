// The author-topic model (ATCF, section IV) and the LDA baseline, by collapsed Gibbs sampling.
// With one author a photo, the first is LDA over each author's pooled tags, so one sampler serves both.
import type { Checkpoint } from '../checkpoint.ts';
import { groupByLabel, listCount, type Lists } from '../math/lists.ts';
import { Chain } from './chain.ts';
import { documentsOf, type Documents } from './documents.ts';
import { likelihoodOf } from './likelihood.ts';
import { alphaFor, type TagTopics, type TopicModel } from './model.ts';
import type { TagCorpus, TopicUnit } from './tag-corpus.ts';

export interface TopicSettings {
  unit: TopicUnit;
  topics: number;
  iterations: number;
  seed: number;
  /** Left out, these two are the paper's. */
  alpha?: number;
  tagOnce?: boolean;
}

export function fitTopics(corpus: TagCorpus, settings: TopicSettings, checkpoint?: Checkpoint): TopicModel {
  const { topics, iterations, alpha = alphaFor(topics) } = settings;
  const tagOnce = settings.unit === 'author' && Boolean(settings.tagOnce);
  const documents = documentsOf(corpus, settings.unit, tagOnce);
  const tokensByTag = groupByLabel(documents.items, corpus.vocabularySize);
  const likelihood = likelihoodOf(documents, corpus.vocabularySize, topics, alpha);
  let began = performance.now();
  const chain = new Chain(documents, corpus.vocabularySize, topics, settings.seed, alpha);
  const trace: TopicModel['trace'] = [];
  let seconds = (performance.now() - began) / 1000;
  for (let iteration = 1; ; iteration++) {
    checkpoint?.((iteration - 1) / iterations);
    began = performance.now();
    chain.sweep();
    seconds += (performance.now() - began) / 1000;
    if (iteration < iterations && !isTraced(iteration)) continue;

    const assigned = chain.assigned();
    const tagTopics = countByTag(tokensByTag, assigned, topics);
    const logLikelihood = likelihood(assigned, tagTopics);
    trace.push({ iteration, logLikelihood });
    if (iteration < iterations) continue;
    const authorTopics = countByAuthor(documents, assigned, corpus.authorCount, topics);
    return {
      topics,
      alpha,
      tagOnce,
      authorTopics,
      tagTopics,
      tokens: assigned.length,
      iterations,
      seconds,
      logLikelihood,
      trace,
    };
  }
}

/** Sweeps 1, 2, 5, 10, 20, 50, … */
const isTraced = (iteration: number): boolean => /^[125]0*$/.test(String(iteration));

function countByAuthor(
  { start, author }: Documents,
  assigned: Uint16Array,
  authorCount: number,
  topics: number,
): Int32Array {
  const counts = new Int32Array(authorCount * topics);
  for (let document = 0; document < author.length; document++) {
    for (let i = start[document]; i < start[document + 1]; i++)
      counts[author[document] * topics + assigned[i]]++;
  }
  return counts;
}

function countByTag(tokensByTag: Lists, assigned: Uint16Array, topics: number): TagTopics {
  const start = new Int32Array(tokensByTag.start.length);
  const topic = new Uint16Array(assigned.length);
  const count = new Int32Array(assigned.length);
  const entryOf = new Int32Array(topics).fill(-1);
  let entries = 0;
  for (let tag = 0; tag < listCount(tokensByTag); tag++) {
    for (let i = tokensByTag.start[tag]; i < tokensByTag.start[tag + 1]; i++) {
      const own = assigned[tokensByTag.items[i]];
      if (entryOf[own] < start[tag]) topic[(entryOf[own] = entries++)] = own;
      count[entryOf[own]]++;
    }
    start[tag + 1] = entries;
  }
  return { start, topic: topic.slice(0, entries), count: count.slice(0, entries) };
}
