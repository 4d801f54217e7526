// The files that this user has imported. The list is in their own folder, since a workspace travels and its paths should not.
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { homeFolder } from './home.ts';

function withChosen<Result>(query: (chosen: Database.Database) => Result): Result {
  const chosen = new Database(join(homeFolder(), 'chosen-paths.sqlite'));
  try {
    chosen.exec('CREATE TABLE IF NOT EXISTS imported_files (path TEXT PRIMARY KEY) WITHOUT ROWID');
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
      .run(JSON.stringify(files.map((file) => realpathSync.native(file)))),
  );
}

export const isRememberedImport = (realPath: string): boolean =>
  withChosen(
    (chosen) => chosen.prepare('SELECT 1 FROM imported_files WHERE path = ?').get(realPath) !== undefined,
  );

export function forgetImported(realPath: string): void {
  withChosen((chosen) => chosen.prepare('DELETE FROM imported_files WHERE path = ?').run(realPath));
}
