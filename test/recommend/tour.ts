// Three towns whose POIs are fixed by their locals, so that travellers' visits can change without moving one.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { indices } from '../../src/main/methods/math/lists.ts';
import { Random } from '../../src/main/methods/math/random.ts';
import { scratchFolder } from '../support/scratch.ts';
import { sightAt, SIGHTS, TOWN_PARAMS, TOWNS } from '../support/town.ts';

export const TOUR_PARAMS = {
  ...TOWN_PARAMS,
  iterations: 10,
  ns: 5,
  pairUsers: 5,
  cityCases: 5,
  folds: 3,
  cutoff: '2015',
};
export const CUTOFF = Date.UTC(2015, 0) / 1000;
const DAY = 86_400;

/** Each traveller's sights in each town, in the order seen. They see most at home, and a third of their stays are late. */
export const tourCases = () =>
  TOWNS.flatMap((city, town) =>
    Array.from({ length: 45 }, (_, user) => {
      const random = new Random(1, city, user);
      const isHome = user % 3 === town;
      const sights = [...random.shuffle(indices(SIGHTS))].slice(0, isHome ? 8 : 3 + random.below(3));
      const start =
        CUTOFF + DAY * (!isHome && random.below(2) ? 1 + random.below(300) : -1 - random.below(300));
      return { user: `u${user}`, city, isHome, sights, start, style: user % 2, shots: 2 };
    }),
  );

/** The same stay with other sights, tags, counts and times. Only the first sight stays, since it may be given. */
export function changed({ sights: [first], ...stay }) {
  const random = new Random(2, stay.city, stay.user);
  const others = [...random.shuffle(indices(SIGHTS))].filter((sight) => sight !== first);
  return {
    ...stay,
    sights: [first, ...others.slice(0, stay.isHome ? 6 : 2 + random.below(3))],
    style: 2,
    shots: 3,
    start: stay.start + 600,
  };
}

export function tourPhotos(cases = tourCases()) {
  const locals = TOWNS.flatMap((city) =>
    [...indices(SIGHTS)].flatMap((sight) =>
      Array.from({ length: 30 - sight }, (_, shot) => ({
        city,
        id: `${city}-${sight}-${shot}`,
        user: `${city}-local${(sight + shot) % 4}-${sight % 3}`,
        ...sightAt(city, sight),
        time: CUTOFF - 400 * DAY,
        tags: [`sight${sight}`],
      })),
    ),
  );
  // Within ε of a sight, but too scattered to make or join a cluster.
  const visitors = cases.flatMap(({ user, city, sights, start, style, shots }) =>
    sights.flatMap((sight, step) =>
      Array.from({ length: shots }, (_, shot) => {
        const random = new Random(3, user, city, sight, shot);
        const [angle, distance] = [2 * Math.PI * random.next(), 0.003 + 0.004 * random.next()];
        const { lat, lon } = sightAt(city, sight);
        return {
          city,
          id: `${user}-${city}-${sight}-${shot}`,
          user,
          lat: lat + distance * Math.sin(angle),
          lon: lon + distance * Math.cos(angle),
          time: start + 3600 * step + shot,
          tags: [`sight${sight}`, `${['art', 'park', `only${user}`][style]}${sight % 3}`],
        };
      }),
    ),
  );
  return [...locals, ...visitors];
}

export function casesFile(cases, header = 'user,city') {
  const file = join(scratchFolder(), 'cases.csv');
  writeFileSync(file, [header, ...cases.map(({ user, city }) => `${user},${city}`)].join('\n'));
  return file;
}
