// A city's visits summed by POI under keys, such as tags or months. A traveller weighs the keys, not the visits.
import { copied, zeros } from '../../math/columns.ts';
import { groupByLabel, type Lists } from '../../math/lists.ts';
import { Numbering } from '../../math/numbering.ts';
import { exact, type Guests, type Votes } from './crowd.ts';

/** Lists of POIs, with an amount beside each. */
interface Amounts extends Lists {
  amounts: Float64Array;
}

export interface Tally {
  keys: Numbering<number>;
  /** A list for each key's number, and the sum of its amounts. */
  byKey: Amounts;
  totals: Float64Array;
  /** A list for each guest, with the key's number beside each entry. */
  byGuest: Amounts & { keys: Int32Array };
  /** Room for each key's weight: zeros between calls. */
  room: Float64Array;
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
  const keyCount = keys.names.length;
  return { keys, byGuest, room: new Float64Array(keyCount), ...sumByKey(byGuest, keyCount, poiCount) };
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

/** The votes of all guests but `own`, given a weight for each key's number, or for each of `numbers`. */
export function weigh(
  { byKey, byGuest, totals, room }: Tally,
  own: number,
  weights: number[],
  numbers?: number[],
): Votes {
  const byPoi = zeros();
  const { start, items, amounts } = byKey;
  let total = 0;
  let squares = 0;
  for (let at = 0; at < weights.length; at++) {
    const key = numbers ? numbers[at] : at;
    const weight = (room[key] = exact(weights[at]));
    for (let i = start[key], end = start[key + 1]; i < end; i++) byPoi[items[i]] += weight * amounts[i];
    total += weight * totals[key];
    squares += exact(weight * weight) * totals[key];
  }
  if (own >= 0) {
    for (let i = byGuest.start[own]; i < byGuest.start[own + 1]; i++) {
      const weight = room[byGuest.keys[i]];
      byPoi[byGuest.items[i]] -= weight * byGuest.amounts[i];
      total -= weight * byGuest.amounts[i];
      squares -= exact(weight * weight) * byGuest.amounts[i];
    }
  }
  for (let at = 0; at < weights.length; at++) room[numbers ? numbers[at] : at] = 0;
  // A weight too small to have a square would leave a lift unshrunk.
  return { byPoi, total, squares: Math.max(squares, total / 64) };
}

/** One amount for each visit, summed by POI. */
export interface Sums extends Votes<Float64Array> {
  amountOf(guest: number, visit: number): number;
}

export function sumsOf(guests: Guests, amount: Sums['amountOf']): Sums {
  const sums = { byPoi: new Float64Array(guests.poiCount), total: 0, squares: 0, amountOf: amount };
  for (let guest = 0; guest < guests.users.length; guest++) addVisits(sums, sums, guests, guest, 1);
  return sums;
}

function addVisits(
  votes: Votes<Float64Array>,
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

/** The sums over all guests but `own`. */
export function less(sums: Sums, guests: Guests, own: number): Votes {
  const votes = { byPoi: copied(sums.byPoi), total: sums.total, squares: sums.squares };
  if (own >= 0) addVisits(votes, sums, guests, own, -1);
  return votes;
}
