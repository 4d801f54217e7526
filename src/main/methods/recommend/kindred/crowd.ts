// A city's visitors as one traveller hears them: everyone but the traveller.
import { logRatio, zeros, type Column } from '../../math/columns.ts';
import { cityVisitors, type CityVisitors } from '../baselines/visitors.ts';
import {
  caseOf,
  firstFrom,
  poiCountOf,
  type Traveller,
  type TrainingData,
  derivedByCity,
} from '../training.ts';

/** Sums of multiples of 2⁻¹², and of their products, are exact. So taking a case out of one leaves no trace. */
export const exact = (value: number): number => Math.round(value * 4096) / 4096;

export interface Guests extends CityVisitors {
  /** Where each one's case starts in `visits.items`. */
  firstVisit: Int32Array;
  /** 1 for those whose home is elsewhere. */
  isAway: Uint8Array;
  poiCount: number;
}

export const guestsOf = derivedByCity((data, city): Guests => {
  const visitors = cityVisitors(data, city);
  return {
    ...visitors,
    firstVisit: visitors.users.map((user) => caseOf(data, user, city)[0]),
    isAway: Uint8Array.from(visitors.users, (user) => Number(data.homes[user] !== city)),
    poiCount: poiCountOf(data, city),
  };
});

/** What a signal is asked about. POIs are numbered within the city. */
export interface Crowd {
  data: TrainingData;
  city: number;
  traveller: Traveller;
  guests: Guests;
  /** The traveller's number among the guests, or -1. */
  own: number;
}

export function crowdOf(data: TrainingData, city: number, traveller: Traveller): Crowd {
  const guests = guestsOf(data, city);
  const at = firstFrom(guests.users, traveller.user);
  return { data, city, traveller, guests, own: guests.users[at] === traveller.user ? at : -1 };
}

/** Weighted visits to each POI, with the sum of all the visits' weights and of their squares. */
export interface Votes<Amounts = Column> {
  byPoi: Amounts;
  total: number;
  squares: number;
}

export const noVotes = (): Votes => ({ byPoi: zeros(), total: 0, squares: 0 });

/** A lift is shrunk toward 0 as if this many more visits had been both counted and expected. */
const PRIOR_VISITS = 2;

/** For each POI, the log of its votes over what `usual` would lead one to expect. */
export function liftOf(votes: Votes, usual: Votes): Column | undefined {
  if (!(votes.total > 0 && usual.total > 0)) return undefined;
  const prior = (PRIOR_VISITS * votes.squares) / votes.total;
  return logRatio(votes.byPoi, usual.byPoi, [1, 0, prior], [votes.total / usual.total, prior]);
}

/** Bounds the work for one traveller: of a POI's visitors, only so many are compared with them. */
const MOST_COMPARED = 250;

/** Where a POI's list in `guests.byPoi` ends for this traveller. They may be in it, and must be skipped. */
export function endOfCompared({ guests, own }: Crowd, poi: number): number {
  const { start, items } = guests.byPoi;
  const end = start[poi] + MOST_COMPARED;
  if (end >= start[poi + 1]) return start[poi + 1];
  return items[firstFrom(items, own, start[poi], end - 1)] === own ? end + 1 : end;
}
