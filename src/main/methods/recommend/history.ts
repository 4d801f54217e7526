// What a method may know of a traveller: their visits and tags outside the city that they go to.
import { caseOf, type Traveller, type TrainingData, type Visits } from './training.ts';
import { busiestCity } from './visits.ts';

/** Where histories are thinned: 1 for each visit that stays known. */
export interface Thinning {
  kept: Uint8Array;
  /** The tags of dropped visits stay known too. */
  keepsTags: boolean;
}

export interface Arrival extends Pick<Traveller, 'user' | 'seen'> {
  city: number;
  /** Tags that they typed, or that their own photos have, with repeats. */
  stated?: ArrayLike<number>;
}

/** As places in `visits.items`. With a `source`, only those in that city. */
export function visitsElsewhere(
  data: Visits,
  user: number,
  city: number,
  source = -1,
  kept?: Uint8Array,
): number[] {
  if (user < 0) return [];
  const [from, to] =
    source < 0 ? [data.visits.start[user], data.visits.start[user + 1]] : caseOf(data, user, source);
  const [ownFrom, ownTo] = source < 0 ? caseOf(data, user, city) : [0, 0];
  const known: number[] = [];
  for (let visit = from; visit < to; visit++)
    if ((visit < ownFrom || visit >= ownTo) && kept?.[visit] !== 0) known.push(visit);
  return known;
}

function countTags(
  { tags, tagCounts }: TrainingData,
  visits: number[],
  stated: ArrayLike<number>,
): [Int32Array, Int32Array] {
  const counts = new Map<number, number>();
  for (let i = 0; i < stated.length; i++) counts.set(stated[i], (counts.get(stated[i]) ?? 0) + 1);
  for (const visit of visits) {
    for (let i = tags.start[visit]; i < tags.start[visit + 1]; i++)
      counts.set(tags.items[i], (counts.get(tags.items[i]) ?? 0) + tagCounts[i]);
  }
  return [new Int32Array(counts.keys()), new Int32Array(counts.values())];
}

export function travellerOf(
  data: TrainingData,
  { user, city, seen, stated = [] }: Arrival,
  thinning?: Thinning,
): Traveller {
  const known = visitsElsewhere(data, user, city, -1, thinning?.kept);
  const [visits, counts, times] = [
    new Int32Array(known.length),
    new Int32Array(known.length),
    new Float64Array(known.length),
  ];
  for (let i = 0; i < known.length; i++) {
    visits[i] = data.visits.items[known[i]];
    counts[i] = data.counts[known[i]];
    times[i] = data.times[known[i]];
  }
  // Most methods read no tags.
  let counted: [Int32Array, Int32Array] | undefined;
  const count = (): [Int32Array, Int32Array] =>
    (counted ??= countTags(data, thinning?.keepsTags ? visitsElsewhere(data, user, city) : known, stated));
  return {
    user,
    home: data.namedHomes[user] >= 0 ? data.namedHomes[user] : busiestCity(visits, data.cityStart),
    visits,
    counts,
    times,
    get tags() {
      return count()[0];
    },
    get tagCounts() {
      return count()[1];
    },
    seen,
  };
}
