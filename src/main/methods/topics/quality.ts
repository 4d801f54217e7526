// Whether a topic is a theme that people share, or one person's bulk tags.
import { lengthOf, listAt, mean, transposed } from '../math/lists.ts';
import { documentsOf } from './documents.ts';
import { topicSizes, type TopicModel } from './model.ts';
import type { TagCorpus } from './tag-corpus.ts';

/**
 * For each list of tags, the mean NPMI of its pairs (Bouma, 2009), with each author who has tags as one document.
 * -1 where no author has two of them, 0 by chance, 1 where they always come together. Null without a pair.
 */
export function coherences(corpus: TagCorpus, lists: number[][]): (number | null)[] {
  const tagsOf = documentsOf(corpus, 'author', true);
  let documents = 0;
  for (let author = 0; author < corpus.authorCount; author++) if (lengthOf(tagsOf, author) > 0) documents++;
  const authorsOf = transposed(tagsOf, corpus.vocabularySize);
  const npmi = (a: Set<number>, b: Set<number>): number => {
    const both = a.intersection(b).size;
    if (both === 0) return -1;
    if (both === documents) return 1;
    return Math.log((both * documents) / (a.size * b.size)) / Math.log(documents / both);
  };
  return lists.map((tags) => {
    const authors = tags.map((tag) => new Set(listAt(authorsOf, tag)));
    const pairs = authors.flatMap((a, at) => authors.slice(0, at).map((b) => npmi(a, b)));
    return pairs.length > 0 ? mean(pairs) : null;
  });
}

/** For each topic, the share of its tokens that its largest author has. 0 for an empty topic. */
export function largestAuthorShares(model: TopicModel): number[] {
  const { topics, authorTopics } = model;
  const largest = new Int32Array(topics);
  authorTopics.forEach((count, at) => (largest[at % topics] = Math.max(largest[at % topics], count)));
  return Array.from(topicSizes(model), (size, topic) => size && largest[topic] / size);
}
