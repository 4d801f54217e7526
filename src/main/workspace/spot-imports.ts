// The imports that made a spot, and taking one back.
import type { SpotImport } from '../../shared/api/travelogues.ts';
import { UserError } from '../../shared/errors.ts';
import { reviseSpot, type Spot } from './spots.ts';
import type { Workspace } from './workspace.ts';

export function listSpotImports(workspace: Workspace, spot: number): SpotImport[] {
  const rows = workspace
    .prepare('SELECT id, label, time, report FROM spot_imports WHERE spot = ? ORDER BY id')
    .all(spot) as (SpotImport & { report: string })[];
  return rows.map(({ report, ...row }) => ({ ...JSON.parse(report), ...row }));
}

/** Attractions that nothing else names go with it, and so does the spot with its last import. */
export function removeSpotImport(workspace: Workspace, spot: Spot, id: number): void {
  workspace
    .transaction(() => {
      if (
        workspace.prepare('DELETE FROM spot_imports WHERE id = ? AND spot = ?').run(id, spot.id).changes === 0
      )
        throw new UserError(`${spot.name} has no import ${id}.`);
      workspace
        .prepare(
          `DELETE FROM attractions WHERE spot = ? AND id NOT IN (
             SELECT attraction FROM attraction_listings UNION SELECT attraction FROM travelogue_stops
             UNION SELECT album FROM spot_photos WHERE album IS NOT NULL
             UNION SELECT corrected FROM spot_photos WHERE corrected IS NOT NULL)`,
        )
        .run(spot.id);
      reviseSpot(workspace, spot.id, 'revision', ['removed', id]);
      if (listSpotImports(workspace, spot.id).length === 0)
        workspace.prepare('DELETE FROM spots WHERE id = ?').run(spot.id);
    })
    .immediate();
}
