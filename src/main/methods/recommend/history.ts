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
  for (let i = 0; i < met.length; i++) {
    counts[i] = room[met[i]];
    room[met[i]] = 0;
  }
  return [tags, counts];
}

/** Most methods read only `visits`, so the rest is worked out when it is read. */
class KnownTraveller implements Traveller {
  readonly user: number;
  readonly visits: Int32Array;
  seen: Int32Array;
  readonly #data: TrainingData;
  readonly #arrival: Arrival;
  readonly #known: number[];
  readonly #keepsTags?: boolean;
  #home?: number;
  #counts?: Int32Array;
  #times?: Float64Array;
  #tagged?: [tags: Int32Array, counts: Int32Array];

  constructor(data: TrainingData, arrival: Arrival, thinning?: Thinning) {
    this.user = arrival.user;
    this.seen = arrival.seen;
    this.#data = data;
    this.#arrival = arrival;
    this.#known = visitsElsewhere(data, arrival.user, arrival.city, -1, thinning?.kept);
    this.#keepsTags = thinning?.keepsTags;
    this.visits = this.#pick(data.visits.items, new Int32Array(this.#known.length));
  }

  get home(): number {
    const { namedHomes, cityStart } = this.#data;
    return (this.#home ??=
      namedHomes[this.user] >= 0 ? namedHomes[this.user] : busiestCity(this.visits, cityStart));
  }

  get counts(): Int32Array {
    return (this.#counts ??= this.#pick(this.#data.counts, new Int32Array(this.#known.length)));
  }

  get times(): Float64Array {
    return (this.#times ??= this.#pick(this.#data.times, new Float64Array(this.#known.length)));
  }

  get tags(): Int32Array {
    return this.#countTags()[0];
  }

  get tagCounts(): Int32Array {
    return this.#countTags()[1];
  }

  #pick<Numbers extends Int32Array | Float64Array>(ofVisits: Numbers, picked: Numbers): Numbers {
    for (let i = 0; i < picked.length; i++) picked[i] = ofVisits[this.#known[i]];
    return picked;
  }

  #countTags(): [Int32Array, Int32Array] {
    const { user, city, stated = [] } = this.#arrival;
    return (this.#tagged ??= countTags(
      this.#data,
      this.#keepsTags ? visitsElsewhere(this.#data, user, city) : this.#known,
      stated,
    ));
  }
}

export const travellerOf = (data: TrainingData, arrival: Arrival, thinning?: Thinning): Traveller =>
  new KnownTraveller(data, arrival, thinning);
