// Cells that hold lists, positions and attractions' names.
import { parse } from 'yaml';
import { checkRange } from '../positions.ts';
import { isMissing, quoted, type Row } from '../table/row.ts';

/** Python's lists and dictionaries, as pandas writes them into a cell, are YAML. */
const parsePython = (text: string): unknown =>
  /^.['"]/.test(text) ? parse(text, { schema: 'failsafe', logLevel: 'error' }) : text;

/** A list or an object where the text is JSON or Python for one, and else the text. */
export function structureIn(text: string): unknown {
  if (!/^[[{]/.test(text)) return text;
  for (const read of [JSON.parse, parsePython]) {
    try {
      return read(text);
    } catch {
      continue;
    }
  }
  return text;
}

/** The items of a list, of JSON in a cell, or of a text cut at `separator`. */
export function itemsOf<Field extends string>(row: Row<Field>, field: Field, separator: RegExp): string[] {
  const listed = row.list(field) ?? structureIn(row.text(field));
  const items = Array.isArray(listed) ? listed : row.text(field).split(separator);
  return items.map((item) => String(item).trim()).filter((item) => item && !isMissing(item));
}

/** Nothing for (0, 0), which sources write for "unknown". */
export function positionOf(row: Row<'lat' | 'lon'>): { lat?: number; lon?: number } {
  const [lat, lon] = [row.degrees('lat'), row.degrees('lon')];
  if (lat === undefined || lon === undefined || (lat === 0 && lon === 0)) return {};
  checkRange(row, { lat, lon });
  return { lat, lon };
}

const LONGEST_NAME = 200;

export function checkedName(name: string, row: Pick<Row<never>, 'fail'>): string {
  return name.length > LONGEST_NAME
    ? row.fail(`the name ${quoted(name)} has over ${LONGEST_NAME} characters`)
    : name;
}
