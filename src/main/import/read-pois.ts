// Reads the POIs of an import: from lists, and from the logs that describe them in their own rows.
import { posix } from 'node:path';
import { nearest } from './filters.ts';
import type { RecognisedTable } from './formats/index.ts';
import { placeInName, poiReader, type ListedPoi } from './formats/poi-list.ts';
import type { Intake } from './intake.ts';
import type { Account } from './ledger.ts';
import { hasPositions } from './positions.ts';
import { attempt, checkedPositions, reportLayout, SILENT } from './rows.ts';
import { foldCase } from '../../shared/names.ts';
import { isPlaced } from '../../shared/place.ts';

export interface PoiRow extends ListedPoi {
  line: number;
}

export interface PoiList {
  /** What its name may share with a visit log's. */
  place: string;
  folder: string;
  account: Account;
  pois: PoiRow[];
  /** In a published set's layout the file's name is the set's, and no city's. */
  isPublished: boolean;
  /** It gives only categories, for the POIs of another list. */
  isCategories: boolean;
}

/** Whether two rows with one id can mean one POI. Logs may number each city's POIs from 1. */
export const mayBeOne = (a: ListedPoi, b: ListedPoi): boolean =>
  (a.lat === b.lat && a.lon === b.lon) || !isPlaced(a) || !isPlaced(b) || nearest([a], b) !== undefined;

export function addCategories(poi: ListedPoi, categories: string[]): boolean {
  if (categories.length === 0) return false;
  const added = categories.filter((category) => !poi.categories.includes(category));
  if (added.length > 0) poi.categories = [...poi.categories, ...added].sort();
  return added.length > 0;
}

function newList({ ledger }: Intake, { table, layout }: RecognisedTable, title: string): PoiList {
  return {
    place: placeInName(table.name),
    folder: posix.dirname(table.name),
    account: ledger.open(table.name, title),
    pois: [],
    isPublished: layout !== undefined,
    isCategories: !hasPositions(table) && !table.has('city') && !table.has('name'),
  };
}

export async function readPoiList(intake: Intake, found: RecognisedTable): Promise<PoiList> {
  const { table } = found;
  const list = newList(intake, found, found.title);
  const { account } = list;
  const [positionIn, poiIn] = [checkedPositions(found, intake, account), poiReader(table)];
  reportLayout(found, account);
  const needsPosition = hasPositions(table) && !table.has('city');
  const byKey = new Map<string, PoiRow>();
  for await (const rows of table.batches) {
    for (const row of rows) {
      const poi = attempt(account, row, () =>
        poiIn(row, positionIn(row) ?? (needsPosition ? row.fail('it has no position') : undefined)),
      );
      if (!poi) continue;
      // Reference lists may have two POIs of one name.
      const key = table.has('poi') ? `${poi.city}\t${poi.id}` : String(row.line);
      const earlier = byKey.get(key);
      if (!earlier) byKey.set(key, { ...poi, line: row.line });
      else if (Object.is(poi.lat, earlier.lat) && addCategories(earlier, poi.categories))
        account.counts.details++;
      else account.duplicate(row.line, `line ${earlier.line} has a POI with its id`);
    }
    intake.progress(`Reading ${table.name}`);
  }
  account.counts.encoding = table.encoding();
  return { ...list, pois: [...byKey.values()] };
}

/** The city that the request gives every POI of a file, if it gives one. */
export const givenCity = ({ request }: Intake, file: string): string | undefined =>
  request.city ?? (request.cityFromFile ? placeInName(file) : undefined);

/** Gives the POIs that are not yet in `byId`, which the logs of an import share so that their order does not matter. */
export async function readLogPois(
  intake: Intake,
  found: RecognisedTable,
  byId: Map<string, PoiRow[]>,
): Promise<PoiList> {
  const { table } = found;
  const list = { ...newList(intake, found, 'POIs of a visit log'), isCategories: false };
  // A faulty row is reported when its visit is read.
  const [positionIn, poiIn] = [checkedPositions(found, intake, SILENT), poiReader(table)];
  const city = givenCity(intake, table.name);
  for await (const rows of table.batches) {
    for (const row of rows) {
      const poi = attempt(SILENT, row, () => poiIn(row, positionIn(row)));
      if (!poi) continue;
      poi.city = city ?? poi.city;
      const namesakes = byId.get(poi.id) ?? [];
      const earlier = namesakes.find(
        (each) =>
          (each.city === poi.city || foldCase(each.city) === foldCase(poi.city)) && mayBeOne(each, poi),
      );
      if (earlier) {
        addCategories(earlier, poi.categories);
        // The least of its positions and names, whatever the order of the rows.
        if (!isPlaced(earlier) || (poi.lat - earlier.lat || poi.lon - earlier.lon) < 0)
          [earlier.lat, earlier.lon] = [poi.lat, poi.lon];
        if (poi.name && (!earlier.name || poi.name < earlier.name)) earlier.name = poi.name;
      } else {
        list.pois.push({ ...poi, line: row.line });
        byId.set(poi.id, [...namesakes, list.pois.at(-1)!]);
      }
    }
    intake.progress(`Reading ${table.name}`);
  }
  return list;
}
