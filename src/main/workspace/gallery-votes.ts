// The votes of the blind studies.
import type { Study, Vote } from '../../shared/api/selection.ts';
import type { Workspace } from './workspace.ts';

/** Oldest first. */
export function readVotes(workspace: Workspace, { key }: Study): Vote[] {
  const rows = workspace
    .prepare('SELECT voter, attraction, time, chosen, shown FROM gallery_votes WHERE study = ? ORDER BY id')
    .all(key) as Record<keyof Vote, string>[];
  return rows.map((row) => ({ ...row, chosen: JSON.parse(row.chosen), shown: JSON.parse(row.shown) }));
}

interface CastVote {
  id: number;
  attraction: string;
  /** None once the attraction is removed. */
  attractionId: number | null;
}

/** Oldest first. */
export const votesBy = (workspace: Workspace, { key }: Study, voter: string): CastVote[] =>
  workspace
    .prepare(
      'SELECT id, attraction, attraction_id AS attractionId FROM gallery_votes WHERE study = ? AND voter = ? ORDER BY id',
    )
    .all(key, voter) as CastVote[];

/** A second vote by one voter on one attraction is not counted. */
export function addVote(
  workspace: Workspace,
  { key }: Study,
  attractionId: number,
  { voter, attraction, time, chosen, shown }: Vote,
): void {
  workspace
    .prepare(
      `INSERT OR IGNORE INTO gallery_votes (study, attraction_id, voter, attraction, time, chosen, shown)
       VALUES (?, ?, ?, ?, ?, ?, ?)`,
    )
    .run(key, attractionId, voter, attraction, time, JSON.stringify(chosen), JSON.stringify(shown));
}

export function removeVote(workspace: Workspace, { id }: CastVote): void {
  workspace.prepare('DELETE FROM gallery_votes WHERE id = ?').run(id);
}

/** For a removal. Every vote still counts, but names no attraction or photo that is gone. */
export function eraseFromVotes(workspace: Workspace, goneNames: Set<string>): void {
  if (!workspace.prepare('SELECT 1 FROM gallery_votes').get()) return;
  const photos = new Set(workspace.prepare('SELECT source_id FROM spot_photos').pluck().all());
  workspace.function('kept_photos', (shown: string) =>
    JSON.stringify(
      (JSON.parse(shown) as Vote['shown']).map((gallery) => ({
        ...gallery,
        photos: gallery.photos.map((photo) => (photos.has(photo) ? photo : '')),
      })),
    ),
  );
  workspace.exec('UPDATE gallery_votes SET shown = kept_photos(shown)');
  workspace
    .prepare(
      `UPDATE gallery_votes
       SET attraction = coalesce((SELECT name FROM attractions WHERE id = attraction_id), 'a removed attraction')
       WHERE attraction IN (SELECT value FROM json_each(?))`,
    )
    .run(JSON.stringify([...goneNames]));
}
