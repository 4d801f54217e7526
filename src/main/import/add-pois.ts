// The step of an import that concerns known POIs: it stores their lists, and gives each visit log its own.
import { posix } from 'node:path';
import { UserError } from '../../shared/errors.ts';
import { readListedPois, type StoredPoi } from '../workspace/place-photos.ts';
import { addHomes, addVisitLog } from './add-visits.ts';
import { recogniseTable, type RecognisedTable } from './formats/index.ts';
import { nameOfPoi, placeInName } from './formats/poi-list.ts';
import type { Input } from './inputs.ts';
import type { Intake } from './intake.ts';
import { placePois } from './poi-cities.ts';
import { hasPositions } from './positions.ts';
import {
  addCategories,
  givenCity,
  mayBeOne,
  readLogPois,
  readPoiList,
  type PoiList,
  type PoiRow,
} from './read-pois.ts';
import { foldCase } from '../../shared/names.ts';
import { repeatedTestParts } from './formats/recbole.ts';
import { isPlaced } from '../../shared/place.ts';

/** Where a log's POIs are: in lists of this import, or among those stored before. With neither, in its own rows. */
interface Log {
  input: Input;
  lists: PoiList[];
  stored: StoredPoi[];
}

const wordsOf = (place: string): string[] => foldCase(place).split(' ').filter(Boolean);

/** Those whose place has the most words, all of which are in the file's name: POI-Buda for visits-Buda-2. */
function namedIn<List>(file: string, lists: List[], placeOf: (list: List) => string): List[] {
  const words = wordsOf(placeInName(file));
  const byPlace = Map.groupBy(lists, (list) => foldCase(placeOf(list)));
  const [best] = [...byPlace.keys()]
    .filter((place) => place && wordsOf(place).every((word) => words.includes(word)))
    .sort((a, b) => b.length - a.length);
  return byPlace.get(best) ?? [];
}

function preferFolder(lists: PoiList[], folder: string): PoiList[] {
  const beside = lists.filter((list) => list.folder === folder);
  return beside.length > 0 ? beside : lists;
}

function joinCategories(categories: PoiList, lists: PoiList[]): void {
  const byId = Map.groupBy(
    preferFolder(lists, categories.folder).flatMap(({ pois }) => pois),
    ({ id }) => id,
  );
  for (const { id, line, categories: names } of categories.pois) {
    for (const poi of byId.get(id) ?? []) addCategories(poi, names);
    if (byId.has(id)) categories.account.counts.details++;
    else categories.account.reject(line, 'its POI is in no list or log of this import');
  }
}

/** Stores a list, and gives each of its POIs as stored. One that the filters exclude has no row. */
function storeList(
  { writer, filters }: Intake,
  list: PoiList,
  earlier?: Map<string, StoredPoi[]>,
): StoredPoi[] {
  const { account, place } = list;
  return list.pois.map((listed) => {
    const poi = { ...listed, name: nameOfPoi(listed), list: place };
    const exclusion = filters.excludes(isPlaced(poi) ? poi : undefined);
    if (exclusion) {
      account.reject(poi.line, exclusion);
      return { ...poi, row: 0 };
    }
    // An earlier log may have given the POI a slightly different position, or none.
    const same = earlier
      ?.get(poi.id)
      ?.find(
        (each) =>
          each.name === poi.name &&
          mayBeOne(each, poi) &&
          ((isPlaced(each) && isPlaced(poi)) || foldCase(each.city) === writer.presentName(poi.city)),
      );
    const { row, city, isNew } = same
      ? writer.sharePoi(same, place)
      : writer.addPoi({ ...poi, category: poi.categories.join('\t') });
    if (isNew) account.counts.pois++;
    else account.duplicate(poi.line, 'the same POI is there already');
    return same ?? { ...poi, row, city };
  });
}

export async function addPoisAndVisits(intake: Intake, tables: Input[]): Promise<void> {
  async function withTable<Value>(
    input: Input,
    read: (found: RecognisedTable) => Promise<Value>,
  ): Promise<Value> {
    const found = await recogniseTable(input, intake.request);
    return read(found).finally(found.table.close);
  }
  if (tables.length === 0) return;
  const all: PoiList[] = [];
  const logs: Log[] = [];
  const homes: Input[] = [];
  const [placed, selfContained] = [new Set<Input>(), new Set<Input>()];
  const ownById = new Map<string, PoiRow[]>();
  const own: PoiList[] = [];
  const repeated = repeatedTestParts(tables.map(({ name }) => name));
  for (const name of repeated) intake.ledger.skip(name, 'its visits are in the other folds');
  for (const input of tables.filter(({ name }) => !repeated.includes(name))) {
    await withTable(input, async (found) => {
      const { holds, table } = found;
      if (holds === 'pois') all.push(await readPoiList(intake, found));
      if (holds === 'homes') homes.push(input);
      if (holds !== 'visits') return;
      logs.push({ input, lists: [], stored: [] });
      if (hasPositions(table)) {
        placed.add(input);
        own.push(await readLogPois(intake, found, ownById));
      } else if (table.has('city') || givenCity(intake, input.name)) selfContained.add(input);
    });
  }

  const lists = all.filter(({ isCategories }) => !isCategories);
  const earlier = logs.length > 0 ? readListedPois(intake.writer.workspace) : [];
  const listsNamedBy = ({ name }: Input): PoiList[] =>
    preferFolder(
      namedIn(name, lists, ({ place }) => place),
      posix.dirname(name),
    );
  const named = new Set(logs.flatMap(({ input }) => listsNamedBy(input)));
  const spare = lists.filter((list) => !named.has(list));
  for (const log of logs.filter(({ input }) => !placed.has(input))) {
    const { input } = log;
    const city = intake.writer.presentName(intake.request.city ?? placeInName(input.name));
    const choices: Partial<Log>[] = [
      { lists: listsNamedBy(input) },
      { stored: namedIn(input.name, earlier, ({ list }) => list).filter(isPlaced) },
      { lists: preferFolder(spare, posix.dirname(input.name)) },
      { stored: earlier.filter((poi) => isPlaced(poi) && foldCase(poi.city) === city) },
      { stored: selfContained.has(input) ? [] : earlier.filter(({ list }) => !list) },
    ];
    const choice = choices.find((each) => (each.lists ?? each.stored)!.length > 0);
    Object.assign(log, choice);
    if (choice) continue;
    if (!selfContained.has(input))
      throw new UserError(
        `${input.name} is a visit log, but its list of POIs is missing. Import the two together, or name its city to keep it without positions.`,
      );
    own.push(await withTable(input, (found) => readLogPois(intake, found, ownById)));
  }

  for (const list of all) if (list.isCategories) joinCategories(list, [...lists, ...own]);
  await placePois(intake, [...lists, ...own], new Set([...logs.flatMap((log) => log.lists), ...own]), named);
  const storedOf = new Map(lists.map((list) => [list, storeList(intake, list)]));
  const earlierById = Map.groupBy(earlier, ({ id }) => id);
  const ownPois = own.flatMap((list) => storeList(intake, list, earlierById));
  if (intake.ledger.total('pois') === 0)
    for (const { account } of all) account.detailsAreDuplicates('its POI is there already');
  for (const { input, lists: its, stored } of logs) {
    // An earlier list of the same place counts too, so that two numberings of one city are noticed.
    const listed = its.flatMap((list) => [
      ...storedOf.get(list)!,
      ...earlier.filter((poi) => poi.list && poi.list === list.place),
    ]);
    const pois = its.length > 0 ? listed : stored.length > 0 ? stored : ownPois;
    await withTable(input, (found) => addVisitLog(intake, found, pois));
  }
  for (const input of homes) await withTable(input, (found) => addHomes(intake, found));
}
