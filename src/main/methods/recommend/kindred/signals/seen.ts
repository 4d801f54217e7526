// Signals during the trip, from the POIs seen so far.
import { metresBetween, type Position } from '../../../math/geo.ts';
import { lengthOf } from '../../../math/lists.ts';
import { firstFrom } from '../../training.ts';
import { endOfCompared, liftOf, noVotes, type Crowd, type Votes } from '../crowd.ts';
import { featureOf, type Company, type SignalKind } from './signal.ts';

const DAY_SECONDS = 86_400;

function addVisit(votes: Votes, poi: number, weight: number): void {
  votes.byPoi[poi] += weight;
  votes.total += weight;
  votes.squares += weight * weight;
}

export function companyOf(crowd: Crowd): Company | undefined {
  const { data, city, traveller, guests } = crowd;
  if (traveller.seen.length === 0) return undefined;
  const { cases, firstVisit, poiCount } = guests;
  const first = data.cityStart[city];
  const [together, later, sameDay] = [0, 1, 2].map(() => noVotes(poiCount));
  const metres = new Float64Array(poiCount).fill(NaN);
  const positionOf = (poi: number): Position => ({ lat: data.lat[poi], lon: data.lon[poi] });
  for (const seen of traveller.seen) {
    for (const guest of guests.byPoi.items.subarray(guests.byPoi.start[seen], endOfCompared(crowd, seen))) {
      if (guest === crowd.own) continue;
      const [from, to] = [cases.start[guest], cases.start[guest + 1]];
      const weight = 1 / Math.sqrt(lengthOf(cases, guest));
      const there = firstFrom(cases.items, seen - first, from, to);
      for (let i = from; i < to; i++) {
        if (i === there) continue;
        const gap = data.times[firstVisit[guest] + i - from] - data.times[firstVisit[guest] + there - from];
        addVisit(together, cases.items[i], weight);
        if (gap >= 0) addVisit(later, cases.items[i], weight);
        if (Math.abs(gap) < DAY_SECONDS) addVisit(sameDay, cases.items[i], weight);
      }
    }
    const stop = positionOf(seen);
    if (Number.isNaN(stop.lat)) continue;
    for (let poi = 0; poi < poiCount; poi++) {
      const distance = metresBetween(stop, positionOf(first + poi));
      if (!(metres[poi] <= distance)) metres[poi] = distance;
    }
  }
  return { together, later, sameDay, metres };
}

export const covisits: SignalKind = {
  label: 'Visited with those seen',
  prior: [0, 0, 0],
  features: ({ company, everyone }, pois) =>
    company
      ? [company.together, company.later, company.sameDay].map((votes) => liftOf(votes, everyone, pois))
      : [],
};

export const nearness: SignalKind = {
  label: 'Near those seen',
  prior: [0, 0, 0],
  features({ company }, pois) {
    if (!company) return [];
    // Three reaches, which the ranker mixes into a curve. A POI with no position is near nothing.
    return [100, 1000, 10_000].map((reach) =>
      featureOf(pois, (poi) => 1 / (1 + company.metres[poi] / reach) || 0),
    );
  },
};
