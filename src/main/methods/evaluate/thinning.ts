// Sparser histories: each user keeps a random share of their POIs in each city (the paper's Figure 11).
import { groupByLabel, indices, listAt, ownersOf, packLists, selectLists } from '../math/lists.ts';
import { Random } from '../math/random.ts';
import { caseOf, type Visits } from '../recommend/training.ts';
import { visitorsByCity } from '../recommend/visits.ts';
import type { TagCorpus } from '../topics/tag-corpus.ts';

/**
 * 1 for each visit that is kept, given a seed for each city. The count is rounded at random, so the share holds on
 * average. A smaller share keeps a subset of a larger one's.
 */
export function thinVisits(data: Visits, ids: string[], share: number, seeds: number[]): Uint8Array {
  const kept = new Uint8Array(data.visits.items.length);
  visitorsByCity(data).forEach((visitors, city) => {
    for (const user of visitors) {
      const [from, to] = caseOf(data, user, city);
      const random = new Random(seeds[city], 'thinning', ids[user]);
      const order = random.shuffle(indices(to - from));
      for (let at = Math.floor(share * order.length + random.next()) - 1; at >= 0; at--)
        kept[from + order[at]] = 1;
    }
  });
  return kept;
}

/** These authors' photos, less those that are not kept. Authors are numbered as given. */
export function thinCorpus(
  corpus: TagCorpus,
  authors: number[],
  isKept: (photo: number) => boolean,
): TagCorpus {
  const photosOf = groupByLabel(corpus.author, corpus.authorCount);
  const { start, items: photos } = packLists(
    authors.map((author) => listAt(photosOf, author).filter(isKept)),
  );
  const author = ownersOf(start);
  return {
    vocabularySize: corpus.vocabularySize,
    authorCount: authors.length,
    author,
    tags: selectLists(corpus.tags, photos),
  };
}
