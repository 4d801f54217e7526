// Content: the TF-IDF cosine between the traveller's tags and a POI's, times a power of the POI's visitors.
// The documents are the city's POIs. The weights are scikit-learn's, with `sublinear_tf`.
import { numberParameter } from '../../../../shared/parameters/declare.ts';
import { listAt } from '../../math/lists.ts';
import { method } from '../method.ts';
import { caseOf, poiCountOf, type Traveller, type TrainingData } from '../training.ts';
import { cityVisitors, countOtherVisitors, derivedByCity, historyOf, powersOfCounts } from './visitors.ts';

/** Counts by tag, or by POI. None is 0. */
type Counts = Map<number, number>;

function addCount(counts: Counts, key: number, amount: number): void {
  const count = (counts.get(key) ?? 0) + amount;
  if (count === 0) counts.delete(key);
  else counts.set(key, count);
}

/** One tag's weight in each of the city's POIs that has it. */
interface Postings {
  counts: Counts;
  rarity: number;
  pois: Int32Array;
  weights: Float64Array;
}

function postingsOf(counts: Counts, poiCount: number): Postings {
  const rarity = 1 + Math.log((1 + poiCount) / (1 + counts.size));
  const weights = new Float64Array([...counts.values()].map((count) => (1 + Math.log(count)) * rarity));
  return { counts, rarity, pois: new Int32Array(counts.keys()), weights };
}

function addSquares(squares: Float64Array, { pois, weights }: Postings, sign: number): void {
  for (let i = 0; i < pois.length; i++) squares[pois[i]] += sign * weights[i] * weights[i];
}

/** Calls back with each tag that a user put on a POI of the city. */
function forEachTag(
  data: TrainingData,
  user: number,
  city: number,
  take: (tag: number, poi: number) => void,
): void {
  const [from, to] = caseOf(data, user, city);
  for (let visit = from; visit < to; visit++)
    for (const tag of listAt(data.tags, visit)) take(tag, data.visits.items[visit] - data.cityStart[city]);
}

/** A POI has each of its categories once, and any other tag once for each visitor who used it there. */
const indexOf = derivedByCity((data, city) => {
  const [first, poiCount] = [data.cityStart[city], poiCountOf(data, city)];
  const counts = new Map<number, Counts>();
  const tagsOfPois = Array.from({ length: poiCount }, () => new Set<number>());
  const add = (tag: number, poi: number): void => {
    addCount(counts.get(tag) ?? counts.set(tag, new Map()).get(tag)!, poi, 1);
    tagsOfPois[poi].add(tag);
  };
  const isCategory = (tag: number, poi: number): boolean =>
    listAt(data.categories, first + poi).includes(tag);
  for (let poi = 0; poi < poiCount; poi++)
    for (const tag of listAt(data.categories, first + poi)) add(tag, poi);
  for (const user of cityVisitors(data, city).users)
    forEachTag(data, user, city, (tag, poi) => isCategory(tag, poi) || add(tag, poi));
  const postings = new Map([...counts].map(([tag, each]) => [tag, postingsOf(each, poiCount)]));
  const squares = new Float64Array(poiCount);
  for (const each of postings.values()) addSquares(squares, each, 1);
  return { postings, squares, tagsOfPois, isCategory };
});

/** The index less one user's tags: each tag's postings, and each POI's squared length. */
function indexWithout(
  data: TrainingData,
  city: number,
  user: number,
): { postingsFor(tag: number): Postings | undefined; squares: Float64Array } {
  const { postings, squares: all, isCategory } = indexOf(data, city);
  const counts = new Map<number, Counts>();
  forEachTag(data, user, city, (tag, poi) => {
    if (isCategory(tag, poi)) return;
    addCount(counts.get(tag) ?? counts.set(tag, new Map(postings.get(tag)!.counts)).get(tag)!, poi, -1);
  });
  const changed = new Map([...counts].map(([tag, each]) => [tag, postingsOf(each, all.length)]));
  const squares = changed.size === 0 ? all : all.slice();
  for (const [tag, each] of changed) {
    addSquares(squares, postings.get(tag)!, -1);
    addSquares(squares, each, 1);
  }
  return { postingsFor: (tag) => changed.get(tag) ?? postings.get(tag), squares };
}

/** The traveller's tags, with the categories of their POIs where their tags do not already have them. */
function tagsOf(data: TrainingData, traveller: Traveller): Counts {
  const counts: Counts = new Map();
  for (const poi of historyOf(traveller))
    for (const tag of listAt(data.categories, poi)) addCount(counts, tag, 1);
  traveller.tags.forEach((tag, at) => counts.has(tag) || addCount(counts, tag, traveller.tagCounts[at]));
  return counts;
}

export const content = method({
  label: 'Content',
  description: 'Popular POIs whose tags or categories are like the traveller’s.',
  colour: '#e7298a',
  version: 1,
  parameters: {
    power: numberParameter({
      label: 'Power of popularity',
      help: 'The cosine is multiplied by this power of the POI’s number of visitors. 0 leaves tags alone.',
      default: 2,
      min: 0,
      max: 8,
      stops: [0, 0.25, 0.5, 0.75, 1, 1.5, 2, 3, 4, 8],
      grid: [0, 0.25, 0.5, 1, 2, 4, 8],
      feeds: ['score'],
    }),
  },
  leaveOneOut: 'itself',
  needs: ['tags'],
  scorer({ data, settings }, { city, travellers }) {
    const first = data.cityStart[city];
    const { tagsOfPois, isCategory } = indexOf(data, city);
    const visitors = new Float64Array(tagsOfPois.length);
    const powers = powersOfCounts(data, settings.power).fill(0 ** settings.power, 0, 1);
    return {
      score(at, scores) {
        const traveller = travellers[at];
        const { postingsFor, squares } = indexWithout(data, city, traveller.user);
        const counts = tagsOf(data, traveller);
        // The traveller's own tags in this city are answers, so a POI seen lends those that others gave it.
        for (const poi of traveller.seen) {
          for (const tag of tagsOfPois[poi - first])
            if (postingsFor(tag)!.counts.has(poi - first) && !isCategory(tag, poi - first))
              addCount(counts, tag, 1);
        }
        let square = 0;
        for (const [tag, count] of counts) {
          const postings = postingsFor(tag);
          if (!postings?.pois.length) continue;
          const { pois, weights, rarity } = postings;
          const weight = (1 + Math.log(count)) * rarity;
          square += weight * weight;
          for (let i = 0; i < pois.length; i++) scores[pois[i]] += weight * weights[i];
        }
        countOtherVisitors(data, city, traveller.user, visitors);
        // Scores stay within 1, where rounding is too small to break a tie.
        const most = powers[visitors.reduce((a, b) => Math.max(a, b), 0)] || 1;
        for (let poi = 0; poi < scores.length; poi++)
          if (scores[poi] > 0) scores[poi] *= powers[visitors[poi]] / most / Math.sqrt(square * squares[poi]);
      },
    };
  },
});
