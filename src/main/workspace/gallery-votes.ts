// The votes of the blind study of photo selection.
import type { Vote } from '../../shared/api/selection.ts';
import type { Workspace } from './workspace.ts';
import type { Spot } from './spots.ts';

/** Votes among four galleries and among five are different studies. */
export interface Study {
  spot: Spot;
  withOurs: boolean;
}

const keyOf = ({ spot, withOurs }: Study): [number, number] => [spot.id, Number(withOurs)];

/** Oldest first. */
export function readVotes(workspace: Workspace, study: Study): Vote[] {
  const rows = workspace
    .prepare(
      'SELECT voter, attraction, time, chosen, shown FROM gallery_votes WHERE spot_id = ? AND with_ours = ? ORDER BY id',
    )
    .all(keyOf(study)) as Record<keyof Vote, string>[];
  return rows.map((row) => ({ ...row, chosen: JSON.parse(row.chosen), shown: JSON.parse(row.shown) }));
}

export const attractionsVotedOn = (workspace: Workspace, study: Study, voter: string): number[] =>
  workspace
    .prepare('SELECT attraction_id FROM gallery_votes WHERE spot_id = ? AND with_ours = ? AND voter = ?')
    .pluck()
    .all(...keyOf(study), voter) as number[];

/** A second vote by one voter on one attraction, as from a double click, is not counted. */
export function addVote(
  workspace: Workspace,
  study: Study,
  attractionId: number,
  { voter, attraction, time, chosen, shown }: Vote,
): void {
  workspace
    .prepare(
      `INSERT OR IGNORE INTO gallery_votes (spot_id, with_ours, attraction_id, spot, voter, attraction, time, chosen, shown)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    )
    .run(
      ...keyOf(study),
      attractionId,
      study.spot.name,
      voter,
      attraction,
      time,
      JSON.stringify(chosen),
      JSON.stringify(shown),
    );
}

/** Gives the attraction that it was on, if there was a vote. */
export function removeLastVote(workspace: Workspace, study: Study, voter: string): string | undefined {
  return workspace
    .prepare(
      `DELETE FROM gallery_votes WHERE id =
         (SELECT max(id) FROM gallery_votes WHERE spot_id = ? AND with_ours = ? AND voter = ?) RETURNING attraction`,
    )
    .pluck()
    .get(...keyOf(study), voter) as string | undefined;
}
