// Sparser histories: each user keeps a random share of their POIs (the paper's Figure 11).
import { groupByLabel, listAt, packLists, selectLists, type Lists } from '../math/lists.ts';
import { Random } from '../math/random.ts';
import type { TagCorpus } from '../topics/tag-corpus.ts';

/** The count is rounded at random, so the share holds on average. A smaller share keeps a subset of a larger one's. */
export function thinVisits(visits: Lists, users: string[], share: number, seed: number): Lists {
  return packLists(
    users.map((id, user) => {
      const random = new Random(seed, 'thinning', id);
      const pois = random.shuffle(listAt(visits, user).slice());
      return pois.subarray(0, Math.floor(share * pois.length + random.next())).sort();
    }),
  );
}

/** These authors' photos, less those of the POIs that they lost. Authors are numbered as given. */
export function thinCorpus(
  corpus: TagCorpus,
  authors: Int32Array,
  poiOfPhoto: Int32Array,
  kept: Lists,
): TagCorpus {
  const photosOf = groupByLabel(corpus.author, corpus.authorCount);
  const left = Array.from(authors, (author) => {
    const pois = new Set(listAt(kept, author)).add(-1);
    return listAt(photosOf, author).filter((photo) => pois.has(poiOfPhoto[photo]));
  });
  const { start, items: photos } = packLists(left);
  const author = new Int32Array(photos.length);
  left.forEach((_, index) => author.fill(index, start[index], start[index + 1]));
  return {
    vocabularySize: corpus.vocabularySize,
    authorCount: authors.length,
    author,
    tags: selectLists(corpus.tags, photos),
  };
}
