// Takes an import back, be it of photos, visits, POIs or travelogues. What a later import also holds stays.
import { UserError } from '../../shared/errors.ts';
import { sum } from '../methods/math/lists.ts';
import { CityFinder, refreshCities } from './cities.ts';
import { keepKindsApart } from './city-kinds.ts';
import { ALL_FILES, noteWriter, readSummary, writeSummary } from './imports.ts';
import { handOverRows } from './shared-rows.ts';
import { recountSpotImport, removeSpotImport } from './spot-imports.ts';
import type { Workspace } from './workspace.ts';

export const CITY_TABLES = ['photos', 'listed_pois', 'homes'];

/** Format 1 did not note which rows an import met again, so undoing an earlier one could take them from it. */
function refuseUnknownShares(workspace: Workspace, id: number): void {
  const later = workspace
    .prepare(
      `SELECT later.id FROM imports later, imports own
       WHERE own.id = ? AND later.id > own.id AND NOT later.has_shared_rows AND later.summary ->> 'duplicates' > 0
         AND (SELECT spot FROM spot_imports WHERE id = later.id) IS (SELECT spot FROM spot_imports WHERE id = own.id)
         AND (later.summary ->> 'cities' = '[]' OR EXISTS (
           SELECT 1 FROM json_each(later.summary, '$.cities') a, json_each(own.summary, '$.cities') b
           WHERE a.value ->> 'name' = b.value ->> 'name'))`,
    )
    .pluck()
    .get(id);
  if (later)
    throw new UserError(
      `Import ${later} may hold rows of this one, and an earlier Cicerone did not record which. Undo import ${later} first, and import its files again afterwards.`,
    );
}

/** A list stays with the first later import whose visits name its POIs. */
function handOverLists(workspace: Workspace, id: number, hadVisits: boolean): void {
  const needed = workspace
    .prepare(
      `SELECT list, min(visit.import) AS heir FROM listed_pois JOIN (
         SELECT DISTINCT import, poi FROM photos WHERE poi IS NOT NULL
         UNION SELECT import, own ->> 'poi' FROM shared_rows WHERE kind = 'photos' AND own IS NOT NULL
       ) visit ON poi = id WHERE listed_pois.import = @id AND visit.import != @id GROUP BY list`,
    )
    .all({ id }) as { list: string; heir: number }[];
  if (needed.length > 0 && !hadVisits)
    throw new UserError(
      `The visits of import ${needed[0].heir} name this import's POIs. Undo that one first.`,
    );
  for (const { list, heir } of needed)
    workspace.prepare('UPDATE listed_pois SET import = ? WHERE import = ? AND list = ?').run(heir, id, list);
}

/** The history shows what an import holds now. Its files' counts stay those of the day on which they were read. */
function recount(workspace: Workspace, heir: number, undone: number): void {
  const report = readSummary(workspace, heir);
  if (!report) return;
  const count = (table: string): number =>
    workspace.prepare(`SELECT count(*) FROM ${table} WHERE import = ?`).pluck().get(heir) as number;
  const cities = workspace
    .prepare(
      `SELECT name, count(*) AS photos, count(lat) AS geotagged FROM photos JOIN cities ON cities.id = city
       WHERE import = ? GROUP BY city ORDER BY key`,
    )
    .all(heir) as { name: string; photos: number; geotagged: number }[];
  const inSpot = recountSpotImport(workspace, heir);
  const [imported, pois] =
    inSpot === undefined ? [count('photos'), count('listed_pois')] : [inSpot, report.pois];
  writeSummary(workspace, heir, {
    ...report,
    imported,
    pois,
    duplicates: Math.max(0, report.duplicates - (imported - report.imported) - (pois - report.pois)),
    geotagged: sum(cities.map(({ geotagged }) => geotagged)),
    cities: cities.map(({ name, photos }) => ({ name, photos })),
  });
  const reason = `some of its duplicates became its own when import ${undone} was undone`;
  noteWriter(workspace, heir)({ file: ALL_FILES, line: null, rows: 0, outcome: 'imported', reason });
}

export function undoImport(workspace: Workspace, id: number): void {
  if (!workspace.prepare('SELECT 1 FROM imports WHERE id = ?').get(id))
    throw new UserError(`There is no import ${id}.`);
  refuseUnknownShares(workspace, id);
  const cities = workspace
    .prepare(CITY_TABLES.map((table) => `SELECT city FROM ${table} WHERE import = @id`).join(' UNION '))
    .pluck()
    .all({ id }) as number[];
  const hadVisits = workspace.prepare('SELECT 1 FROM photos WHERE import = ? AND poi IS NOT NULL').get(id);
  const finder = new CityFinder(workspace);
  const heirs = handOverRows(workspace, id, finder.idOf);
  handOverLists(workspace, id, hadVisits !== undefined);
  for (const table of CITY_TABLES) workspace.prepare(`DELETE FROM ${table} WHERE import = ?`).run(id);
  removeSpotImport(workspace, id);
  workspace.prepare('DELETE FROM imports WHERE id = ?').run(id);
  for (const heir of heirs) keepKindsApart(workspace, finder.found, heir, finder.idOf);
  refreshCities(workspace, new Set([...cities, ...finder.found]));
  for (const heir of heirs) recount(workspace, heir, id);
}
