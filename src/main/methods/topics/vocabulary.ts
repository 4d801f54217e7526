// A city's vocabulary: the tags that its photos use, less the stop list (section IV-B).
import type { CityPhotos } from '../city-photos.ts';
import { authorsOfTags, type TagCorpus } from './tag-corpus.ts';

export interface Vocabulary {
  tagNames: string[];
  /** Photos and authors are numbered as in the city's photos. */
  corpus: TagCorpus;
}

const UNSEEN = -2;
const STOPPED = -1;

export function buildVocabulary(
  photos: Pick<CityPhotos, 'tags' | 'tagNames' | 'user'> & { users: ArrayLike<unknown> },
  isStopped: (name: string, tag: number) => boolean,
): Vocabulary {
  const numbers = new Int32Array(photos.tagNames.length).fill(UNSEEN);
  const tagNames: string[] = [];
  const start = new Int32Array(photos.tags.start.length);
  const items = new Int32Array(photos.tags.items.length);
  let end = 0;
  for (let photo = 0; photo < photos.user.length; photo++) {
    for (let i = photos.tags.start[photo]; i < photos.tags.start[photo + 1]; i++) {
      const tag = photos.tags.items[i];
      if (numbers[tag] === UNSEEN)
        numbers[tag] = isStopped(photos.tagNames[tag], tag)
          ? STOPPED
          : tagNames.push(photos.tagNames[tag]) - 1;
      if (numbers[tag] !== STOPPED) items[end++] = numbers[tag];
    }
    start[photo + 1] = end;
  }
  const tags = { start, items: items.slice(0, end) };
  return {
    tagNames,
    corpus: { vocabularySize: tagNames.length, authorCount: photos.users.length, author: photos.user, tags },
  };
}

/** The same photos and authors, with only the tags that at least so many authors have used. */
export function withoutRareTags({ tagNames, corpus }: Vocabulary, leastAuthors: number): Vocabulary {
  const authors = authorsOfTags(corpus);
  const photos = { tags: corpus.tags, tagNames, user: corpus.author, users: { length: corpus.authorCount } };
  return buildVocabulary(photos, (_name, tag) => authors[tag] < leastAuthors);
}
