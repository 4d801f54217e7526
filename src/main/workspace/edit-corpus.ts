// Undoing an import, and renaming, merging and removing cities. The caller holds the transaction.
import { UserError } from '../../shared/errors.ts';
import { foldCityName, findCity, listAllCities, refreshCities } from './cities.ts';
import { findImport } from './imports.ts';
import { isSynthetic } from './settings.ts';
import type { Workspace } from './workspace.ts';

export type CorpusEdit =
  { undo: number } | { rename: string; to: string } | { merge: string; into: string } | { remove: string };

/** Real photos among generated ones would make every result, and its label, wrong. */
export function refuseSynthetic(workspace: Workspace): void {
  if (isSynthetic(workspace))
    throw new UserError(
      'This workspace is a synthetic demo, whose corpus cannot be changed. Use a new workspace for your own data.',
    );
}

export function applyEdit(workspace: Workspace, edit: CorpusEdit): void {
  if ('undo' in edit) undoImport(workspace, edit.undo);
  else if ('rename' in edit) renameCity(workspace, edit.rename, edit.to);
  else if ('merge' in edit) mergeCity(workspace, edit.merge, edit.into);
  else removeCity(workspace, edit.remove);
}

function undoImport(workspace: Workspace, id: number): void {
  findImport(workspace, id);
  const dependent = workspace
    .prepare(
      'SELECT import FROM photos WHERE import != @id AND poi IN (SELECT id FROM listed_pois WHERE import = @id)',
    )
    .pluck()
    .get({ id });
  if (dependent)
    throw new UserError(`The visits of import ${dependent} name this import's POIs. Undo that one first.`);
  const cities = workspace
    .prepare(
      'SELECT city FROM photos WHERE import = @id UNION SELECT city FROM listed_pois WHERE import = @id UNION SELECT city FROM homes WHERE import = @id',
    )
    .pluck()
    .all({ id }) as number[];
  for (const table of ['photos', 'listed_pois', 'homes'])
    workspace.prepare(`DELETE FROM ${table} WHERE import = ?`).run(id);
  workspace.prepare('DELETE FROM imports WHERE id = ?').run(id);
  refreshCities(workspace, cities);
}

function movePoiNames(workspace: Workspace, from: string, to: string): void {
  workspace.prepare('UPDATE poi_names SET city = ? WHERE city = ?').run(to, from);
}

function renameCity(workspace: Workspace, name: string, to: string): void {
  const cities = listAllCities(workspace);
  const { id, name: from } = findCity(cities, name);
  const taken = cities.find((city) => city.id !== id && foldCityName(city.name) === foldCityName(to));
  if (taken)
    throw new UserError(`There is a city "${taken.name}" already. Merge the two, or choose another name.`);
  workspace.prepare('UPDATE cities SET name = ? WHERE id = ?').run(to, id);
  movePoiNames(workspace, from, to);
}

function mergeCity(workspace: Workspace, name: string, into: string): void {
  const cities = listAllCities(workspace);
  const [from, to] = [findCity(cities, name), findCity(cities, into)];
  if (from === to) throw new UserError(`"${from.name}" cannot be merged into itself.`);
  for (const table of ['photos', 'listed_pois', 'homes'])
    workspace.prepare(`UPDATE OR REPLACE ${table} SET city = ? WHERE city = ?`).run(to.id, from.id);
  movePoiNames(workspace, from.name, to.name);
  refreshCities(workspace, [from.id, to.id]);
}

function removeCity(workspace: Workspace, name: string): void {
  const { id } = findCity(listAllCities(workspace), name);
  for (const table of ['photos', 'listed_pois', 'homes'])
    workspace.prepare(`DELETE FROM ${table} WHERE city = ?`).run(id);
  refreshCities(workspace, [id]);
}
