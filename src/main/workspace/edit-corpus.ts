// Undoing an import, and renaming, merging and removing cities. The caller holds the transaction.
import { UserError } from '../../shared/errors.ts';
import { findCity, listAllCities, refreshCities } from './cities.ts';
import { holds } from './city-kinds.ts';
import { erasing } from './erase.ts';
import { isSynthetic } from './settings.ts';
import { forgetSharesOfDeleted } from './shared-rows.ts';
import { CITY_TABLES, undoImport } from './undo-import.ts';
import type { Workspace } from './workspace.ts';
import { moveMarks } from './user-state.ts';
import { foldCase, withName } from '../../shared/names.ts';

/** Cities go by their keys. */
export type CorpusEdit =
  { undo: number } | { rename: string; to: string } | { merge: string; into: string } | { remove: string };

/** Real photos among generated ones would make every result, and its label, wrong. */
export function refuseSynthetic(workspace: Workspace): void {
  if (isSynthetic(workspace))
    throw new UserError(
      'This workspace is a synthetic demo, whose corpus cannot be changed. Use a new workspace for your own data.',
    );
}

/** Says which of the user's work went with a removal. */
export function applyEdit(workspace: Workspace, edit: CorpusEdit): string[] {
  if ('undo' in edit) return erasing(workspace, () => undoImport(workspace, edit.undo), edit.undo);
  if ('remove' in edit) return erasing(workspace, () => removeCity(workspace, edit.remove));
  if ('rename' in edit) renameCity(workspace, edit.rename, edit.to);
  else mergeCity(workspace, edit.merge, edit.into);
  return [];
}

function renameCity(workspace: Workspace, key: string, to: string): void {
  const cities = listAllCities(workspace);
  const { id } = findCity(cities, key);
  const taken = cities.find((city) => city.id !== id && foldCase(city.name) === foldCase(to));
  if (taken)
    throw new UserError(`There is a city "${taken.name}" already. Merge the two, or choose another name.`);
  workspace
    .prepare('UPDATE cities SET former_names = former_names || char(10) || name, name = ? WHERE id = ?')
    .run(to, id);
}

/** Gives cities these names by key, but for those that the user has named, and names that are taken. */
export function nameCities(workspace: Workspace, names: Record<string, string>): void {
  const cities = listAllCities(workspace);
  for (const { key, name } of cities)
    if (name === key && Object.hasOwn(names, key) && !withName(cities, names[key]))
      renameCity(workspace, key, names[key]);
}

function mergeCity(workspace: Workspace, key: string, into: string): void {
  const cities = listAllCities(workspace);
  const [from, to] = [findCity(cities, key), findCity(cities, into)];
  if (from === to) throw new UserError(`"${from.name}" cannot be merged into itself.`);
  for (const [log, other] of [
    [from, to],
    [to, from],
  ])
    if (log.isVisitLog && !other.isVisitLog && holds(workspace, other.id, 'photos'))
      throw new UserError(
        `${log.name} is a visit log, whose POIs would replace those mined from the photos of ${other.name}. The two stay apart.`,
      );
  for (const table of CITY_TABLES)
    workspace.prepare(`UPDATE OR REPLACE ${table} SET city = ? WHERE city = ?`).run(to.id, from.id);
  workspace.prepare('UPDATE poi_names SET city = ? WHERE city = ?').run(to.key, from.key);
  moveMarks(workspace, from.key, to.key);
  workspace
    .prepare('UPDATE cities SET former_names = ? WHERE id = ?')
    .run([to.formerNames, from.formerNames, from.key, from.name].join('\n'), to.id);
  refreshCities(workspace, [from.id, to.id]);
}

/** An import that is left with nothing leaves the history, since its report names files and quotes rows. */
function removeCity(workspace: Workspace, key: string): void {
  const { id } = findCity(listAllCities(workspace), key);
  for (const table of CITY_TABLES) workspace.prepare(`DELETE FROM ${table} WHERE city = ?`).run(id);
  refreshCities(workspace, [id]);
  forgetSharesOfDeleted(workspace);
  const holders = [...CITY_TABLES, 'shared_rows'].map((table) => `SELECT DISTINCT import FROM ${table}`);
  workspace.exec(
    `DELETE FROM imports WHERE id NOT IN (${holders.join(' UNION ')} UNION SELECT id FROM spot_imports)`,
  );
}
