// What a method may know of a traveller: their visits and tags outside the city that they go to.
import { caseOf, derived, type Traveller, type TrainingData, type Visits } from './training.ts';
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

/** Room to count tags in: zeros between calls. */
const roomOf = derived(({ vocabularySize }) => new Int32Array(vocabularySize));

function countTags(
  data: TrainingData,
  visits: number[],
  stated: ArrayLike<number>,
): [Int32Array, Int32Array] {
  const {
    tags: { start, items },
    tagCounts,
  } = data;
  const [room, met]: [Int32Array, number[]] = [roomOf(data), []];
  const add = (tag: number, count: number): void => {
    if (room[tag] === 0) met.push(tag);
    room[tag] += count;
  };
  for (let i = 0; i < stated.length; i++) add(stated[i], 1);
  for (const visit of visits)
    for (let i = start[visit]; i < start[visit + 1]; i++) add(items[i], tagCounts[i]);
  const [tags, counts] = [new Int32Array(met), new Int32Array(met.length)];
  for (let i = 0; i < met.length; i++) [counts[i], room[met[i]]] = [room[met[i]], 0];
  return [tags, counts];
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
