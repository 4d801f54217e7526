// The tags that a traveller types, or that their own photos have.
import { foldTag } from '../city-photos.ts';
import { packLists } from '../math/lists.ts';
import type { Numbering } from '../math/numbering.ts';
import type { TagCorpus } from '../topics/tag-corpus.ts';

/** One draw over a handful of tags is mostly chance, so a small album is repeated up to this many tokens. */
const LEAST_TOKENS = 200;
/** More than this are thinned evenly: the profile no longer changes, and the wait would grow. */
const MOST_PHOTOS = 2000;

/** Each tag's numbers in a vocabulary: as typed, else as Flickr stores it ("Big Ben" is "bigben"), else word by word. */
export function lookUpTags(tags: string[], numbers: Numbering): Map<string, number[]> {
  const lookUp = (tag: string): number[] => {
    const words = foldTag(tag).split(/[^\p{L}\p{M}\p{N}]+/u);
    const whole = numbers.get(foldTag(tag)) ?? numbers.get(words.join(''));
    return whole === undefined ? words.flatMap((word) => numbers.get(word) ?? []) : [whole];
  };
  return new Map([...new Set(tags)].map((tag) => [tag, lookUp(tag)]));
}

/** Their photos as one author's, to fold into a topic model (section IV-C). */
export function statedCorpus(photos: string[][], numbers: Numbering): TagCorpus {
  const known = lookUpTags(photos.flat(), numbers);
  const tagged = photos
    .map((tags) => [...new Set(tags.flatMap((tag) => known.get(tag)!))].sort((a, b) => a - b))
    .filter((tags) => tags.length > 0)
    .filter((_, photo, { length }) => photo % Math.ceil(length / MOST_PHOTOS) === 0);
  const repeats = tagged.length > 0 ? Math.ceil(LEAST_TOKENS / tagged.flat().length) : 0;
  const album = Array.from({ length: repeats }, () => tagged).flat();
  return {
    vocabularySize: numbers.names.length,
    authorCount: 1,
    author: new Int32Array(album.length),
    tags: packLists(album),
  };
}
