// Travellers' profiles as normalised counts, and how alike two of them are (Eq. 9 and section VI-E).
import type { Params } from '../../../shared/parameters/index.ts';
import { groupByLabel, lengthOf, listAt, listCount, packLists, sum, type Lists } from '../math/lists.ts';
import { boundedShortlist, keyedShortlist, type Search, type Shortlist } from './shortlists.ts';

/** Sparse rows that each sum to 1, or are empty. `shares` lies beside `items`, the rising coordinates. */
export interface Profiles extends Lists {
  shares: Float64Array;
  dimensions: number;
}

export function visitProfiles(visits: Lists, poiCount: number): Profiles {
  const shares = new Float64Array(visits.items.length);
  for (let user = 0; user < listCount(visits); user++)
    shares.fill(1 / lengthOf(visits, user), visits.start[user], visits.start[user + 1]);
  return { ...visits, shares, dimensions: poiCount };
}

/** From one row of counts a user. */
export function countProfiles(rows: ArrayLike<number>[], dimensions: number): Profiles {
  const shares: number[] = [];
  const coordinates = rows.map((counts) => {
    const total = sum(counts);
    const used: number[] = [];
    for (let i = 0; i < dimensions; i++) {
      if (counts[i] === 0) continue;
      used.push(i);
      shares.push(counts[i] / total);
    }
    return used;
  });
  return { ...packLists(coordinates), shares: Float64Array.from(shares), dimensions };
}

/** A profile's coordinates with their shares, the largest first. */
export function profileAt(profiles: Profiles, row: number): { coordinate: number; share: number }[] {
  return Array.from(listAt(profiles, row), (coordinate, at) => ({
    coordinate,
    share: profiles.shares[profiles.start[row] + at],
  })).sort((a, b) => b.share - a.share);
}

/** The coordinates on which two profiles overlap, the most first. */
export function sharedCoordinates(profiles: Profiles, row: number, other: number): number[] {
  const own = new Map(profileAt(profiles, row).map(({ coordinate, share }) => [coordinate, share]));
  return profileAt(profiles, other)
    .filter(({ coordinate }) => own.has(coordinate))
    .sort((a, b) => b.share * own.get(b.coordinate)! - a.share * own.get(a.coordinate)!)
    .map(({ coordinate }) => coordinate);
}

/**
 * A metric as sums over one profile and over the coordinates that two share, so that zeros cost nothing.
 * For one profile, each other has a key that rises with their similarity: its `base`, plus the shared terms.
 */
interface Metric {
  own(share: number): number;
  base(own: number): number;
  /** Adds the term of one shared coordinate to the key of each user in `users[from … to)`. */
  addShared(
    keys: Float64Array,
    share: number,
    users: Int32Array,
    shares: Float64Array,
    from: number,
    to: number,
  ): void;
  /** Higher is more alike: the cosine, or a distance negated. */
  similarity(key: number, own: number, dimensions: number): number;
}

const addProducts: Metric['addShared'] = (keys, share, users, shares, from, to) => {
  for (let i = from; i < to; i++) keys[users[i]] += share * shares[i];
};

const metrics: Record<Params['metric'], Metric> = {
  // Of profiles scaled to length 1.
  cosine: { own: (share) => share * share, base: () => 0, addShared: addProducts, similarity: (key) => key },
  cityblock: {
    own: (share) => share,
    base: (own) => -own,
    addShared(keys, share, users, shares, from, to) {
      for (let i = from; i < to; i++) keys[users[i]] += share + shares[i] - Math.abs(share - shares[i]);
    },
    similarity: (key, own) => key - own,
  },
  euclidean: {
    own: (share) => share * share,
    base: (own) => -own / 2,
    addShared: addProducts,
    // Near 0 the root would blow a rounding error up into a difference.
    similarity: (key, own) => (own - 2 * key < 1e-14 ? 0 : -Math.sqrt(own - 2 * key)),
  },
  hamming: {
    own: () => 1,
    base: (own) => -own,
    addShared(keys, share, users, shares, from, to) {
      for (let i = from; i < to; i++) keys[users[i]] += share === shares[i] ? 2 : 1;
    },
    similarity: (key, own, dimensions) => (key - own) / dimensions,
  },
};

export interface Similarities {
  /** Writes how alike one user is to each. */
  (user: number, out: Float64Array): void;
  shortlist(search: Search): Shortlist;
}

/** Profiles that use this share of their coordinates are compared whole. */
const DENSE = 1 / 8;
/** Fewer queries do not repay the rounding of every profile to bytes. */
const QUERIES_WORTH_BYTES = 16;

/** To each of the first `candidates` users. */
export function similaritiesOf(
  profiles: Profiles,
  metric: Params['metric'],
  candidates = listCount(profiles),
): Similarities {
  const { own, base, addShared, similarity } = metrics[metric];
  const { start, items, dimensions } = profiles;
  const shares = profiles.shares.slice();
  const owns = new Float64Array(listCount(profiles));
  const owner = new Int32Array(items.length);
  for (let user = 0; user < owns.length; user++) {
    for (let i = start[user]; i < start[user + 1]; i++) {
      owns[user] += own(shares[i]);
      owner[i] = user;
    }
    if (metric === 'cosine' && owns[user] > 0)
      for (let i = start[user]; i < start[user + 1]; i++) shares[i] /= Math.sqrt(owns[user]);
  }
  const bases = owns.subarray(0, candidates).map(base);
  const columns = groupByLabel(items.subarray(0, start[candidates]), dimensions);
  const columnUsers = new Int32Array(columns.items.length);
  const columnShares = new Float64Array(columns.items.length);
  for (let i = 0; i < columns.items.length; i++) {
    columnUsers[i] = owner[columns.items[i]];
    columnShares[i] = shares[columns.items[i]];
  }

  function writeKeys(user: number, keys: Float64Array): void {
    if (metric === 'cosine') keys.fill(0);
    else keys.set(bases);
    for (let i = start[user]; i < start[user + 1]; i++)
      addShared(
        keys,
        shares[i],
        columnUsers,
        columnShares,
        columns.start[items[i]],
        columns.start[items[i] + 1],
      );
  }

  function toAll(user: number, out: Float64Array): void {
    writeKeys(user, out);
    for (let other = 0; other < candidates; other++)
      out[other] = similarity(out[other], owns[user], dimensions);
  }

  /** Whether the others share less than a coordinate each with a user. Most of them then tie. */
  function sharesLittle(user: number): boolean {
    let shared = 0;
    for (let i = start[user]; i < start[user + 1]; i++) shared += lengthOf(columns, items[i]);
    return shared < candidates;
  }

  toAll.shortlist = (search: Search): Shortlist => {
    const sparse = keyedShortlist(search, writeKeys, (user, key) => similarity(key, owns[user], dimensions));
    const isDense = items.length >= DENSE * owns.length * dimensions;
    if (metric !== 'cosine' || !isDense || search.asking.length < QUERIES_WORTH_BYTES) return sparse;
    const dense = boundedShortlist(search, { ...profiles, shares });
    return (query, depth) => (sharesLittle(search.asking[query]) ? sparse : dense)(query, depth);
  };
  return toAll;
}
