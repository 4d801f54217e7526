// The queries by which an import gives its photos and POIs their cities.
import type { Position } from '../methods/math/geo.ts';
import { listAllCities } from './cities.ts';
import type { Workspace } from './workspace.ts';

/** One import's placed photos in a city, shuffled by their digests. */
export function readPositions(
  workspace: Workspace,
  city: number,
  batch: number,
): { row: Int32Array; lat: Float64Array; lon: Float64Array } {
  const chosen = 'FROM photos WHERE city = ? AND import = ? AND lat IS NOT NULL';
  const count = workspace.prepare(`SELECT count(*) ${chosen}`).pluck().get(city, batch) as number;
  const [row, lat, lon] = [new Int32Array(count), new Float64Array(count), new Float64Array(count)];
  let at = 0;
  for (const values of workspace
    .prepare(`SELECT id, lat, lon ${chosen} ORDER BY digest`)
    .raw()
    .iterate(city, batch)) {
    [row[at], lat[at], lon[at]] = values as number[];
    at++;
  }
  return { row, lat, lon };
}

export function movePhotos(workspace: Workspace, rows: Int32Array, city: number): void {
  workspace
    .prepare('UPDATE photos SET city = ? WHERE id IN (SELECT value FROM json_each(?))')
    .run(city, `[${rows}]`);
}

export function deletePhoto(workspace: Workspace, row: number): void {
  workspace.prepare('DELETE FROM photos WHERE id = ?').run(row);
}

export const readImportedTags = (
  workspace: Workspace,
  batch: number,
): Iterable<{ row: number; city: string; tags: string }> =>
  workspace
    .prepare(
      'SELECT photos.id AS row, name AS city, tags FROM photos JOIN cities ON cities.id = city WHERE import = ?',
    )
    .iterate(batch) as never;

/** Some positions from each city, as a sketch of where it lies. */
export const sketchCities = (workspace: Workspace): (Position & { city: string })[] =>
  listAllCities(workspace).flatMap(
    ({ id, name }) =>
      workspace
        .prepare(
          'SELECT ? AS city, lat, lon FROM photos WHERE city = ? AND lat IS NOT NULL ORDER BY digest LIMIT 200',
        )
        .all(name, id) as never[],
  );

/** Its position is NaN if its log gives none. */
export interface StoredPoi extends Position {
  row: number;
  id: string;
  name: string;
  categories: string[];
  city: string;
  list: string;
}

export function readListedPois(workspace: Workspace): StoredPoi[] {
  const rows = workspace
    .prepare(
      `SELECT listed_pois.id AS row, source_id AS id, listed_pois.name, category, lat, lon, cities.name AS city, list
       FROM listed_pois JOIN cities ON cities.id = city ORDER BY listed_pois.id`,
    )
    .all() as (StoredPoi & { category: string })[];
  return rows.map(({ category, ...poi }) => ({
    ...poi,
    categories: category.split('\t').filter(Boolean),
    lat: poi.lat ?? NaN,
    lon: poi.lon ?? NaN,
  }));
}
