// Travellers' profiles as normalised counts, and how alike two of them are (Eq. 9 and section VI-E).
import type { Params } from '../../../shared/parameters/index.ts';
import { groupByLabel, lengthOf, listAt, listCount, packLists, sum, type Lists } from '../math/lists.ts';
import { boundedShortlist, overlapShortlist, type Search, type Shortlist } from './shortlists.ts';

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

/** A metric as sums over one profile and over the coordinates that two share, so that zeros cost nothing. */
interface Metric {
  own(share: number): number;
  /** Adds the term of one shared coordinate to the overlap of each user in `users[from … to)`. */
  addShared(
    overlaps: Float64Array,
    share: number,
    users: Int32Array,
    shares: Float64Array,
    from: number,
    to: number,
  ): void;
  /** Higher is more alike: the cosine, or a distance negated. */
  similarity(ownA: number, ownB: number, overlap: number, dimensions: number): number;
  /** For one profile, the others rank by overlap · scale + offset, each given its own sum. */
  scale(own: number): number;
  offset(own: number): number;
}

const addProducts: Metric['addShared'] = (overlaps, share, users, shares, from, to) => {
  for (let i = from; i < to; i++) overlaps[users[i]] += share * shares[i];
};

const metrics: Record<Params['metric'], Metric> = {
  cosine: {
    own: (share) => share * share,
    addShared: addProducts,
    similarity: (a, b, overlap) => (overlap === 0 ? 0 : overlap / Math.sqrt(a * b)),
    scale: (own) => own && 1 / Math.sqrt(own),
    offset: () => 0,
  },
  cityblock: {
    own: (share) => share,
    addShared(overlaps, share, users, shares, from, to) {
      for (let i = from; i < to; i++) overlaps[users[i]] += share + shares[i] - Math.abs(share - shares[i]);
    },
    similarity: (a, b, overlap) => overlap - a - b,
    scale: () => 1,
    offset: (own) => -own,
  },
  euclidean: {
    own: (share) => share * share,
    addShared: addProducts,
    // Near 0 the root would blow a rounding error up into a difference.
    similarity: (a, b, overlap) => (a + b - 2 * overlap < 1e-14 ? 0 : -Math.sqrt(a + b - 2 * overlap)),
    scale: () => 2,
    offset: (own) => -own,
  },
  hamming: {
    own: () => 1,
    addShared(overlaps, share, users, shares, from, to) {
      for (let i = from; i < to; i++) overlaps[users[i]] += share === shares[i] ? 2 : 1;
    },
    similarity: (a, b, overlap, dimensions) => (overlap - a - b) / dimensions,
    scale: () => 1,
    offset: (own) => -own,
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
  const { own, addShared, similarity, scale, offset } = metrics[metric];
  const { start, items, shares, dimensions } = profiles;
  const owns = new Float64Array(listCount(profiles));
  const owner = new Int32Array(items.length);
  for (let user = 0; user < owns.length; user++) {
    for (let i = start[user]; i < start[user + 1]; i++) {
      owns[user] += own(shares[i]);
      owner[i] = user;
    }
  }
  const columns = groupByLabel(items.subarray(0, start[candidates]), dimensions);
  const columnUsers = new Int32Array(columns.items.length);
  const columnShares = new Float64Array(columns.items.length);
  for (let i = 0; i < columns.items.length; i++) {
    columnUsers[i] = owner[columns.items[i]];
    columnShares[i] = shares[columns.items[i]];
  }

  function add(user: number, overlaps: Float64Array): void {
    for (let i = start[user]; i < start[user + 1]; i++)
      addShared(
        overlaps,
        shares[i],
        columnUsers,
        columnShares,
        columns.start[items[i]],
        columns.start[items[i] + 1],
      );
  }

  function toAll(user: number, out: Float64Array): void {
    add(user, out.fill(0));
    for (let other = 0; other < candidates; other++)
      out[other] = similarity(owns[user], owns[other], out[other], dimensions);
  }

  /** Whether the others share less than a coordinate each with a user. Most of them then tie. */
  function sharesLittle(user: number): boolean {
    let shared = 0;
    for (let i = start[user]; i < start[user + 1]; i++) shared += lengthOf(columns, items[i]);
    return shared < candidates;
  }

  toAll.shortlist = (search: Search): Shortlist => {
    const sparse = overlapShortlist(search, {
      add,
      scale: (other) => scale(owns[other]),
      offset: (other) => offset(owns[other]),
      similarity: (user, other, overlap) => similarity(owns[user], owns[other], overlap, dimensions),
    });
    const isDense = items.length >= DENSE * owns.length * dimensions;
    if (metric !== 'cosine' || !isDense || search.asking.length < QUERIES_WORTH_BYTES) return sparse;
    const dense = boundedShortlist(search, profiles, owns);
    return (query, depth) => (sharesLittle(search.asking[query]) ? sparse : dense)(query, depth);
  };
  return toAll;
}
