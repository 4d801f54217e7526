// Adds photos and listed POIs to a workspace as one import. The caller holds the transaction.
import type { Statement } from 'better-sqlite3';
import type { KnownPoi } from '../methods/city-photos.ts';
import { listAllCities, refreshCities } from './cities.ts';
import { digestOf } from './digest.ts';
import {
  blockOf,
  packTags,
  PHOTO_COLUMNS,
  photoAt,
  rowsOf,
  type NewPhoto,
  type PhotoBlock,
  type Value,
} from './photo-block.ts';
import type { Workspace } from './workspace.ts';
import { withName, type Named } from '../../shared/names.ts';

export type { NewPhoto };

export interface NewCorpus {
  photos: Iterable<NewPhoto>;
  referencePois?: (KnownPoi & { city: string })[];
}

/** What became of a photo: its new row, or that one with its id and user was there, with or without the same content. */
export type Added = number | 'same' | 'differs';

const ROWS_A_STATEMENT = 32;

export interface CityGain {
  name: string;
  photos: number;
  geotagged: number;
}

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
  readonly #cities: (Named & { id: number })[];
  readonly #cityIds = new Map<string, number>();
  readonly #statements = new Map<string, Statement>();

  constructor(workspace: Workspace, label: string) {
    this.workspace = workspace;
    this.id = Number(
      this.#sql('INSERT INTO imports (label, time) VALUES (?, unixepoch())').run(label).lastInsertRowid,
    );
    this.#cities = listAllCities(workspace);
  }

  /** The city that has or had that name, made if there is none. No key is that name then, so it is the new key. */
  cityId(name: string): number {
    let id = this.#cityIds.get(name);
    if (id === undefined) {
      id = withName(this.#cities, name)?.id;
      if (id === undefined) {
        id = Number(
          this.#sql('INSERT INTO cities (key, name) VALUES (?, ?)').run(name, name).lastInsertRowid,
        );
        this.#cities.push({ id, key: name, name, formerNames: '' });
      }
      this.#cityIds.set(name, id);
    }
    return id;
  }

  addPhotos(block: PhotoBlock): Added[] {
    const { runs, run } = block.cities;
    const cityIds = runs.map((name) => this.cityId(name!));
    const row = { ...block.columns, city: new Float64Array(run).map((at) => cityIds[at]) };
    const [names, columns] = [Object.keys(row), Object.values(row)];
    const added: Added[] = [];
    let lastRow = this.#sql('SELECT coalesce(max(id), 0) FROM photos').pluck().get() as number;
    for (let from = 0, count = 0; from < run.length; from += count) {
      // Powers of two keep the kinds of statement few.
      count = Math.min(ROWS_A_STATEMENT, 2 ** Math.floor(Math.log2(run.length - from)));
      const allNew = this.#insert(names, count).run(...rowsOf(columns, from, count)).changes === count;
      for (let at = from; at < from + count; at++) {
        const duplicate = allNew ? undefined : this.#settle(photoAt(row, at), lastRow + 1);
        added.push(duplicate ?? ++lastRow);
      }
    }
    return added;
  }

  /** Its row and city, which are an earlier one's if the very same POI is there. Without a position it is its city's own. */
  addPoi(poi: KnownPoi & { id: string; city: string; list: string }): {
    row: number;
    city: string;
    isNew: boolean;
  } {
    const content = [poi.id, poi.name, poi.category, poi.lat, poi.lon];
    const digest = digestOf(content);
    const same = this.#sql(
      `SELECT listed_pois.id AS row, cities.name AS city FROM listed_pois JOIN cities ON cities.id = city
       WHERE digest = ? AND (lat IS NOT NULL OR city = ?)`,
    ).get(digest, Number.isNaN(poi.lat) ? this.cityId(poi.city) : null) as
      { row: number; city: string } | undefined;
    if (same) return { ...same, isNew: false };
    const { lastInsertRowid } = this.#sql(
      'INSERT INTO listed_pois (import, city, list, digest, source_id, name, category, lat, lon) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)',
    ).run(this.id, this.cityId(poi.city), poi.list, digest, content);
    return { row: Number(lastInsertRowid), city: poi.city, isNew: true };
  }

  addHome(user: string, city: string): void {
    this.#sql('INSERT OR IGNORE INTO homes (city, user, import) VALUES (?, ?, ?)').run(
      this.cityId(city),
      user,
      this.id,
    );
  }

  /** Gives what each city has gained. */
  finish(): CityGain[] {
    const sums = refreshCities(this.workspace, new Set(this.#cityIds.values()), this.id);
    return listAllCities(this.workspace).flatMap(({ id, name }) =>
      sums.get(id)?.photos ? { name, ...sums.get(id)! } : [],
    );
  }

  #sql(text: string): Statement {
    if (!this.#statements.has(text)) this.#statements.set(text, this.workspace.prepare(text));
    return this.#statements.get(text)!;
  }

  #insert(columns: string[], count: number): Statement {
    const key = `${count} ${columns}`;
    if (!this.#statements.has(key)) {
      const rows = Array(count).fill(`(${this.id}${', ?'.repeat(columns.length)})`);
      this.#statements.set(
        key,
        this.workspace.prepare(`INSERT OR IGNORE INTO photos (import, ${columns}) VALUES ${rows}`),
      );
    }
    return this.#statements.get(key)!;
  }

  /**
   * Whether a photo was a duplicate, and so did not get `nextRow`. Of two versions in one import the fuller is kept,
   * so that their order does not matter. An earlier import's stays.
   */
  #settle(photo: Record<string, Value>, nextRow: number): Added | undefined {
    const stored = this.#sql(
      'SELECT id, import, digest, lat, tags, city FROM photos WHERE source_id = ? AND user = ?',
    ).get(photo.source_id, photo.user) as Stored;
    if (stored.id === nextRow) return undefined;
    const keyOf = (id: Value): string =>
      this.#sql('SELECT key FROM cities WHERE id = ?').pluck().get(id) as string;
    const merit =
      Number(photo.lat !== undefined) - Number(stored.lat !== null) ||
      String(photo.tags).length - stored.tags.length ||
      Number(photo.digest) - stored.digest ||
      Number(photo.city !== stored.city && keyOf(photo.city) < keyOf(stored.city));
    if (stored.import === this.id && merit > 0) {
      const columns = ['city', ...PHOTO_COLUMNS];
      this.#sql(`UPDATE photos SET (${columns}) = (${columns.map(() => '?')}) WHERE id = ?`).run(
        columns.map((column) => photo[column]),
        stored.id,
      );
    }
    return photo.digest === stored.digest ? 'same' : 'differs';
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
      blockOf(Array.from(corpus.photos, (photo) => ({ ...photo, tags: packTags(photo.tags) }))),
    );
    for (const poi of corpus.referencePois ?? []) writer.addPoi({ ...poi, id: '', list: '' });
    writer.finish();
    const imported = added.filter((row) => typeof row === 'number').length;
    return { imported, duplicates: added.length - imported };
  })();
}
