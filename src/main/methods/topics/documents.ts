// The documents that a topic model sees: each photo's tags, or each author's pooled tags.
import { groupByLabel, indices, listAt, listCount, selectLists, type Lists } from '../math/lists.ts';
import { firstUses, type TagCorpus, type TopicUnit } from './tag-corpus.ts';

export interface Documents extends Lists {
  author: Int32Array;
}

/** In an author's document, the repeats of a tag stand together, unless `tagOnce` leaves them out. */
export function documentsOf(corpus: TagCorpus, unit: TopicUnit, tagOnce = false): Documents {
  const { author, authorCount } = corpus;
  if (unit === 'photo') return { ...corpus.tags, author };
  const tags = tagOnce ? firstUses(corpus) : corpus.tags;
  const photos = groupByLabel(author, authorCount);
  const { start, items } = selectLists(tags, photos.items);
  const pooled = { start: photos.start.map((photo) => start[photo]), items, author: indices(authorCount) };
  for (let document = 0; document < listCount(pooled); document++) listAt(pooled, document).sort();
  return pooled;
}
