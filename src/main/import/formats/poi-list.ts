// A list of POIs: those that a visit log names, or a reference to score mined POIs against.
import { unescape } from 'node:querystring';
import type { Position } from '../../methods/math/geo.ts';
import { idIn } from '../ids.ts';
import { stemOf } from '../table/source.ts';
import type { ImportRow, ImportTable } from './format.ts';
import { cityIn } from './photo-table.ts';
import { fromToken, fromTokens, isAtomic } from './recbole.ts';

/** A POI as one row describes it. What the row does not tell is empty, or NaN. */
export interface ListedPoi extends Position {
  /** What visits call it by. */
  id: string;
  name: string;
  categories: string[];
  city: string;
}

const KIND_WORDS =
  /^((all)?(pois?|places|venues|attractions|traj(ectory|ectories)?|(user)?visits?|check-?ins?|log|list)|(poi)?(coos|categories)|train|tune|test)$/i;

/** The part of a file's name that names a place: Buda, for both POI-Buda.csv and userVisits-Buda-allPOI.csv. */
export const placeInName = (file: string): string =>
  stemOf(file)
    .split(/[-_\s]+/)
    .filter((word) => !KIND_WORDS.test(word))
    .join(' ');

/** Names taken from Wikipedia's addresses are percent-encoded, with underscores for spaces. */
const readable = (name: string): string => (name.includes(' ') ? name : unescape(name).replaceAll('_', ' '));

/** A bare number would be stopped as a tag, like a year. */
const spelt = (category: string): string => (/^\d+$/.test(category) ? `category ${category}` : category);

export const nameOfPoi = ({ id, name, categories }: ListedPoi): string =>
  name || `${categories.length === 1 && !/^category \d+$/.test(categories[0]) ? categories[0] : 'POI'} ${id}`;

/** Reads ids and names, which RecBole's files hold as tokens. */
export function textReader(table: ImportTable): (text: string) => string {
  return isAtomic(table.header) ? fromToken : (text) => text;
}

export function categoryReader(table: ImportTable): (row: ImportRow) => string[] {
  const field = table.has('category') ? 'category' : 'tags';
  const column = table.header[table.columns[field]] ?? '';
  // One category may have a comma in its name: "Beer, Wine & Spirits".
  const marks = /categories|tags/i.test(column) ? /[,;|]/ : /[;|]/;
  const split = (cell: string): string[] =>
    column.endsWith(':token_seq')
      ? fromTokens(cell)
      : /^\[.*\]$/.test(cell)
        ? Array.from(cell.matchAll(/(['"])(.*?)\1|\d+/g), ([item, , quoted]) => quoted ?? item)
        : cell.split(marks);
  return (row) =>
    row.value(field)
      ? (row.list(field) ?? split(row.value(field))).map((each) => spelt(each.trim())).filter(Boolean)
      : [];
}

export type PoiReader = (row: ImportRow, position: Position | undefined) => ListedPoi;

export function poiReader(table: ImportTable): PoiReader {
  const [plain, categoriesIn] = [textReader(table), categoryReader(table)];
  return (row, position) => {
    const written = row.value('name');
    const name = (written && readable(written).normalize()) || row.value('title') || row.value('label');
    const id = idIn(row, 'poi', table.name) || (table.has('user') ? '' : idIn(row, 'id', table.name)) || name;
    if (id === '-') row.fail('it names no POI');
    return {
      id: plain(id) || (table.has('user') ? row.fail('it names no POI') : String(row.line)),
      name,
      categories: categoriesIn(row),
      city: plain(cityIn(row)),
      lat: position?.lat ?? NaN,
      lon: position?.lon ?? NaN,
    };
  };
}
