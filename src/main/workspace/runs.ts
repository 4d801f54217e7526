// Recorded runs.
import type { Run, RunSummary } from '../../shared/api/runs.ts';
import { UserError } from '../../shared/errors.ts';
import type { Workspace } from './workspace.ts';

const noSuchRun = (id: number): UserError => new UserError(`There is no run ${id} in this workspace.`);

export function addRun(workspace: Workspace, { result, shown, ...summary }: Omit<Run, 'id'>): RunSummary {
  const { lastInsertRowid } = workspace
    .prepare('INSERT INTO runs (summary, outcome) VALUES (?, ?)')
    .run(JSON.stringify(summary), JSON.stringify({ result, shown }));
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
  return Object.assign({ id }, ...(row as string[]).map((json) => JSON.parse(json)));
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

/** For a removal of cities. A run of routes lists its city's POIs by name and position; other runs hold only scores. */
export function deleteRouteRuns(workspace: Workspace, cities: Set<string>): void {
  workspace
    .prepare(
      `DELETE FROM runs WHERE summary ->> 'call' = 'routes.recommend'
       AND summary ->> '$.input.city' IN (SELECT value FROM json_each(?))`,
    )
    .run(JSON.stringify([...cities]));
}
