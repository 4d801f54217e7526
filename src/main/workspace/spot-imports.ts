// The imports that made a spot, and taking one back.
import type { SpotImport } from '../../shared/api/travelogues.ts';
import { reviseSpot } from './spots.ts';
import type { Workspace } from './workspace.ts';

export function listSpotImports(workspace: Workspace, spot: number): SpotImport[] {
  const rows = workspace
    .prepare(
      'SELECT id, label, time, report FROM spot_imports JOIN imports USING (id) WHERE spot = ? ORDER BY id',
    )
    .all(spot) as (SpotImport & { report: string })[];
  return rows.map(({ report, ...row }) => ({ ...JSON.parse(report), ...row }));
}

/** The spot's part of `undoImport`. Attractions that nothing else names go too, and so does the spot with its last import. */
export function removeSpotImport(workspace: Workspace, id: number): void {
  const spot = workspace.prepare('DELETE FROM spot_imports WHERE id = ? RETURNING spot').pluck().get(id) as
    number | undefined;
  if (spot === undefined) return;
  workspace
    .prepare(
      `DELETE FROM attractions WHERE spot = ? AND id NOT IN (
         SELECT attraction FROM attraction_listings UNION SELECT attraction FROM travelogue_stops
         UNION SELECT album FROM spot_photos WHERE album IS NOT NULL
         UNION SELECT corrected FROM spot_photos WHERE corrected IS NOT NULL)`,
    )
    .run(spot);
  reviseSpot(workspace, spot, 'revision', ['removed', id]);
  if (listSpotImports(workspace, spot).length === 0)
    workspace.prepare('DELETE FROM spots WHERE id = ?').run(spot);
}

/** Counts again what an import into a spot holds. Gives its travelogues and album photos, or nothing if it is another kind. */
export function recountSpotImport(workspace: Workspace, id: number): number | undefined {
  return workspace
    .prepare(
      `UPDATE spot_imports SET report = json_set(report,
         '$.travelogues', (SELECT count(*) FROM travelogues WHERE import = @id),
         '$.traveloguePhotos', (SELECT count(travelogue) FROM spot_photos WHERE import = @id),
         '$.albumPhotos', (SELECT count(DISTINCT json_array(source_id, fingerprint, lat, time)) FROM spot_photos
                           WHERE import = @id AND album IS NOT NULL))
       WHERE id = @id RETURNING (report ->> 'travelogues') + (report ->> 'albumPhotos')`,
    )
    .pluck()
    .get({ id }) as number | undefined;
}
