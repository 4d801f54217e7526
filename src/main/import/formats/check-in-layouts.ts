// The public check-in sets whose files have no header. Each is known by the shape of its cells.
import { stemOf } from '../table/source.ts';

const SHAPES = {
  any: /^/,
  id: /^\S{1,64}$/,
  whole: /^\d+$/,
  count: /^\d{1,6}(\.0+)?$/,
  degrees: /^(-?\d{1,3}([.,]\d+)?(e-\d+)?)?$/i,
  fraction: /^-?\d{1,3}[.,]\d+(e-\d+)?$/i,
  unixTime: /^\d{9,10}([.,]\d+)?$/,
  utcTime: /^\d{4}-\d\d-\d\dT[\d:]+Z$/,
  tweetTime: /^[a-z]{3} [a-z]{3} \d\d [\d:]+ \+0000 \d{4}$/i,
  minutes: /^-?\d{1,3}$/,
  country: /^[A-Z]{2}$/,
  words: /^\D.*$/,
};

export interface CheckInLayout {
  title: string;
  /** Where the cells alone would not tell: what the file's name must hold. */
  file?: RegExp;
  header: string[];
  shapes: RegExp[];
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
  layout('SNAP', { user: 'id', 'utc time': 'utcTime', lat: 'degrees', lon: 'degrees', poi: 'id' }),
  layout('TSMC2014', { user: 'id', poi: 'id', 'category id': 'id', category: 'any', lat: 'degrees', lon: 'degrees', 'timezone offset': 'minutes', 'utc time': 'tweetTime' }),
  layout('TIST2015', { user: 'id', poi: 'id', 'utc time': 'tweetTime', 'timezone offset': 'minutes' }),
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
      cells.every((cell, at) => (each.shapes[at] ?? /^$/).test(cell.trim())) &&
      (each.file?.test(stemOf(file)) ?? true),
  );

/** The name of the set whose layout gave this header. */
export const layoutOfHeader = (header: string[]): string | undefined =>
  LAYOUTS.find((each) => each.header === header)?.title;
