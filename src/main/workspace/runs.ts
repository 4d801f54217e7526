// Recorded runs.
import type { Run, RunSummary } from '../../shared/api/runs.ts';
import { UserError } from '../../shared/errors.ts';
import type { Workspace } from './workspace.ts';

const noSuchRun = (id: number): UserError => new UserError(`There is no run ${id} in this workspace.`);

const newestImport = (workspace: Workspace): number | null =>
  workspace.prepare('SELECT max(id) FROM imports').pluck().get() as number | null;

export function addRun(workspace: Workspace, { result, shown, ...summary }: Omit<Run, 'id'>): RunSummary {
  const cityFingerprint = workspace
    .prepare('SELECT fingerprint FROM cities WHERE key = ?')
    .pluck()
    .get(summary.input.city ?? null);
  const { lastInsertRowid } = workspace
    .prepare('INSERT INTO runs (summary, outcome) VALUES (?, ?)')
    .run(
      JSON.stringify(summary),
      JSON.stringify({ result, shown, cityFingerprint, lastImport: newestImport(workspace) }),
    );
  return { id: Number(lastInsertRowid), ...summary };
}

/** Newest first. */
export function listRuns(workspace: Workspace): RunSummary[] {
  const rows = workspace.prepare('SELECT id, summary FROM runs ORDER BY id DESC').raw().all();
  return (rows as [number, string][]).map(([id, summary]) => ({ id, ...JSON.parse(summary) }));
}

export function readRun(workspace: Workspace, id: number): Run {
  const row = workspace.prepare('SELECT summary, outcome FROM runs WHERE id = ?').raw().get(id);
  if (!row) throw noSuchRun(id);
  const [summary, { result, shown }] = (row as string[]).map((json) => JSON.parse(json));
  return { id, ...summary, result, shown };
}

export function renameRun(workspace: Workspace, id: number, name: string): void {
  const update = workspace.prepare("UPDATE runs SET summary = json_set(summary, '$.name', ?) WHERE id = ?");
  if (update.run(name, id).changes === 0) throw noSuchRun(id);
}

/** All of them, or none if one is unknown. */
export function deleteRuns(workspace: Workspace, ids: number[]): void {
  const remove = workspace.prepare('DELETE FROM runs WHERE id = ?');
  workspace.transaction(() => {
    for (const id of new Set(ids)) if (remove.run(id).changes === 0) throw noSuchRun(id);
  })();
}

/** Notes that a run may quote the rows of any import that there is now. */
export function restOnAllImports(workspace: Workspace, id: number): void {
  workspace
    .prepare("UPDATE runs SET outcome = json_set(outcome, '$.lastImport', ?) WHERE id = ?")
    .run(newestImport(workspace), id);
}

/** The last import whose rows a run may quote. For a run of format 1, its time tells. */
export const lastImportOf = (workspace: Workspace, id: number): number =>
  workspace
    .prepare(
      `SELECT coalesce(outcome ->> 'lastImport',
         (SELECT max(id) FROM imports WHERE time <= unixepoch(runs.summary ->> 'time')), 0) FROM runs WHERE id = ?`,
    )
    .pluck()
    .get(id) as number;

/** That of the run's city when the run was saved. Runs of format 1 have none. */
export const cityFingerprintOf = (workspace: Workspace, id: number): string | null =>
  workspace.prepare("SELECT outcome ->> 'cityFingerprint' FROM runs WHERE id = ?").pluck().get(id) as
    string | null;
