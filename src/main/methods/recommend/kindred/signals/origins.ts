// Signals from the guests who came from as far away as the traveller, or at about the time that they travel.
import { metresBetween } from '../../../math/geo.ts';
import { median } from '../../../math/vectors.ts';
import { cityCount, derived, derivedByCity } from '../../training.ts';
import { guestsOf, liftOf } from '../crowd.ts';
import { tallyOf, weigh } from '../tally.ts';
import type { SignalKind } from './signal.ts';

const centresOf = derived((data) =>
  Array.from({ length: cityCount(data) }, (_, city) => {
    const middle = (degrees: Float64Array): number =>
      median(degrees.subarray(data.cityStart[city], data.cityStart[city + 1]).filter(Number.isFinite));
    return { lat: middle(data.lat), lon: middle(data.lon) };
  }),
);

/** Homes nearer than this are all a day trip away. */
const DAY_TRIP_METRES = 50_000;

const homesOf = derivedByCity((data, city) => {
  const [guests, centres] = [guestsOf(data, city), centresOf(data)];
  return {
    tally: tallyOf(guests, (add, guest) => guests.isAway[guest] && add(data.homes[guests.users[guest]], 1)),
    distances: centres.map((centre) => DAY_TRIP_METRES + metresBetween(centre, centres[city])),
  };
});

export const home: SignalKind = {
  label: 'Visitors from as far away',
  prior: [0],
  features({ data, city, traveller, own, travellers }) {
    if (traveller.home < 0 || traveller.home === city) return [];
    const { tally, distances } = homesOf(data, city);
    const weights = tally.keys.names.map((other) => {
      const ratio = distances[other] / distances[traveller.home];
      return other === traveller.home ? 1 : Math.min(ratio, 1 / ratio) ** 2 || 0;
    });
    return [liftOf(weigh(tally, own, weights), travellers)];
  },
};

const QUARTER_SECONDS = (365.25 / 4) * 86_400;
const quarterOf = (time: number): number => Math.floor(time / QUARTER_SECONDS);

const quartersOf = derivedByCity((data, city) =>
  tallyOf(
    guestsOf(data, city),
    (add, _, visit) => Number.isNaN(data.times[visit]) || add(quarterOf(data.times[visit]), 1),
  ),
);

export const era: SignalKind = {
  label: 'Visited when you travel',
  prior: [0, 0],
  features({ data, city, traveller, own, everyone }) {
    const counts = new Map<number, number>();
    let dated = 0;
    for (const time of traveller.times) {
      if (Number.isNaN(time)) continue;
      counts.set(quarterOf(time), (counts.get(quarterOf(time)) ?? 0) + 1);
      dated++;
    }
    if (dated === 0) return [];
    const tally = quartersOf(data, city);
    const quarters = tally.keys.names;
    // Within about a quarter, and within about two years.
    return [1, 8].map((reach) => {
      const weights = new Array<number>(quarters.length).fill(0);
      counts.forEach((count, quarter) => {
        const share = (count / dated) * reach * reach;
        for (let key = 0; key < weights.length; key++) {
          const gap = quarters[key] - quarter;
          weights[key] += share / (reach * reach + gap * gap);
        }
      });
      return liftOf(weigh(tally, own, weights), everyone);
    });
  },
};
