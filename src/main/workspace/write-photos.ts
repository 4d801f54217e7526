// Adds photos and listed POIs to a workspace as one import. The caller holds the transaction.
import type { Statement } from 'better-sqlite3';
import { foldTag, type KnownPoi } from '../methods/city-photos.ts';
import { cityKey, listAllCities, refreshCities, type City } from './cities.ts';
import { digestOf } from './digest.ts';
import type { Workspace } from './workspace.ts';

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

export interface NewCorpus {
  photos: Iterable<NewPhoto>;
  referencePois?: (KnownPoi & { city: string })[];
}

/** What became of a photo: its new row, or that one with its id and user was there, with or without the same content. */
export type Added = number | 'same' | 'differs';

export function packTags(tags: string[]): string {
  const folded = new Set(tags.map((tag) => foldTag(tag).replaceAll(/\s+/g, ' ')));
  folded.delete('');
  return [...folded].join('\t');
}

// prettier-ignore
const COLUMNS = ['city', 'digest', 'source_id', 'user', 'lat', 'lon', 'accuracy', 'time', 'tags', 'title', 'description', 'label', 'file', 'poi', 'trajectory', 'end_time'];
const ROWS_A_STATEMENT = 64;

type Values = (string | number | undefined)[];
interface Stored {
  id: number;
  import: number;
  digest: number;
  lat: number | null;
  tags: string;
  city: number;
}

export class ImportWriter {
  readonly id: number;
  readonly workspace: Workspace;
  /** Its photos have this row and those after it. */
  readonly firstRow: number;
  readonly #cities = new Map<string, Pick<City, 'id' | 'name'>>();
  readonly #cityIds = new Map<string, number>();
  readonly #statements = new Map<string, Statement>();

  constructor(workspace: Workspace, label: string) {
    this.workspace = workspace;
    this.id = Number(
      this.#sql('INSERT INTO imports (label, time) VALUES (?, unixepoch())').run(label).lastInsertRowid,
    );
    this.firstRow = this.#lastRow() + 1;
    for (const city of listAllCities(workspace)) this.#cities.set(cityKey(city.name), city);
  }

  /** The city of that name in any letter case, made if it is new. */
  cityId(name: string): number {
    let id = this.#cityIds.get(name);
    if (id === undefined) {
      id = this.#cities.get(cityKey(name))?.id;
      if (id === undefined) {
        id = Number(this.#sql('INSERT INTO cities (name) VALUES (?)').run(name).lastInsertRowid);
        this.#cities.set(cityKey(name), { id, name });
      }
      this.#cityIds.set(name, id);
    }
    return id;
  }

  addPhotos(photos: PhotoRecord[]): Added[] {
    const added: Added[] = [];
    let lastRow = this.#lastRow();
    for (let from = 0; from < photos.length; from += ROWS_A_STATEMENT) {
      const some = photos.slice(from, from + ROWS_A_STATEMENT);
      const rows = some.map((photo) => this.#valuesOf(photo));
      const allNew = this.#insert(rows) === rows.length;
      some.forEach((photo, at) => {
        const stored = allNew ? undefined : this.#stored(photo);
        added.push(stored && stored.id !== lastRow + 1 ? this.#settle(stored, photo, rows[at]) : ++lastRow);
      });
    }
    return added;
  }

  /** Its row, which is an earlier one if the very same POI is there. */
  addPoi(poi: KnownPoi & { id: string; city: string; list: string }): { row: number; isNew: boolean } {
    const content = [poi.id, poi.name, poi.category, poi.lat, poi.lon];
    const digest = digestOf(content);
    const row = this.#sql('SELECT id FROM listed_pois WHERE digest = ?').pluck().get(digest) as
      number | undefined;
    if (row) return { row, isNew: false };
    const { lastInsertRowid } = this.#sql(
      'INSERT INTO listed_pois (import, city, list, digest, source_id, name, category, lat, lon) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)',
    ).run(this.id, this.cityId(poi.city), poi.list, digest, content);
    return { row: Number(lastInsertRowid), isNew: true };
  }

  finish(): void {
    refreshCities(this.workspace, new Set(this.#cityIds.values()));
  }

  #lastRow(): number {
    return (this.#sql('SELECT max(id) FROM photos').pluck().get() as number | null) ?? 0;
  }

  #sql(text: string): Statement {
    if (!this.#statements.has(text)) this.#statements.set(text, this.workspace.prepare(text));
    return this.#statements.get(text)!;
  }

  #valuesOf(photo: PhotoRecord): Values {
    const { id, user, lat, lon, accuracy, time, tags, title, description, label, file, trajectory, endTime } =
      photo;
    // prettier-ignore
    const values = [0, 0, id, user, lat, lon, accuracy, time, tags, title, description, label, file, 0, trajectory, endTime] as Values;
    // A visit's POI is hashed through its position and category, since row numbers depend on the order of files.
    values[1] = digestOf(values);
    values[0] = this.cityId(photo.city);
    values[13] = photo.poi;
    return values;
  }

  /** Binding a value costs more than storing it, so columns that no row fills are left out. */
  #insert(rows: Values[]): number {
    const filled = COLUMNS.flatMap((_, column) =>
      rows.some((row) => row[column] !== undefined) ? column : [],
    );
    const key = `${rows.length} ${filled}`;
    if (!this.#statements.has(key)) {
      const marks = `(${this.id}${',?'.repeat(filled.length)})`;
      const names = filled.map((column) => COLUMNS[column]);
      const text = `INSERT OR IGNORE INTO photos (import, ${names}) VALUES ${rows.map(() => marks)}`;
      this.#statements.set(key, this.workspace.prepare(text));
    }
    const bound: Values = [];
    for (const row of rows) for (const column of filled) bound.push(row[column]);
    return this.#statements.get(key)!.run(...bound).changes;
  }

  #stored({ id, user }: PhotoRecord): Stored {
    const text = 'SELECT id, import, digest, lat, tags, city FROM photos WHERE source_id = ? AND user = ?';
    return this.#sql(text).get(id, user) as Stored;
  }

  /** Of two versions in one import the fuller is kept, so that their order does not matter. An earlier import's stays. */
  #settle(stored: Stored, photo: PhotoRecord, values: Values): Added {
    const [city, digest] = values as number[];
    if (stored.import === this.id) {
      const nameOf = (id: number): string =>
        this.#sql('SELECT name FROM cities WHERE id = ?').pluck().get(id) as string;
      const merit =
        Number(photo.lat !== undefined) - Number(stored.lat !== null) ||
        photo.tags.length - stored.tags.length ||
        digest - stored.digest ||
        Number(city !== stored.city && nameOf(city) < nameOf(stored.city));
      if (merit > 0)
        this.#sql(`UPDATE photos SET (${COLUMNS}) = (${COLUMNS.map(() => '?')}) WHERE id = ?`).run(
          values,
          stored.id,
        );
    }
    return digest === stored.digest ? 'same' : 'differs';
  }
}

/** Stores a corpus whole or not at all. */
export function addCorpus(
  workspace: Workspace,
  label: string,
  corpus: NewCorpus,
): { imported: number; duplicates: number } {
  return workspace.transaction(() => {
    const writer = new ImportWriter(workspace, label);
    const added = writer.addPhotos(
      Array.from(corpus.photos, (photo) => ({ ...photo, tags: packTags(photo.tags) })),
    );
    for (const poi of corpus.referencePois ?? []) writer.addPoi({ ...poi, id: '', list: '' });
    writer.finish();
    const imported = added.filter((row) => typeof row === 'number').length;
    return { imported, duplicates: added.length - imported };
  })();
}
