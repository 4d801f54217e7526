import type { Lists } from '../math/lists.ts';

/** Photos' tags as vocabulary numbers: what a topic model is fitted to. */
export interface TagCorpus {
  vocabularySize: number;
  authorCount: number;
  /** Each photo's author. */
  author: Int32Array;
  /** Each photo's tags. */
  tags: Lists;
}

/** What has a topic mixture: an author (the author-topic model), or a photo (the LDA baseline). */
export type TopicUnit = 'author' | 'photo';
