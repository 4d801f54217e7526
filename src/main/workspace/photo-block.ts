// Photos column by column, which is cheap to pass between threads and to bind to a statement.
import { foldTag } from '../methods/city-photos.ts';
import { digestOf, rowDigests } from './digest.ts';

export interface NewPhoto {
  city: string;
  id: string;
  user: string;
  tags: string[];
  lat?: number;
  lon?: number;
  accuracy?: number;
  time?: number;
  title?: string;
  description?: string;
  label?: string;
  file?: string;
}

/** A photo whose tags are as `packTags` gives them, or a row of a visit log. */
export interface PhotoRecord extends Omit<NewPhoto, 'tags'> {
  tags: string;
  /** The row of its listed POI. */
  poi?: number;
  trajectory?: string;
  endTime?: number;
  /** How many check-ins it stands for. */
  count?: number;
  /** The seconds from `time` to the place's own clock, unless `time` is that clock. */
  utcOffset?: number;
  isUploadTime?: boolean;
}

export type Value = string | number | undefined;

/** People photograph in bursts, so a text is mostly that of the photo before. It is then passed and hashed once. */
interface Texts {
  runs: (string | undefined)[];
  /** Each photo's run. */
  run: Int32Array;
}

/** Among numbers NaN is a missing value, and SQLite stores it as NULL. */
type Column = Texts | Float64Array;

export interface PhotoBlock {
  /** Each photo's city, by name. */
  cities: Texts;
  /** Binding a value costs more than storing it, so columns that no photo fills are left out. */
  columns: Record<string, Column>;
}

type Getters<Kind> = Record<string, (photo: PhotoRecord) => Kind | undefined>;

const TEXTS: Getters<string> = {
  source_id: (photo) => photo.id,
  user: (photo) => photo.user,
  tags: (photo) => photo.tags,
  title: (photo) => photo.title,
  description: (photo) => photo.description,
  label: (photo) => photo.label,
  file: (photo) => photo.file,
  trajectory: (photo) => photo.trajectory,
};

const NUMBERS: Getters<number> = {
  lat: (photo) => photo.lat,
  lon: (photo) => photo.lon,
  accuracy: (photo) => photo.accuracy,
  time: (photo) => photo.time,
  end_time: (photo) => photo.endTime,
  poi: (photo) => photo.poi,
  count: (photo) => photo.count,
  utc_offset: (photo) => photo.utcOffset,
  is_upload_time: (photo) => (photo.isUploadTime ? 1 : undefined),
};

/**
 * A visit's POI counts through its name, position and categories: its row depends on the order of files. The others
 * are how `time` is understood, and a photo stored without them is the same photo.
 */
const NOT_HASHED = ['poi', 'utc_offset', 'is_upload_time'];

export const PHOTO_COLUMNS: string[] = [...Object.keys(TEXTS), ...Object.keys(NUMBERS), 'digest'];

export function packTags(tags: string[]): string {
  const folded = new Set(tags.map((tag) => foldTag(tag).replaceAll(/\s+/g, ' ')));
  folded.delete('');
  return [...folded].join('\t');
}

function textsOf(photos: PhotoRecord[], textOf: Getters<string>[string]): Texts {
  const runs: Texts['runs'] = [];
  const run = new Int32Array(photos.length);
  for (let at = 0; at < photos.length; at++) {
    const text = textOf(photos[at]);
    if (at === 0 || text !== runs[runs.length - 1]) runs.push(text);
    run[at] = runs.length - 1;
  }
  return { runs, run };
}

function isFilled(photos: PhotoRecord[], valueOf: (photo: PhotoRecord) => unknown): boolean {
  for (let at = 0; at < photos.length; at++) if (valueOf(photos[at]) !== undefined) return true;
  return false;
}

export function blockOf(photos: PhotoRecord[]): PhotoBlock {
  const columns: PhotoBlock['columns'] = {};
  /** By place in `PHOTO_COLUMNS`, each filled column's numbers, or the digests of its texts. */
  const hashed = new Map<number, Float64Array>();
  PHOTO_COLUMNS.slice(0, -1).forEach((name, place) => {
    const valueOf = TEXTS[name] ?? NUMBERS[name];
    if (!isFilled(photos, valueOf)) return;
    const numbers = new Float64Array(photos.length);
    if (name in TEXTS) {
      const { runs, run } = (columns[name] = textsOf(photos, TEXTS[name]));
      const digests = runs.map((text) => (text === undefined ? NaN : digestOf([text])));
      for (let at = 0; at < photos.length; at++) numbers[at] = digests[run[at]];
    } else {
      const numberOf = NUMBERS[name];
      for (let at = 0; at < photos.length; at++) numbers[at] = numberOf(photos[at]) ?? NaN;
      columns[name] = numbers;
    }
    if (!NOT_HASHED.includes(name)) hashed.set(place, numbers);
  });
  columns.digest = rowDigests(photos.length, hashed);
  return { cities: textsOf(photos, (photo) => photo.city), columns };
}

export const valueAt = (column: Column, photo: number): Value =>
  column instanceof Float64Array ? column[photo] : column.runs[column.run[photo]];

/** The values of `count` photos, photo by photo. */
export function rowsOf(columns: Column[], from: number, count: number): Value[] {
  const width = columns.length;
  const values = Array<Value>(count * width).fill(undefined);
  columns.forEach((column, place) => {
    if (column instanceof Float64Array)
      for (let at = 0; at < count; at++) values[at * width + place] = column[from + at];
    else for (let at = 0; at < count; at++) values[at * width + place] = column.runs[column.run[from + at]];
  });
  return values;
}

/** One photo's values, by column. */
export function photoAt(columns: PhotoBlock['columns'], photo: number): Record<string, Value> {
  const values = Object.entries(columns).map(([name, column]) => [name, valueAt(column, photo)]);
  return Object.fromEntries(values.filter(([, value]) => !Number.isNaN(value)));
}
