// TF-IDF over one city's POIs, with scikit-learn's weights under `sublinear_tf`. A POI has each of its categories
// once, and any other tag once for each visitor who used it there. POIs are numbered within the city.
import { caseOf, poiCountOf, type TrainingData, derivedByCity } from '../training.ts';
import { cityVisitors } from './visitors.ts';

/** Counts by tag, or by POI. None is 0. */
export type Counts = Map<number, number>;

export function addCount(counts: Counts, key: number, amount: number): void {
  const count = (counts.get(key) ?? 0) + amount;
  if (count === 0) counts.delete(key);
  else counts.set(key, count);
}

export const weightOf = (count: number, rarity: number): number => (1 + Math.log(count)) * rarity;

/** One tag's count and weight in each POI that has it. */
interface Postings {
  counts: Counts;
  rarity: number;
  pois: Int32Array;
  weights: Float64Array;
}

export interface TagIndex {
  postingsFor(tag: number): Postings | undefined;
  /** The tags that visitors gave a POI, beyond its categories. */
  tagsAt(poi: number): number[];
  /** For each POI, 1 over its vector's length, or 0 if it has no tag. */
  scales: Float64Array;
}

function postingsOf(counts: Counts, poiCount: number): Postings {
  const rarity = 1 + Math.log((1 + poiCount) / (1 + counts.size));
  const weights = new Float64Array(counts.values()).map((count) => weightOf(count, rarity));
  return { counts, rarity, pois: new Int32Array(counts.keys()), weights };
}

function addSquares(squares: Float64Array, { pois, weights }: Postings, sign: number): void {
  for (let i = 0; i < pois.length; i++) squares[pois[i]] += sign * weights[i] * weights[i];
}

/** A weight is at least 1, so a smaller square is what rounding left of none. */
const scalesOf = (squares: Float64Array): Float64Array =>
  squares.map((square) => (square < 0.5 ? 0 : 1 / Math.sqrt(square)));

/** Calls back with each tag that a user put on a POI of the city, unless it is a category of that POI. */
function forEachTag(
  data: TrainingData,
  user: number,
  city: number,
  take: (tag: number, poi: number) => void,
): void {
  const { visits, tags, categories, cityStart } = data;
  const [from, to] = caseOf(data, user, city);
  for (let visit = from; visit < to; visit++) {
    const poi = visits.items[visit];
    for (let i = tags.start[visit]; i < tags.start[visit + 1]; i++) {
      let at = categories.start[poi];
      while (at < categories.start[poi + 1] && categories.items[at] !== tags.items[i]) at++;
      if (at === categories.start[poi + 1]) take(tags.items[i], poi - cityStart[city]);
    }
  }
}

const wholeIndex = derivedByCity((data, city) => {
  const [first, poiCount] = [data.cityStart[city], poiCountOf(data, city)];
  const { start, items } = data.categories;
  const counts = new Map<number, Counts>();
  const add = (tag: number, poi: number): void =>
    addCount(counts.get(tag) ?? counts.set(tag, new Map()).get(tag)!, poi, 1);
  for (let poi = 0; poi < poiCount; poi++)
    for (let i = start[first + poi]; i < start[first + poi + 1]; i++) add(items[i], poi);
  const given: number[][] = [];
  for (const user of cityVisitors(data, city).users) {
    forEachTag(data, user, city, (tag, poi) => {
      if (!counts.get(tag)?.has(poi)) (given[poi] ??= []).push(tag);
      add(tag, poi);
    });
  }
  const postings = new Map([...counts].map(([tag, each]) => [tag, postingsOf(each, poiCount)]));
  const squares = new Float64Array(poiCount);
  for (const each of postings.values()) addSquares(squares, each, 1);
  return { postings, given, squares, scales: scalesOf(squares) };
});

/** The index as it would be without one user's tags. */
export function tagIndexWithout(data: TrainingData, city: number, user: number): TagIndex {
  const { postings, given, ...whole } = wholeIndex(data, city);
  const counts = new Map<number, Counts>();
  forEachTag(data, user, city, (tag, poi) =>
    addCount(counts.get(tag) ?? counts.set(tag, new Map(postings.get(tag)!.counts)).get(tag)!, poi, -1),
  );
  const changed = new Map([...counts].map(([tag, each]) => [tag, postingsOf(each, whole.squares.length)]));
  const squares = changed.size === 0 ? undefined : whole.squares.slice();
  for (const [tag, each] of changed) {
    addSquares(squares!, postings.get(tag)!, -1);
    addSquares(squares!, each, 1);
  }
  const postingsFor = (tag: number): Postings | undefined => changed.get(tag) ?? postings.get(tag);
  return {
    postingsFor,
    tagsAt: (poi) => (given[poi] ?? []).filter((tag) => postingsFor(tag)!.counts.has(poi)),
    scales: squares ? scalesOf(squares) : whole.scales,
  };
}
