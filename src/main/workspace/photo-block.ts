// Photos as one flat list of values, which is cheap to pass between threads and to bind to a statement.
import { foldTag } from '../methods/city-photos.ts';
import { digestOf } from './digest.ts';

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
}

export type Value = string | number | undefined;

export interface PhotoBlock {
  /** Each photo's city, by name. */
  cities: string[];
  /** Binding a value costs more than storing it, so columns that no photo fills are left out. */
  columns: string[];
  /** Photo by photo. */
  values: Value[];
}

// prettier-ignore
export const PHOTO_COLUMNS = ['source_id', 'user', 'tags', 'lat', 'lon', 'accuracy', 'time', 'title', 'description', 'label', 'file', 'trajectory', 'end_time', 'poi', 'digest'];

export function packTags(tags: string[]): string {
  const folded = new Set(tags.map((tag) => foldTag(tag).replaceAll(/\s+/g, ' ')));
  folded.delete('');
  return [...folded].join('\t');
}

export function blockOf(photos: PhotoRecord[]): PhotoBlock {
  const isFilled = PHOTO_COLUMNS.map(() => false);
  const rows = photos.map((photo) => {
    const { id, user, tags, lat, lon, accuracy, time, title, description, label, file, trajectory, endTime } =
      photo;
    // prettier-ignore
    const row: Value[] = [id, user, tags, lat, lon, accuracy, time, title, description, label, file, trajectory, endTime, undefined, undefined];
    // A visit's POI counts through its name, position and category: its row depends on the order of files.
    row[14] = digestOf(row);
    row[13] = photo.poi;
    for (let column = 0; column < row.length; column++) isFilled[column] ||= row[column] !== undefined;
    return row;
  });
  const filled = [...isFilled.keys()].filter((column) => isFilled[column]);
  const values: Value[] = [];
  for (const row of rows) for (const column of filled) values.push(row[column]);
  return {
    cities: photos.map(({ city }) => city),
    columns: filled.map((column) => PHOTO_COLUMNS[column]),
    values,
  };
}

/** One photo's values, by column. */
export const photoAt = ({ columns, values }: PhotoBlock, photo: number): Record<string, Value> =>
  Object.fromEntries(columns.map((name, column) => [name, values[photo * columns.length + column]]));
