// The blind studies of photo selection.
import type { Study } from '../../shared/api/selection.ts';
import type { Spot } from './spots.ts';
import type { Workspace } from './workspace.ts';

/** The newest first. */
export function listStudies(workspace: Workspace, spot: Spot): Study[] {
  const rows = workspace
    .prepare(
      `SELECT key, with_ours AS withOurs, settings, started, ended,
         (SELECT count(*) FROM gallery_votes WHERE study = key) AS votes
       FROM studies WHERE spot_id = ? ORDER BY key DESC`,
    )
    .all(spot.id) as (Study & { settings: string | null })[];
  return rows.map((row) => ({
    ...row,
    withOurs: Boolean(row.withOurs),
    settings: JSON.parse(row.settings ?? 'null'),
  }));
}

/** A spot has at most one open study among four galleries, and one among five. */
export const openStudy = (workspace: Workspace, spot: Spot, withOurs: boolean): Study | undefined =>
  listStudies(workspace, spot).find((study) => !study.ended && study.withOurs === withOurs);

/** Gives the open study. It takes these settings only if it has none yet. */
export function startStudy(
  workspace: Workspace,
  spot: Spot,
  settings: NonNullable<Study['settings']>,
): Study {
  const withOurs = settings.studyOurs!;
  if (!openStudy(workspace, spot, withOurs)?.settings)
    workspace
      .prepare(
        `INSERT INTO studies (spot_id, spot, with_ours, settings, started) VALUES (?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET settings = excluded.settings, started = excluded.started WHERE settings IS NULL`,
      )
      .run(spot.id, spot.name, Number(withOurs), JSON.stringify(settings), new Date().toISOString());
  return openStudy(workspace, spot, withOurs)!;
}

export function endStudy(workspace: Workspace, { key }: Study): void {
  workspace.prepare('UPDATE studies SET ended = ? WHERE key = ?').run(new Date().toISOString(), key);
}

/** Those whose spot is removed, with their votes. Nothing could show or count them again. */
export function deleteOrphanStudies(workspace: Workspace): void {
  workspace.exec(`
    DELETE FROM gallery_votes WHERE study IN (SELECT key FROM studies WHERE spot_id IS NULL);
    DELETE FROM studies WHERE spot_id IS NULL;`);
}
