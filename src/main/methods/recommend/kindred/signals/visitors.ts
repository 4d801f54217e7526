// Signals that count a POI's visitors: all of them, those from elsewhere, and those who come back.
// Each counts differently for someone at home, so it has a second feature for that.
import { addScaled, log1p, ratio, zeros } from '../../../math/columns.ts';
import { lengthOf } from '../../../math/lists.ts';
import { derivedByCity } from '../../training.ts';
import { guestsOf, liftOf } from '../crowd.ts';
import { less, sumsOf } from '../tally.ts';
import type { Feature, SignalKind } from './signal.ts';

const scaled = (feature: Feature, factor: number): Feature =>
  feature && factor ? addScaled(zeros(), feature, factor) : undefined;

export const countsOf = derivedByCity((data, city) => {
  const guests = guestsOf(data, city);
  return {
    everyone: sumsOf(guests, () => 1),
    travellers: sumsOf(guests, (guest) => guests.isAway[guest]),
    // One of three POIs was chosen over more others than one of thirty.
    choosy: sumsOf(guests, (guest) => 1 / Math.sqrt(lengthOf(guests.cases, guest))),
    repeats: sumsOf(guests, (_, visit) => Math.log(Math.max(data.counts[visit], 1))),
  };
});

export const popularity: SignalKind = {
  label: 'Popularity',
  prior: [1, 0],
  features({ everyone, atHome }) {
    const visitors = log1p(everyone.byPoi);
    return [visitors, scaled(visitors, atHome)];
  },
};

export const travellers: SignalKind = {
  label: 'Popular with travellers',
  prior: [0, 0, 0, 0],
  features({ data, city, guests, own, everyone, travellers: fromAfar, atHome }) {
    const away = liftOf(fromAfar, everyone);
    const choosy = liftOf(less(countsOf(data, city).choosy, guests, own), everyone);
    return [away, choosy, scaled(away, atHome), scaled(choosy, atHome)];
  },
};

export const repeats: SignalKind = {
  label: 'Photos or check-ins a visitor',
  prior: [0, 0],
  features({ data, city, guests, own, everyone, atHome }) {
    const { byPoi, total } = less(countsOf(data, city).repeats, guests, own);
    if (total === 0) return [];
    const usual = total / everyone.total;
    const excess = ratio(byPoi, everyone.byPoi, [1, -usual, 0], [1, 2]);
    return [excess, scaled(excess, atHome)];
  },
};
