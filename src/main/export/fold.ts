// One fold as CSV files for other programs. A user's method is given the same files that `export split` writes.
import { indices, lengthOf, listAt, listCount } from '../methods/math/lists.ts';
import { cityOfPois, type TrainingData } from '../methods/recommend/training.ts';
import { csvText } from './csv.ts';
import { inPieces } from './pieces.ts';

/** The ids behind the training data's numbers. None has a comma, a quote or a space. */
export interface Ids {
  cities: string[];
  pois: string[];
  users: string[];
}

export interface FoldQuery {
  id: string;
  user: number;
  city: number;
  /** -1 where there is none. */
  source: number;
  /** POIs as the training data numbers them. */
  seen: number[];
  truth: number[];
}

export interface NamedFold {
  data: TrainingData;
  ids: Ids;
  /** The POIs as files list them. Their own order is by size, which knows of hidden visits. */
  poiOrder: number[];
  poiNames: string[];
  tagNames: string[];
  queries: FoldQuery[];
  /** Where histories are thinned: 1 for each visit that is left out, and whether its tags stay. */
  dropped?: { visits: Uint8Array; keepsTags: boolean };
}

const known = (value: number): number | '' => (Number.isNaN(value) ? '' : value);
const cell = (text: string): string => csvText([[text]]);

/** Each visit's user and its place in `visits.items`, but for those that `dropped` marks. */
export function* visitsOf(
  { data: { visits }, poiOrder }: NamedFold,
  dropped?: Uint8Array,
): Generator<[user: number, visit: number]> {
  const places = new Int32Array(poiOrder.length);
  poiOrder.forEach((poi, place) => (places[poi] = place));
  for (let user = 0; user < listCount(visits); user++) {
    const own = indices(lengthOf(visits, user)).map((at) => visits.start[user] + at);
    for (const visit of own.sort((a, b) => places[visits.items[a]] - places[visits.items[b]]))
      if (!dropped?.[visit]) yield [user, visit];
  }
}

function* trainLines(fold: NamedFold): Generator<string> {
  const { data, ids, dropped } = fold;
  const cities = cityOfPois(data);
  yield 'user,poi,city,count,time';
  for (const [user, visit] of visitsOf(fold, dropped?.visits)) {
    const poi = data.visits.items[visit];
    yield `${ids.users[user]},${ids.pois[poi]},${ids.cities[cities[poi]]},${data.counts[visit]},${known(Math.floor(data.times[visit]))}`;
  }
}

function* poiLines({ data, ids, poiOrder, poiNames, tagNames }: NamedFold): Generator<string> {
  yield 'poi,city,lat,lon,name,categories';
  for (const poi of poiOrder) {
    const categories = Array.from(listAt(data.categories, poi), (tag) => tagNames[tag]).join('|');
    yield [
      ids.pois[poi],
      ids.cities[cityOfPois(data)[poi]],
      known(data.lat[poi]),
      known(data.lon[poi]),
      cell(poiNames[poi]),
      cell(categories),
    ].join();
  }
}

function* tagLines(fold: NamedFold): Generator<string> {
  const { data, ids, tagNames, dropped } = fold;
  const cells: string[] = [];
  yield 'user,poi,tag,count';
  for (const [user, visit] of visitsOf(fold, dropped?.keepsTags ? undefined : dropped?.visits)) {
    for (let at = data.tags.start[visit]; at < data.tags.start[visit + 1]; at++) {
      const tag = data.tags.items[at];
      yield `${ids.users[user]},${ids.pois[data.visits.items[visit]]},${(cells[tag] ??= cell(tagNames[tag]))},${data.tagCounts[at]}`;
    }
  }
}

function* queryLines({ ids, queries }: NamedFold): Generator<string> {
  yield 'query,user,city,source,seen';
  for (const { id, user, city, source, seen } of queries)
    yield [
      id,
      ids.users[user],
      ids.cities[city],
      ids.cities[source] ?? '',
      seen.map((poi) => ids.pois[poi]).join(' '),
    ].join();
}

/** No file holds an answer. `params` are the method's own, with the seed. */
export const foldFiles = (fold: NamedFold, params: object): [name: string, content: Iterable<string>][] => [
  ['train.csv', inPieces(trainLines(fold))],
  ['pois.csv', inPieces(poiLines(fold))],
  ['tags.csv', inPieces(tagLines(fold))],
  ['queries.csv', inPieces(queryLines(fold))],
  ['params.json', inPieces([JSON.stringify(params)])],
];
