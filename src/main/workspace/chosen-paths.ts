// The files that this user has imported, and the images that they let each workspace read. These lists are in their own
// folder: a workspace travels, and what it says may be anyone's doing.
import { randomUUID } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import Database from 'better-sqlite3';
import { homeFolder } from './home.ts';
import { NOT_CHOSEN, reviseVision } from './images.ts';
import { readSetting, writeSetting } from './settings.ts';
import type { Workspace } from './workspace.ts';

function withChosen<Result>(query: (chosen: Database.Database) => Result): Result {
  const chosen = new Database(join(homeFolder(), 'chosen-paths.sqlite'));
  try {
    chosen.exec(`
      CREATE TABLE IF NOT EXISTS imported_files (path TEXT PRIMARY KEY) WITHOUT ROWID;
      CREATE TABLE IF NOT EXISTS images (workspace TEXT, path TEXT, PRIMARY KEY (workspace, path)) WITHOUT ROWID;`);
    return query(chosen);
  } finally {
    chosen.close();
  }
}

/** From now on no output replaces these files. Call it wherever a user's file is imported. */
export function rememberImported(files: string[]): void {
  withChosen((chosen) =>
    chosen
      .prepare('INSERT OR IGNORE INTO imported_files SELECT value FROM json_each(?)')
      .run(JSON.stringify(files.filter(existsSync).map((file) => realpathSync.native(file)))),
  );
}

export const isRememberedImport = (realPath: string): boolean =>
  withChosen(
    (chosen) => chosen.prepare('SELECT 1 FROM imported_files WHERE path = ?').get(realPath) !== undefined,
  );

export function forgetImported(realPath: string): void {
  withChosen((chosen) => chosen.prepare('DELETE FROM imported_files WHERE path = ?').run(realPath));
}

/** Random, so that no one else's workspace can claim it. Copies keep it. */
const tokenOf = (workspace: Workspace): string | undefined => readSetting(workspace, 'imageToken');

/** Lets the workspace read these images, which the user has just imported or pointed to. No output replaces them. */
export function chooseImages(workspace: Workspace, files: string[]): void {
  const paths = files.filter((file) => isAbsolute(file));
  if (paths.length === 0) return;
  if (!tokenOf(workspace)) writeSetting(workspace, 'imageToken', randomUUID());
  withChosen((chosen) =>
    chosen
      .prepare('INSERT OR IGNORE INTO images SELECT ?, value FROM json_each(?)')
      .run(tokenOf(workspace), JSON.stringify(paths)),
  );
  rememberImported(paths);
  const unread = workspace.prepare(
    'UPDATE images SET problem = NULL WHERE problem = ? AND file IN (SELECT value FROM json_each(?))',
  );
  if (unread.run(NOT_CHOSEN, JSON.stringify(paths)).changes > 0) reviseVision(workspace);
}

/** Those of the files that the workspace may read. It touches none of them: a path can lead to another computer. */
export const chosenImages = (workspace: Workspace, files: string[]): Set<string> =>
  new Set(
    withChosen(
      (chosen) =>
        chosen
          .prepare('SELECT path FROM images WHERE workspace = ? AND path IN (SELECT value FROM json_each(?))')
          .pluck()
          .all(tokenOf(workspace), JSON.stringify(files)) as string[],
    ),
  );
