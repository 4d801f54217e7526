// Measures of what the first n POIs of a list are like: how well known, how varied, and how evenly shown.
// Popularity is counted in the query's own training data, and so never includes the traveller.
import { parseMeasure, type MeasureKind } from '../../../shared/measures.ts';
import { listAt, listCount, sum, type Lists } from '../math/lists.ts';
import { dot } from '../math/vectors.ts';
import {
  caseOf,
  cityOfPois,
  derived,
  distancesOf,
  visitorCountsIn,
  type Visits,
} from '../recommend/training.ts';
import type { Queries } from './queries.ts';

/** The share of a city's POIs that is not its long tail. */
const HEAD = 0.2;

/** What is known of one city's POIs, which are numbered within it. */
interface CityPois {
  visitors: Int32Array;
  /** How many visited any of them. */
  people: number;
  lat: Float64Array;
  metres(a: number, b: number): number;
  categoriesOf(poi: number): Int32Array;
}

/**
 * NaN where it does not apply. That depends on the query alone, so all methods are scored on the same queries.
 * `own` has the traveller's POIs, where the city's counts still hold them.
 */
type ListScorer = (first: Int32Array, own: Int32Array, truth: Int32Array) => number;

const othersAt = (poi: number, visitors: Int32Array, own: Int32Array): number =>
  visitors[poi] - Number(own.length > 0 && own.includes(poi));

function sumOf(values: Int32Array, term: (value: number) => number): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += term(values[i]);
  return total;
}

const meanOf = (pois: Int32Array, value: (poi: number) => number): number =>
  sumOf(pois, value) / Math.max(pois.length, 1);

/** Over every two of them; 0 if there are fewer. */
function meanDistance(pois: Int32Array, distance: (a: number, b: number) => number): number {
  let total = 0;
  for (let i = 1; i < pois.length; i++) for (let j = 0; j < i; j++) total += distance(pois[i], pois[j]);
  return pois.length > 1 ? total / ((pois.length * (pois.length - 1)) / 2) : 0;
}

function jaccardDistance(a: Int32Array, b: Int32Array): number {
  let shared = 0;
  for (let i = 0; i < a.length; i++) if (b.includes(a[i])) shared++;
  return a.length + b.length === 0 ? 0 : 1 - shared / (a.length + b.length - shared);
}

const listMeasures: Partial<Record<MeasureKind, (city: CityPois) => ListScorer>> = {
  popularity:
    ({ visitors }) =>
    (first, own) =>
      meanOf(first, (poi) => othersAt(poi, visitors, own)),
  // Adding one to both counts keeps a POI that nobody has visited finite.
  novelty:
    ({ visitors, people }) =>
    (first, own) =>
      meanOf(first, (poi) =>
        Math.log2((people - Math.sign(own.length) + 1) / (othersAt(poi, visitors, own) + 1)),
      ),
  tailrecall({ visitors }) {
    const headSize = Math.floor(HEAD * visitors.length);
    // POIs that tie with the tail's most visited are in the tail.
    const edge = visitors.toSorted()[visitors.length - 1 - headSize];
    const reaching = sumOf(visitors, (count) => Number(count >= edge));
    return (first, own, truth) => {
      // Without the traveller, so few POIs may reach the edge that it falls by one.
      const falls = reaching - sumOf(own, (poi) => Number(visitors[poi] === edge)) <= headSize;
      const inTail = (poi: number): number => Number(othersAt(poi, visitors, own) <= edge - Number(falls));
      return sumOf(truth, (poi) => inTail(poi) && Number(first.includes(poi))) / sumOf(truth, inTail);
    };
  },
  categorydiversity({ visitors, categoriesOf }) {
    if (visitors.every((_, poi) => categoriesOf(poi).length === 0)) return () => NaN;
    return (first) => meanDistance(first, (a, b) => jaccardDistance(categoriesOf(a), categoriesOf(b)));
  },
  geodiversity({ lat, metres }) {
    if (lat.every(Number.isNaN)) return () => NaN;
    const isPlaced = (poi: number): boolean => !Number.isNaN(lat[poi]);
    return (first) => meanDistance(first.every(isPlaced) ? first : first.filter(isPlaced), metres) / 1000;
  },
};

const peopleByCity = derived((data: Visits): Int32Array => {
  const [{ start, items }, cityOf] = [data.visits, cityOfPois(data)];
  const people = new Int32Array(data.cityStart.length - 1);
  for (let user = 0; user < listCount(data.visits); user++) {
    for (let visit = start[user]; visit < start[user + 1]; visit++)
      if (visit === start[user] || cityOf[items[visit]] !== cityOf[items[visit - 1]])
        people[cityOf[items[visit]]]++;
  }
  return people;
});

function cityPois(data: Visits, categories: Lists | undefined, city: number): CityPois {
  const [from, to] = [data.cityStart[city], data.cityStart[city + 1]];
  const metres = distancesOf(data);
  return {
    visitors: visitorCountsIn(data, city),
    people: peopleByCity(data)[city],
    lat: data.lat.subarray(from, to),
    metres: (a, b) => metres(from + a, from + b),
    categoriesOf: (poi) => listAt(categories!, from + poi),
  };
}

/** One score a query. `folds` has each fold's training visits, and `categories` every POI's, if the measure reads them. */
export function scoreLists(
  measure: string,
  { user, target, fold, truth }: Queries,
  lists: Lists,
  folds: Visits[],
  categories: Lists | undefined,
): Float64Array {
  const { kind, n } = parseMeasure(measure);
  const scorers = folds.map((): ListScorer[] => []);
  const scores = new Float64Array(target.length);
  const none = new Int32Array();
  target.forEach((city, query) => {
    const data = folds[fold[query]];
    const [from, to] = caseOf(data, user[query], city);
    const own =
      from === to ? none : data.visits.items.subarray(from, to).map((poi) => poi - data.cityStart[city]);
    const score = (scorers[fold[query]][city] ??= listMeasures[kind]!(cityPois(data, categories, city)));
    const end = Math.min(lists.start[query] + n!, lists.start[query + 1]);
    scores[query] = score(lists.items.subarray(lists.start[query], end), own, listAt(truth, query));
  });
  return scores;
}

export function meanWhereScored(scores: Float64Array, weights: Float64Array): number {
  const isScored = (_: number, query: number): boolean => !Number.isNaN(scores[query]);
  const own = weights.filter(isScored);
  return dot(scores.filter(isScored), own) / sum(own);
}

type AskedQueries = Queries & { pairs: { target: number }[] };

/** For each POI of the cities asked for, in how many of the chosen queries' lists it is among the first n. */
function exposure(
  { target, cityStart, pairs }: AskedQueries,
  { start, items }: Lists,
  n: number,
  chosen: Int32Array,
): Int32Array {
  const shown = new Int32Array(cityStart.at(-1)!).fill(-1);
  for (const { target: city } of pairs) shown.fill(0, cityStart[city], cityStart[city + 1]);
  for (const query of chosen) {
    const end = Math.min(start[query] + n, start[query + 1]);
    for (let i = start[query]; i < end; i++) shown[cityStart[target[query]] + items[i]]++;
  }
  return shown.filter((count) => count >= 0);
}

function gini(counts: Int32Array): number {
  const weighted = counts
    .toSorted()
    .reduce((total, count, at) => total + (2 * at + 1 - counts.length) * count, 0);
  return weighted / (counts.length * sum(counts));
}

/** Coverage or Gini, of the chosen queries' lists together. */
export function scoreTogether(
  measure: string,
  queries: AskedQueries,
  lists: Lists,
  chosen: Int32Array,
): number {
  const { kind, n } = parseMeasure(measure);
  const shown = exposure(queries, lists, n!, chosen);
  return kind === 'gini' ? gini(shown) : shown.filter((count) => count > 0).length / shown.length;
}
