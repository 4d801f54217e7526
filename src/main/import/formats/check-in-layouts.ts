// The public check-in sets whose files have no header. Each is known by the shape of its cells.
import { stemOf } from '../table/source.ts';
import { parseTime } from '../table/dates.ts';
import { parseDegrees } from '../table/numbers.ts';

type Shape = (cell: string) => boolean;

const matching =
  (pattern: RegExp): Shape =>
  (cell) =>
    pattern.test(cell);
const isDate: Shape = (cell) => !Number.isNaN(parseTime(cell));
const isDegrees: Shape = (cell) => Math.abs(parseDegrees(cell)) <= 180;

const SHAPES = {
  any: () => true,
  id: matching(/^\S{1,64}$/),
  whole: matching(/^\d+(\.0+)?$/),
  count: matching(/^\d{1,6}(\.0+)?$/),
  degrees: isDegrees,
  fraction: (cell) => /[.,]\d*[1-9]/.test(cell) && isDegrees(cell),
  unixTime: matching(/^\d{9,10}([.,]\d+)?$/),
  dateTime: (cell) => cell.includes(':') && isDate(cell),
  minutes: matching(/^[-+−]?\d{1,3}(\.0+)?$/),
  country: matching(/^[A-Z]{2}$/),
  words: matching(/^\D/),
} satisfies Record<string, Shape>;

export interface CheckInLayout {
  title: string;
  /** Where the cells alone would not tell: what the file's name must hold. */
  file?: RegExp;
  header: string[];
  shapes: Shape[];
}

const layout = (
  title: string,
  columns: Record<string, keyof typeof SHAPES>,
  file?: RegExp,
): CheckInLayout => ({
  title,
  file,
  header: Object.keys(columns),
  shapes: Object.values(columns).map((shape) => SHAPES[shape]),
});

// prettier-ignore
const LAYOUTS = [
  layout('SNAP', { user: 'id', 'utc time': 'dateTime', lat: 'degrees', lon: 'degrees', poi: 'id' }),
  layout('TSMC2014', { user: 'id', poi: 'id', 'category id': 'id', category: 'any', lat: 'degrees', lon: 'degrees', 'timezone offset': 'minutes', 'utc time': 'dateTime' }),
  layout('TIST2015', { user: 'id', poi: 'id', 'utc time': 'dateTime', 'timezone offset': 'minutes' }),
  layout('TIST2015', { poi: 'id', lat: 'fraction', lon: 'fraction', category: 'words', country: 'country' }),
  layout('TIST2015', { metropolis: 'words', north: 'fraction', east: 'fraction', country: 'country', 'country name': 'words', kind: 'words' }),
  layout('SPOT-Trip', { 'trip id': 'whole', user: 'whole', city: 'words', poi: 'id', 'utc time': 'unixTime', category: 'any' }),
  layout('SPOT-Trip', { trip: 'whole', user: 'whole', home: 'words', away: 'words' }, /travel/i),
  // Liu, Pham, Cong and Yuan's sets (VLDB 2017), as they and CAPRI ship them.
  layout('CAPRI', { user: 'whole', poi: 'whole', 'utc time': 'unixTime' }),
  layout('CAPRI', { poi: 'whole', lat: 'fraction', lon: 'fraction' }),
  layout('CAPRI', { user: 'whole', poi: 'whole', count: 'count' }, /train|tune|test|valid|check-?in|visit/i),
  layout('CAPRI', { poi: 'whole', category: 'whole' }, /categor/i),
];

export const layoutOfRow = (cells: string[], file: string): CheckInLayout | undefined =>
  LAYOUTS.find(
    (each) =>
      cells.length >= each.shapes.length &&
      cells.every((cell, at) => each.shapes[at]?.(cell.trim()) ?? !cell.trim()) &&
      (each.file?.test(stemOf(file)) ?? true),
  );

/** The name of the set whose layout gave this header. */
export const layoutOfHeader = (header: string[]): string | undefined =>
  LAYOUTS.find((each) => each.header === header)?.title;
