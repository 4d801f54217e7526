// A city's visits summed by POI under keys, such as tags or months. A traveller weighs the keys, not the visits.
import { groupByLabel, type Lists } from '../../math/lists.ts';
import { Numbering } from '../../math/numbering.ts';
import { exact, noVotes, type Guests, type Votes } from './crowd.ts';

/** Lists of POIs, with an amount beside each. */
interface Amounts extends Lists {
  amounts: Float64Array;
}

export interface Tally {
  keys: Numbering<number>;
  poiCount: number;
  /** A list for each key's number, and the sum of its amounts. */
  byKey: Amounts;
  totals: Float64Array;
  /** A list for each guest, with the key's number beside each entry. */
  byGuest: Amounts & { keys: Int32Array };
}

/** `describe` calls `add` for each key of a guest's visit, which is a place in `visits.items`. */
export function tallyOf(
  { cases, firstVisit, poiCount }: Guests,
  describe: (add: (key: number, amount: number) => void, guest: number, visit: number) => void,
): Tally {
  const keys = new Numbering<number>();
  const [numbers, pois, amounts]: number[][] = [[], [], []];
  const start = new Int32Array(cases.start.length);
  let poi = 0;
  const add = (key: number, amount: number): void => {
    numbers.push(keys.add(key));
    pois.push(poi);
    amounts.push(exact(amount));
  };
  for (let guest = 0; guest < firstVisit.length; guest++) {
    for (let i = cases.start[guest]; i < cases.start[guest + 1]; i++) {
      poi = cases.items[i];
      describe(add, guest, firstVisit[guest] + i - cases.start[guest]);
    }
    start[guest + 1] = pois.length;
  }
  const byGuest = {
    start,
    items: new Int32Array(pois),
    keys: new Int32Array(numbers),
    amounts: new Float64Array(amounts),
  };
  return { keys, poiCount, byGuest, ...sumByKey(byGuest, keys.names.length, poiCount) };
}

function sumByKey(
  entries: Tally['byGuest'],
  keyCount: number,
  poiCount: number,
): Pick<Tally, 'byKey' | 'totals'> {
  const grouped = groupByLabel(entries.keys, keyCount);
  const [start, totals] = [new Int32Array(keyCount + 1), new Float64Array(keyCount)];
  const [items, amounts] = [new Int32Array(entries.items.length), new Float64Array(entries.items.length)];
  const placeOf = new Int32Array(poiCount).fill(-1);
  let end = 0;
  for (let key = 0; key < keyCount; key++) {
    for (let i = grouped.start[key]; i < grouped.start[key + 1]; i++) {
      const poi = entries.items[grouped.items[i]];
      if (placeOf[poi] < start[key]) items[(placeOf[poi] = end++)] = poi;
      amounts[placeOf[poi]] += entries.amounts[grouped.items[i]];
      totals[key] += entries.amounts[grouped.items[i]];
    }
    start[key + 1] = end;
  }
  return { byKey: { start, items: items.slice(0, end), amounts: amounts.slice(0, end) }, totals };
}

/** The votes of all guests but `own`, given a weight for each key's number. */
export function weigh(
  { byKey, byGuest, totals, poiCount }: Tally,
  own: number,
  weights: ArrayLike<number>,
): Votes {
  const votes = noVotes(poiCount);
  const { byPoi } = votes;
  const { start, items, amounts } = byKey;
  let [total, squares] = [0, 0];
  for (let key = 0; key < totals.length; key++) {
    if (!weights[key]) continue;
    const weight = exact(weights[key]);
    for (let i = start[key], end = start[key + 1]; i < end; i++) byPoi[items[i]] += weight * amounts[i];
    total += weight * totals[key];
    squares += exact(weight * weight) * totals[key];
  }
  if (own >= 0) {
    for (let i = byGuest.start[own]; i < byGuest.start[own + 1]; i++) {
      const weight = exact(weights[byGuest.keys[i]]);
      byPoi[byGuest.items[i]] -= weight * byGuest.amounts[i];
      total -= weight * byGuest.amounts[i];
      squares -= exact(weight * weight) * byGuest.amounts[i];
    }
  }
  // A weight too small to have a square would leave a lift unshrunk.
  return { byPoi, total, squares: Math.max(squares, total / 64) };
}

/** One amount for each visit, summed by POI. */
export interface Sums extends Votes {
  amountOf(guest: number, visit: number): number;
}

export function sumsOf(guests: Guests, amount: Sums['amountOf']): Sums {
  const sums = { ...noVotes(guests.poiCount), amountOf: amount };
  for (let guest = 0; guest < guests.users.length; guest++) addVisits(sums, sums, guests, guest, 1);
  return sums;
}

function addVisits(
  votes: Votes,
  { amountOf }: Sums,
  { cases, firstVisit }: Guests,
  guest: number,
  sign: number,
): void {
  for (let i = cases.start[guest]; i < cases.start[guest + 1]; i++) {
    const amount = exact(amountOf(guest, firstVisit[guest] + i - cases.start[guest]));
    votes.byPoi[cases.items[i]] += sign * amount;
    votes.total += sign * amount;
    votes.squares += sign * amount * amount;
  }
}

/** The sums over all guests but `own`. Do not write to them. */
export function less(sums: Sums, guests: Guests, own: number): Votes {
  if (own < 0) return sums;
  const votes = { byPoi: sums.byPoi.slice(), total: sums.total, squares: sums.squares };
  addVisits(votes, sums, guests, own, -1);
  return votes;
}
