// Adds photos and listed POIs to a workspace as one import. The caller holds the transaction.
import type { Statement } from 'better-sqlite3';
import type { KnownPoi } from '../methods/city-photos.ts';
import { chooseImages } from './chosen-paths.ts';
import { CityFinder, listAllCities, NO_CITY, refreshCities } from './cities.ts';
import { keepKindsApart } from './city-kinds.ts';
import { digestOf } from './digest.ts';
import { beginImport, noteWriter } from './imports.ts';
import {
  blockOf,
  packTags,
  PHOTO_COLUMNS,
  photoAt,
  rowsOf,
  valueAt,
  type NewPhoto,
  type PhotoBlock,
  type Value,
} from './photo-block.ts';
import { isFuller, isOnePhoto, twinOf, type PhotoValues } from './photo-identity.ts';
import { rowSharer, type Share } from './shared-rows.ts';
import type { Workspace } from './workspace.ts';

export type { NewPhoto };

export interface NewCorpus {
  photos: Iterable<NewPhoto>;
  referencePois?: (KnownPoi & { city: string })[];
}

/**
 * What became of a photo: its new row; its new row beside another photo with its id and user; or that it was there,
 * with or without the same content.
 */
export type Added = number | { twinRow: number } | 'same' | 'differs';

const ROWS_A_STATEMENT = 32;

export interface CityGain {
  name: string;
  photos: number;
  geotagged: number;
}

interface Stored extends PhotoValues {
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
  readonly cityId: (name: string) => number;
  readonly presentName: (city: string) => string;
  readonly #label: string;
  readonly #cities: CityFinder;
  /** Those of earlier photos whose time it has told more of. */
  readonly #amendedCities = new Set<number>();
  readonly #images: string[] = [];
  readonly #share: Share;
  readonly #statements = new Map<string, Statement>();

  constructor(workspace: Workspace, label: string) {
    this.workspace = workspace;
    this.#label = label;
    this.id = beginImport(workspace, label);
    this.#cities = new CityFinder(workspace);
    this.cityId = this.#cities.idOf;
    this.presentName = this.#cities.presentName;
    this.#share = rowSharer(workspace, this.id);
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
      const met = new Map<number, [Record<string, Value>, Stored]>();
      for (let at = from; at < from + count; at++) {
        const photo = allNew ? undefined : photoAt(row, at);
        const stored = photo && this.#find(photo, 0)!;
        if (stored && stored.id !== lastRow + 1) met.set(at, [photo, stored]);
        added.push(met.has(at) ? 'same' : ++lastRow);
      }
      for (const [at, [photo, first]] of met) {
        // An earlier one of this statement may have replaced what was read.
        const current = first.import === this.id ? this.#find(photo, 0)! : first;
        const stored = isOnePhoto(photo, current) ? current : this.#find(photo, twinOf(photo));
        if (stored) added[at] = this.#settle(photo, valueAt(block.cities, at) as string, stored);
        else {
          this.#insert([...names, 'twin'], 1).run(...rowsOf(columns, at, 1), twinOf(photo));
          added[at] = { twinRow: ++lastRow };
        }
      }
    }
    const { file } = block.columns;
    for (const image of file && 'runs' in file ? file.runs : []) if (image) this.#images.push(image);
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
    if (same) return this.sharePoi(same, poi.list);
    const { lastInsertRowid } = this.#sql(
      'INSERT INTO listed_pois (import, city, list, digest, source_id, name, category, lat, lon) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)',
    ).run(this.id, this.cityId(poi.city), poi.list, digest, content);
    return { row: Number(lastInsertRowid), city: poi.city, isNew: true };
  }

  /** Notes that this import, in its list of that name, holds a POI that is there already. */
  sharePoi<Poi extends { row: number }>(poi: Poi, list: string): Poi & { isNew: false } {
    if (this.#sql('SELECT import FROM listed_pois WHERE id = ?').pluck().get(poi.row) !== this.id)
      this.#share('listed_pois', poi.row, { list });
    return { ...poi, isNew: false };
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
    const note = noteWriter(this.workspace, this.id);
    for (const reason of keepKindsApart(this.workspace, this.#cities.found, this.id, this.cityId))
      note({ file: this.#label, line: null, rows: 0, outcome: 'imported', reason });
    chooseImages(this.workspace, this.#images);
    const sums = refreshCities(
      this.workspace,
      this.#amendedCities.union(new Set(this.#cities.found)),
      this.id,
    );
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

  #find({ source_id: id, user }: Record<string, Value>, twin: number): Stored | undefined {
    return this.#sql(
      `SELECT id, import, digest, city, tags, lat, lon, time, utc_offset, is_upload_time, poi, label
       FROM photos WHERE source_id = ? AND user = ? AND twin = ?`,
    ).get(id, user, twin) as Stored | undefined;
  }

  /** Of two versions in one import the fuller is kept, so that their order does not matter. An earlier import's stays. */
  #settle(photo: Record<string, Value>, city: string, stored: Stored): Added {
    if (stored.import === this.id) this.#keepFuller(photo, stored);
    else this.#sharePhoto(photo, city, stored);
    return photo.digest === stored.digest ? 'same' : 'differs';
  }

  #sharePhoto(photo: Record<string, Value>, city: string, stored: Stored): void {
    const isSame = photo.digest === stored.digest && photo.poi === (stored.poi ?? undefined);
    const own = isSame ? {} : Object.fromEntries(PHOTO_COLUMNS.map((column) => [column, photo[column]]));
    if (photo.city !== stored.city && city !== NO_CITY) own.city = city;
    this.#share('photos', stored.id, isSame && !own.city ? undefined : own, (noted) =>
      isFuller(photo, { ...stored, ...noted }, () => city < (noted.city ?? this.#keyOf(stored.city))),
    );
    // Format 1 stored neither the place's clock nor whether a time is the upload's.
    if (
      isSame &&
      (photo.utc_offset ?? photo.is_upload_time) !== undefined &&
      (stored.utc_offset ?? stored.is_upload_time) === null
    ) {
      this.#sql('UPDATE photos SET utc_offset = ?, is_upload_time = ? WHERE id = ?').run(
        photo.utc_offset,
        photo.is_upload_time,
        stored.id,
      );
      this.#amendedCities.add(stored.city);
    }
  }

  #keyOf(city: Value): string {
    return this.#sql('SELECT key FROM cities WHERE id = ?').pluck().get(city) as string;
  }

  #keepFuller(photo: Record<string, Value>, stored: Stored): void {
    const isFirstCity = (): boolean =>
      photo.city !== stored.city && this.#keyOf(photo.city) < this.#keyOf(stored.city);
    if (isFuller(photo, stored, isFirstCity)) {
      const columns = ['city', ...PHOTO_COLUMNS];
      this.#sql(`UPDATE photos SET (${columns}) = (${columns.map(() => '?')}) WHERE id = ?`).run(
        columns.map((column) => photo[column]),
        stored.id,
      );
    }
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
    const imported = added.filter((row) => typeof row !== 'string').length;
    return { imported, duplicates: added.length - imported };
  })();
}
