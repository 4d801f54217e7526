// What people call each place: its tags, counted once a user so that bulk tagging weighs no more than one photo.
import { groupByLabel, listAt } from '../math/lists.ts';
import { FEWEST_PEOPLE } from '../privacy.ts';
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

/** A place shares a tag if its rate there is at least this part of the rate here. Bulk tagging leaves less. */
const SHARED_RATE = 1 / 8;

/** Each place's most distinctive tags: used there by many, at a rate that the rest of the city does not reach. */
export function distinctiveTags(places: string[][], most: number): PlaceTag[][] {
  const uses = places.map((tags) =>
    [...counted(tags)].map(([tag, users]) => ({ tag, users, rate: users / tags.length })),
  );
  const usesOfTag = Map.groupBy(uses.flat(), (use) => use.tag);
  const weightOf = ({ tag, users, rate }: (typeof uses)[0][0]): number => {
    let everywhere = 0;
    let sharing = 0;
    for (const other of usesOfTag.get(tag)!) {
      everywhere += other.users;
      if (other.rate >= rate * SHARED_RATE) sharing++;
    }
    // The city's own name is commonest at its busiest place, but nearly every other shares it.
    const rarity = Math.log((places.length + 1) / sharing);
    return (users - 0.9) * Math.sqrt(users / everywhere) * rarity;
  };
  return uses.map((own) =>
    own
      .filter(({ users }) => users >= FEWEST_PEOPLE)
      .map((use) => ({ tag: use.tag, users: use.users, weight: weightOf(use) }))
      .sort((a, b) => b.weight - a.weight || b.tag.length - a.tag.length)
      .slice(0, most),
  );
}
