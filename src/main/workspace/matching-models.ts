// The matching models that a user has trained.
import { deserialize, serialize } from 'node:v8';
import type { SavedModel } from '../../shared/api/matching.ts';
import { UserError } from '../../shared/errors.ts';
import type { Spot } from './spots.ts';
import type { Workspace } from './workspace.ts';

/** The newest first. */
export function listModels(workspace: Workspace, spot: Spot): SavedModel[] {
  const rows = workspace
    .prepare('SELECT id, summary FROM matching_models WHERE spot = ? ORDER BY id DESC')
    .all(spot.id) as { id: number; summary: string }[];
  return rows.map(({ id, summary }) => ({ ...JSON.parse(summary), id }));
}

/** With no id, the newest. */
export function findModel(workspace: Workspace, spot: Spot, id?: number): SavedModel {
  const model = listModels(workspace, spot).find((each) => id === undefined || each.id === id);
  if (model) return model;
  throw new UserError(
    id === undefined ? `${spot.name} has no model yet. Train one first.` : `${spot.name} has no model ${id}.`,
  );
}

/** Replaces the model of the same key, if there is one. Returns its id. */
export function saveModel(
  workspace: Workspace,
  spot: Spot,
  key: string,
  summary: SavedModel,
  model: unknown,
): number {
  const insert = workspace.prepare('INSERT OR REPLACE INTO matching_models VALUES (NULL, ?, ?, ?, ?)');
  return Number(insert.run(spot.id, key, JSON.stringify(summary), serialize(model)).lastInsertRowid);
}

export function readModel(workspace: Workspace, { id }: SavedModel): unknown {
  return deserialize(
    workspace.prepare('SELECT model FROM matching_models WHERE id = ?').pluck().get(id) as Buffer,
  );
}

/** Gives its row. */
export const deleteModel = (workspace: Workspace, { id }: SavedModel): object =>
  workspace.prepare('DELETE FROM matching_models WHERE id = ? RETURNING *').get(id) as object;

/** The row that was removed last. It is only in memory, so the file keeps no trace of it. */
const removed = new WeakMap<Workspace, { spotKey: string; row: object }>();

export function removeModel(workspace: Workspace, spot: Spot, model: SavedModel): void {
  removed.set(workspace, { spotKey: spot.key, row: deleteModel(workspace, model) });
}

/** Does nothing if the same model has been trained again since. */
export function restoreModel(workspace: Workspace, spot: Spot): void {
  const last = removed.get(workspace);
  if (last?.spotKey !== spot.key) throw new UserError(`${spot.name} has no removed model to bring back.`);
  workspace
    .prepare('INSERT OR IGNORE INTO matching_models VALUES (@id, @spot, @key, @summary, @model)')
    .run({ ...last.row, spot: spot.id });
  removed.delete(workspace);
}
