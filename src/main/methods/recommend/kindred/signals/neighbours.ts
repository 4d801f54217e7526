// Signals from the guests who share POIs with the traveller in other cities.
import { addScaled, gathered, log1p, logRatio, zeros } from '../../../math/columns.ts';
import { lengthOf } from '../../../math/lists.ts';
import { Numbering } from '../../../math/numbering.ts';
import { cityOfPois, derived, visitorCounts, derivedByCity } from '../../training.ts';
import { endOfCompared, guestsOf, liftOf, noVotes, type Crowd, type Votes } from '../crowd.ts';
import type { Likeness, SignalKind } from './signal.ts';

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

function countVotes(votes: Votes, count: number, weight: number): void {
  votes.total += count * weight;
  votes.squares += count * weight * weight;
}

export function likenessOf(crowd: Crowd): Likeness {
  const { data, city, traveller, guests } = crowd;
  const { lengths, sizes, overlaps } = indexOf(data, city);
  const { isAway } = guests;
  const { start, items } = guests.cases;
  const rarities = raritiesOf(data);
  const length = Math.sqrt(traveller.visits.reduce((square, poi) => square + rarities[poi], 0));
  const likeness = { close: noVotes(), alike: noVotes(), companions: noVotes() };
  const { close, alike, companions } = likeness;
  const met = meet(crowd);
  for (let i = 0; i < met.length; i++) {
    const guest = met[i];
    const at = 3 * guest;
    const closeness = (overlaps[at] * overlaps[at]) / (traveller.visits.length * sizes[guest]);
    const cosine = (isAway[guest] * overlaps[at + 1]) / (length * lengths[guest]);
    const company = cosine * (cosine * cosine * cosine + overlaps[at + 2]);
    const from = start[guest];
    const to = start[guest + 1];
    for (let visit = from; visit < to; visit++) {
      const poi = items[visit];
      close.byPoi[poi] += closeness;
      alike.byPoi[poi] += cosine;
      companions.byPoi[poi] += company;
    }
    countVotes(close, to - from, closeness);
    countVotes(alike, to - from, cosine);
    countVotes(companions, to - from, company);
    overlaps[at] = overlaps[at + 1] = overlaps[at + 2] = 0;
  }
  return likeness;
}

export const neighbours: SignalKind = {
  label: 'Travellers like you',
  prior: [0, 0, 0],
  features({ likeness: { close, alike, companions }, everyone, travellers, guests, own }) {
    const others = guests.users.length - Number(own >= 0);
    // A companion's visit adds to a POI's chance, whatever that was.
    const floor = others / 100 + companions.total;
    return [
      liftOf(close, everyone),
      liftOf(alike, travellers),
      companions.total > 0
        ? logRatio(companions.byPoi, everyone.byPoi, [others, 1, floor], [1, floor])
        : undefined,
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
  features({ data, city, likeness, travellers }) {
    const { of, count } = squaresOf(data, city);
    if (count < 2) return [];
    const [alike, usual] = [likeness.alike, travellers].map(({ byPoi, total, squares }): Votes => {
      const bySquare = zeros();
      for (let poi = 0; poi < of.length; poi++) bySquare[of[poi]] += byPoi[poi];
      return { byPoi: bySquare, total, squares };
    });
    const lifts = liftOf(alike, usual);
    return [lifts && gathered(lifts, of), log1p(addScaled(gathered(usual.byPoi, of), travellers.byPoi, -1))];
  },
};
