// The documents that a topic model sees: each photo's tags, or each author's pooled tags.
import { groupByLabel, indices, listAt, listCount, selectLists, type Lists } from '../math/lists.ts';
import type { TagCorpus, TopicUnit } from './tag-corpus.ts';

export interface Documents extends Lists {
  author: Int32Array;
}

/** In an author's document, the repeats of a tag stand together. */
export function documentsOf({ author, authorCount, tags }: TagCorpus, unit: TopicUnit): Documents {
  if (unit === 'photo') return { ...tags, author };
  const photos = groupByLabel(author, authorCount);
  const { start, items } = selectLists(tags, photos.items);
  const pooled = { start: photos.start.map((photo) => start[photo]), items, author: indices(authorCount) };
  for (let document = 0; document < listCount(pooled); document++) listAt(pooled, document).sort();
  return pooled;
}
