// A fold as RecBole's atomic files: tab-separated, under a header of name:type. No value may hold a tab or a quote.
import { listAt } from '../methods/math/lists.ts';
import { Random } from '../methods/math/random.ts';
import { cityOfPois } from '../methods/recommend/training.ts';
import { visitsOf, type NamedFold } from './fold.ts';
import { inPieces } from './pieces.ts';
import { token } from './token.ts';

const VALIDATION_SHARE = 0.1;
const MOST_TAGS = 10;
const VISIT_FIELDS = ['user_id:token', 'item_id:token', 'timestamp:float', 'photos:float'];
const POI_FIELDS = [
  'item_id:token',
  'city:token',
  'name:token',
  'latitude:float',
  'longitude:float',
  'tags:token_seq',
];

type Row = (string | number)[];

function* atomicLines(fields: string[], rows: Iterable<Row>): Generator<string> {
  yield fields.join('\t');
  for (const row of rows) yield row.map((value) => (Number.isNaN(value) ? '' : value)).join('\t');
}

/** RecBole needs a validation part. It is drawn from the training visits, and leaves each user at least one. */
function* trainingRows(fold: NamedFold, seed: number, part: 'train' | 'valid'): Generator<Row> {
  const { data, ids, dropped } = fold;
  const random = new Random(seed, 'validation');
  let previous = -1;
  for (const [user, visit] of visitsOf(fold, dropped?.visits)) {
    const isHeld = user === previous && random.next() < VALIDATION_SHARE;
    previous = user;
    if (isHeld === (part === 'valid'))
      yield [ids.users[user], ids.pois[data.visits.items[visit]], data.times[visit], data.counts[visit]];
  }
}

/** A case that is asked for from several cities is listed once. */
function testRows({ ids, queries }: NamedFold): Row[] {
  const cases = new Map(queries.map((query) => [`${query.user} ${query.city}`, query]));
  return [...cases.values()].flatMap(({ user, truth }) =>
    truth.map((poi) => [ids.users[user], ids.pois[poi], NaN, NaN]),
  );
}

/** Each POI's categories, then its commonest tags in the training visits. */
function poiRows({ data, ids, poiOrder, poiNames, tagNames }: NamedFold): Iterable<Row> {
  const used = ids.pois.map((): number[] => []);
  data.visits.items.forEach((poi, visit) => used[poi].push(...listAt(data.tags, visit)));
  return poiOrder.values().map((poi) => {
    const commonest = [...Map.groupBy(used[poi], (tag) => tag)].sort(
      (a, b) => b[1].length - a[1].length || a[0] - b[0],
    );
    const tags = new Set([
      ...listAt(data.categories, poi),
      ...commonest.slice(0, MOST_TAGS).map(([tag]) => tag),
    ]);
    const words = Array.from(tags, (tag) => token(tagNames[tag])).join(' ');
    return [
      ids.pois[poi],
      ids.cities[cityOfPois(data)[poi]],
      token(poiNames[poi]),
      data.lat[poi],
      data.lon[poi],
      words,
    ];
  });
}

/** Each file's ending, which follows the data set's name. */
export const recBoleFiles = (
  fold: NamedFold,
  seed: number,
): [ending: string, content: Iterable<string>][] => [
  ['train.inter', inPieces(atomicLines(VISIT_FIELDS, trainingRows(fold, seed, 'train')))],
  ['valid.inter', inPieces(atomicLines(VISIT_FIELDS, trainingRows(fold, seed, 'valid')))],
  ['test.inter', inPieces(atomicLines(VISIT_FIELDS, testRows(fold)))],
  ['item', inPieces(atomicLines(POI_FIELDS, poiRows(fold)))],
];
