// Rankings that other programs made.
import { UserError } from '../../shared/errors.ts';
import type { Workspace } from './workspace.ts';

/** `lists` is JSON, to be parsed only when its scores are not known yet. */
export function readImportedRuns(workspace: Workspace): { name: string; lists: string }[] {
  return workspace.prepare('SELECT name, lists FROM imported_rankings ORDER BY rowid').all() as {
    name: string;
    lists: string;
  }[];
}

/** Each replaces an earlier run of its name. */
export function writeImportedRuns(
  workspace: Workspace,
  runs: { name: string; lists: Map<string, string[]> }[],
): void {
  const insert = workspace.prepare('INSERT OR REPLACE INTO imported_rankings VALUES (?, ?)');
  workspace.transaction(() =>
    runs.forEach(({ name, lists }) => insert.run(name, JSON.stringify([...lists]))),
  )();
}

export function deleteImportedRun(workspace: Workspace, name: string): void {
  if (workspace.prepare('DELETE FROM imported_rankings WHERE name = ?').run(name).changes === 0)
    throw new UserError(`No imported run is named "${name}".`);
}
