// Signals from the guests who share POIs with the traveller in other cities.
import { lengthOf, sum } from '../../../math/lists.ts';
import { Numbering } from '../../../math/numbering.ts';
import { cityOfPois, derived, visitorCounts, derivedByCity } from '../../training.ts';
import { endOfCompared, guestsOf, liftOf, type Crowd, type Votes } from '../crowd.ts';
import { featureOf, type Likeness, type SignalKind } from './signal.ts';

/** The square of each POI's inverse document frequency. Only those outside the target city may be read. */
const raritiesOf = derived((data) =>
  Float64Array.from(
    visitorCounts(data),
    (visitors) => Math.log1p(data.homes.length / Math.max(visitors, 1)) ** 2,
  ),
);

const indexOf = derivedByCity((data, city) => {
  const { users } = guestsOf(data, city);
  const [rarities, cityOf, { start, items }] = [raritiesOf(data), cityOfPois(data), data.visits];
  return {
    /** The length of each guest's vector of rarities in other cities. */
    lengths: Float64Array.from(users, (user) => {
      let square = 0;
      for (let visit = start[user]; visit < start[user + 1]; visit++)
        if (cityOf[items[visit]] !== city) square += rarities[items[visit]];
      return Math.sqrt(square);
    }),
    sizes: users.map((user) => lengthOf(data.visits, user)),
    homes: users.map((user) => data.homes[user]),
    // Room for one traveller's work: the guests met, and three sums for each guest, which are zeros in between.
    met: new Int32Array(users.length),
    overlaps: new Float64Array(3 * users.length),
  };
});

/** Fills `overlaps` with each guest's shared POIs, their rarities and their coincidences. Returns those who have any. */
function meet(crowd: Crowd): Int32Array {
  const { data, city, traveller, guests, own } = crowd;
  const { homes, met, overlaps } = indexOf(data, city);
  const [rarities, cityOf, visitors] = [raritiesOf(data), cityOfPois(data), visitorCounts(data)];
  const { start, items } = guests.byPoi;
  let count = 0;
  for (const poi of traveller.visits) {
    const rarity = rarities[poi];
    const there = cityOf[poi];
    const coincidence = there === traveller.home ? 0 : 1 / visitors[poi];
    for (let i = start[poi], end = endOfCompared(crowd, poi); i < end; i++) {
      const guest = items[i];
      if (guest === own) continue;
      if (overlaps[3 * guest]++ === 0) met[count++] = guest;
      overlaps[3 * guest + 1] += rarity;
      if (coincidence > 0 && homes[guest] !== there) overlaps[3 * guest + 2] += coincidence;
    }
  }
  return met.subarray(0, count);
}

export function likenessOf(crowd: Crowd): Likeness {
  const { data, city, traveller, guests } = crowd;
  const { lengths, sizes, overlaps } = indexOf(data, city);
  const {
    cases: { start, items },
    isAway,
    poiCount,
  } = guests;
  const rarities = raritiesOf(data);
  const length = Math.sqrt(traveller.visits.reduce((square, poi) => square + rarities[poi], 0));
  const [close, alike, companions] = [0, 1, 2].map(() => new Float64Array(poiCount));
  const squares = new Float64Array(3);
  const met = meet(crowd);
  for (let i = 0; i < met.length; i++) {
    const guest = met[i];
    const at = 3 * guest;
    const closeness = (overlaps[at] * overlaps[at]) / (traveller.visits.length * sizes[guest]);
    const cosine = (isAway[guest] * overlaps[at + 1]) / (length * lengths[guest]);
    const company = cosine * (cosine * cosine * cosine + overlaps[at + 2]);
    for (let visit = start[guest]; visit < start[guest + 1]; visit++) {
      close[items[visit]] += closeness;
      alike[items[visit]] += cosine;
      companions[items[visit]] += company;
    }
    const visits = start[guest + 1] - start[guest];
    squares[0] += visits * closeness * closeness;
    squares[1] += visits * cosine * cosine;
    squares[2] += visits * company * company;
    overlaps[at] = overlaps[at + 1] = overlaps[at + 2] = 0;
  }
  const votes = (byPoi: Float64Array, at: number): Votes => ({
    byPoi,
    total: sum(byPoi),
    squares: squares[at],
  });
  return { close: votes(close, 0), alike: votes(alike, 1), companions: votes(companions, 2) };
}

export const neighbours: SignalKind = {
  label: 'Travellers like you',
  prior: [0, 0, 0],
  features({ likeness: { close, alike, companions }, everyone, travellers, guests, own }, pois) {
    const others = guests.users.length - Number(own >= 0);
    // A companion's visit adds to a POI's chance, whatever that was.
    const followed = (poi: number): number =>
      Math.log1p((companions.byPoi[poi] * others) / (everyone.byPoi[poi] + others / 100 + companions.total));
    return [
      liftOf(close, everyone, pois),
      liftOf(alike, travellers, pois),
      companions.total > 0 ? featureOf(pois, followed) : undefined,
    ];
  },
};

/** About a kilometre. */
const SQUARE_DEGREES = 0.01;

/** The square of the map that each of a city's POIs lies in. Those without a position share one. */
const squaresOf = derivedByCity(({ lat, lon, cityStart }, city) => {
  const squares = new Numbering();
  const of = Int32Array.from(lat.subarray(cityStart[city], cityStart[city + 1]), (north, poi) =>
    squares.add(
      `${Math.floor(north / SQUARE_DEGREES)} ${Math.floor(lon[cityStart[city] + poi] / SQUARE_DEGREES)}`,
    ),
  );
  return { of, count: squares.names.length };
});

export const area: SignalKind = {
  label: 'Its surroundings',
  prior: [0, 0],
  features({ data, city, likeness, travellers }, pois) {
    const { of, count } = squaresOf(data, city);
    if (count < 2) return [];
    const [alike, usual] = [likeness.alike, travellers].map((votes): Votes => {
      const bySquare = new Float64Array(count);
      for (let poi = 0; poi < of.length; poi++) bySquare[of[poi]] += votes.byPoi[poi];
      return { ...votes, byPoi: bySquare };
    });
    return [
      liftOf(
        alike,
        usual,
        pois.map((poi) => of[poi]),
      ),
      featureOf(pois, (poi) => Math.log1p(usual.byPoi[of[poi]] - travellers.byPoi[poi])),
    ];
  },
};
