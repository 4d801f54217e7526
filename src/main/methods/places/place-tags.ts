// What people call each place: its tags, counted once a user so that bulk tagging weighs no more than one photo.
import { groupByLabel, listAt } from '../math/lists.ts';
import { documentFrequencies } from '../text/tf-idf.ts';
import type { Vocabulary } from '../topics/vocabulary.ts';

/** For each place, every tag once for each user who used it there. */
export function tagsByPlace(
  { corpus, tagNames }: Vocabulary,
  labels: Int32Array,
  placeCount: number,
): string[][] {
  const members = groupByLabel(labels, placeCount);
  const lastUse = new Int32Array(tagNames.length).fill(-1);
  const { start, items } = corpus.tags;
  let visit = 0;
  return Array.from({ length: placeCount }, (_, place) => {
    const tags: string[] = [];
    const photos = listAt(members, place).sort((a, b) => corpus.author[a] - corpus.author[b] || a - b);
    photos.forEach((photo, at) => {
      if (at === 0 || corpus.author[photo] !== corpus.author[photos[at - 1]]) visit++;
      for (let i = start[photo]; i < start[photo + 1]; i++) {
        if (lastUse[items[i]] !== visit) tags.push(tagNames[items[i]]);
        lastUse[items[i]] = visit;
      }
    });
    return tags;
  });
}

export interface PlaceTag {
  tag: string;
  users: number;
  /** The users who used it here, discounted by how much of its use lies elsewhere. */
  weight: number;
}

function counted(tags: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const tag of tags) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  return counts;
}

/** Each place's most distinctive tags: used there by many, at a rate that the rest of the city does not reach. */
export function distinctiveTags(places: string[][], most: number): PlaceTag[][] {
  const everywhere = counted(places.flat());
  const spread = documentFrequencies(places);
  return places.map((tags) =>
    [...counted(tags)]
      .map(([tag, users]) => {
        // The city's own name is commonest at its busiest place, but it stands at nearly every other too.
        const rarity = Math.log((places.length + 1) / spread.get(tag)!);
        return { tag, users, weight: (users - 0.9) * Math.sqrt(users / everywhere.get(tag)!) * rarity };
      })
      .sort((a, b) => b.weight - a.weight || b.tag.length - a.tag.length)
      .slice(0, most),
  );
}

/** A name for each place, no two alike: its most distinctive tag, numbered where places share one. */
export function placeNames(bestTags: (string | undefined)[]): string[] {
  const taken = new Set<string>();
  return bestTags.map((tag = 'unnamed') => {
    let name = tag;
    for (let number = 2; taken.has(name); number++) name = `${tag} ${number}`;
    taken.add(name);
    return name;
  });
}
