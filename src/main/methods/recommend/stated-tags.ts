// The tags that a traveller types, or that their own photos have.
import { foldTag } from '../city-photos.ts';
import { indices, packLists } from '../math/lists.ts';
import type { Numbering } from '../math/numbering.ts';
import { deriveSeed } from '../math/random.ts';
import { foldIn } from '../topics/fold-in.ts';
import type { TopicModel } from '../topics/model.ts';
import type { TopicUnit } from '../topics/tag-corpus.ts';

/** One draw over a handful of tags is mostly chance, so a small album is drawn for again, up to this many tokens. */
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

/** Their tokens in each topic, once their photos are folded into a model as one author's (section IV-C). */
export function statedTopics(
  model: TopicModel,
  photos: string[][],
  numbers: Numbering,
  { unit, seed }: { unit: TopicUnit; seed: number },
): Int32Array {
  const known = lookUpTags(photos.flat(), numbers);
  const tagged = photos
    .map((tags) => [...new Set(tags.flatMap((tag) => known.get(tag)!))].sort((a, b) => a - b))
    .filter((tags) => tags.length > 0)
    .filter((_, photo, { length }) => photo % Math.ceil(length / MOST_PHOTOS) === 0);
  const tokens = model.tagOnce ? new Set(tagged.flat()).size : tagged.flat().length;
  const draws = tokens > 0 ? Math.ceil(LEAST_TOKENS / tokens) : 0;
  const seeds = Array.from({ length: draws }, (_, draw) => deriveSeed(seed, draw));
  const copies = {
    vocabularySize: numbers.names.length,
    authorCount: draws,
    author: indices(draws * tagged.length).map((photo) => Math.floor(photo / tagged.length)),
    tags: packLists(seeds.flatMap(() => tagged)),
  };
  const counts = new Int32Array(model.topics);
  foldIn(model, copies, { unit, seeds }).forEach((count, at) => (counts[at % model.topics] += count));
  return counts;
}
