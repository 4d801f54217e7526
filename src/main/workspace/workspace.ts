// Opens the one SQLite file that holds a corpus and all that was made from it.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import Database from 'better-sqlite3';
import { messageOf, UserError } from '../../shared/errors.ts';
import { migrate } from './migrations.ts';

export type Workspace = Database.Database;

export function openWorkspace(path: string, { create = false } = {}): Workspace {
  const file = resolve(path);
  if (!create && !existsSync(file)) throw new UserError(`There is no workspace at ${file}.`);
  let workspace: Workspace | undefined;
  try {
    workspace = new Database(file);
    migrate(workspace, create);
    workspace.pragma('journal_mode = WAL');
    workspace.pragma('foreign_keys = ON');
    return workspace;
  } catch (error) {
    workspace?.close();
    throw error instanceof UserError ? error : new UserError(`Cannot open ${file}: ${messageOf(error)}.`);
  }
}
