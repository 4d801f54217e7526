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
