import { groupByLabel, type Lists } from '../math/lists.ts';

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

/** Each photo's tags, less those that an earlier photo of its author has. */
export function firstUses({ author, authorCount, tags, vocabularySize }: TagCorpus): Lists {
  const lastAuthor = new Int32Array(vocabularySize).fill(-1);
  const isFirst = new Uint8Array(tags.items.length);
  const start = new Int32Array(tags.start.length);
  for (const photo of groupByLabel(author, authorCount).items) {
    for (let i = tags.start[photo]; i < tags.start[photo + 1]; i++) {
      if (lastAuthor[tags.items[i]] === author[photo]) continue;
      lastAuthor[tags.items[i]] = author[photo];
      isFirst[i] = 1;
      start[photo + 1]++;
    }
  }
  for (let photo = 0; photo < author.length; photo++) start[photo + 1] += start[photo];
  return { start, items: tags.items.filter((_, i) => isFirst[i]) };
}

/** For each tag, how many authors have used it. */
export function authorsOfTags(corpus: TagCorpus): Int32Array {
  const authors = new Int32Array(corpus.vocabularySize);
  for (const tag of firstUses(corpus).items) authors[tag]++;
  return authors;
}
