// Seeded, synthetic training data with tastes, homes, tags and positions, and travellers whose cases it hides.
import { listAt, packLists } from '../../src/main/methods/math/lists.ts';
import { Random } from '../../src/main/methods/math/random.ts';
import { travellerOf } from '../../src/main/methods/recommend/history.ts';
import { caseOf } from '../../src/main/methods/recommend/training.ts';
import { withoutCase } from '../../src/main/methods/recommend/visits.ts';

const CITIES = 3;
const TASTES = 4;
const TAGS = 30;

/** A user favours popular POIs and those of their taste, which is also the POI's category. */
export function seededData(seed, userCount, poisEach) {
  const random = new Random(seed);
  const poiCount = CITIES * poisEach;
  const homes = Int32Array.from({ length: userCount }, () => random.below(CITIES));
  const rows = Array.from(homes, (home) => {
    const taste = random.below(TASTES);
    const weights = Array.from(
      { length: poisEach },
      (_, poi) => (poi % TASTES === taste ? 10 : 1) / (poi + 4),
    );
    const pois = new Set<number>();
    for (let city = 0; city < CITIES; city++) {
      for (let left = random.below(7) + (city === home ? 4 : 0); left > 0; left--)
        pois.add(city * poisEach + random.weighted(weights));
    }
    return Int32Array.from(pois).sort();
  });
  const visits = packLists(rows);
  const tags = packLists(
    Array.from(visits.items, (poi) => [...new Set([poi % TAGS, random.below(TAGS)].slice(random.below(3)))]),
  );
  const degrees = () => Float64Array.from({ length: poiCount }, () => 45 + 0.05 * random.normal());
  return {
    cityStart: Int32Array.from({ length: CITIES + 1 }, (_, city) => city * poisEach),
    lat: degrees(),
    lon: degrees(),
    categories: packLists(
      Array.from({ length: poiCount }, (_, poi) => (poi % 7 ? [(poi % poisEach) % TASTES] : [])),
    ),
    visits,
    counts: visits.items.map(() => 1),
    times: new Float64Array(visits.items.length).fill(NaN),
    tags,
    tagCounts: tags.items.map(() => 1 + random.below(3)),
    vocabularySize: TAGS,
    homes,
    namedHomes: homes,
  };
}

export const visitedIn = (data, user, city) => data.visits.items.slice(...caseOf(data, user, city));

/** The first `count` users with three POIs in city 1 go there, having seen `seen` of them. */
export function seededFold(count, seen) {
  const [whole, city] = [seededData(1, 400, 24), 1];
  const users = [...whole.homes.keys()]
    .filter((user) => visitedIn(whole, user, city).length >= 3)
    .slice(0, count);
  const data = users.reduce((rest, user) => withoutCase(rest, user, city), whole);
  const cases = packLists(users.map((user) => visitedIn(whole, user, city).reverse()));
  const travellers = users.map((user, at) =>
    travellerOf(data, { user, city, seen: listAt(cases, at).slice(0, seen) }),
  );
  return { data, arrivals: { city, travellers }, truth: users.map((_, at) => listAt(cases, at).slice(seen)) };
}

/** Settings that the fixture of the peers' answers holds. A peer's name begins with the method's. */
export const EXACT_RUNS = [
  ['travellers', { locals: 0 }],
  ['travellers', { locals: 0.3 }],
  ['userknn', { k: 0 }],
  ['userknn', { k: 15 }],
  ['itemknn', { k: 0, shrink: 10 }],
  ['itemknn', { k: 30, shrink: 0 }],
  ['itemknn_implicit', { k: 0, shrink: 0 }],
  ['rp3beta', { k: 0, alpha: 0.5, beta: 0.3 }],
  ['rp3beta', { k: 25, alpha: 1, beta: 0.2 }],
  ['ease', { lambda: 5 }],
  ['ease', { lambda: 500 }],
  ['content', { power: 0 }],
  ['content', { power: 2 }],
  ['nearby', { radius: 800 }],
];
export const SEEDED_RUNS = [
  ['ials', { factors: 5, alpha: 5, lambda: 20, rounds: 10 }],
  ['bpr', { factors: 8, rate: 0.03, lambda: 0.05, epochs: 100 }],
];
export const SEEDS = [1, 2, 3, 4, 5, 6];
