// Opens the one SQLite file that holds a corpus and all that was made from it.
import { existsSync, statSync, type BigIntStats } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { messageOf, UserError } from '../../shared/errors.ts';
import { APPLICATION_ID, migrate } from './migrations.ts';

export type Workspace = Database.Database;

/** How long a change waits for another. */
const PATIENCE_MS = 5000;
const RETRY_MS = 50;

const CAUSES: [code: RegExp, cause: string][] = [
  [/^SQLITE_FULL/, 'cannot grow: the disk is full. Nothing was changed'],
  [/^SQLITE_IOERR/, 'cannot be read or written: the disk may be full or disconnected. Nothing was changed'],
  [
    /^SQLITE_(READONLY|CANTOPEN|PERM)/,
    'cannot be written: the file or its folder is read-only. Use a folder that you can write to',
  ],
  [
    /^SQLITE_(BUSY|LOCKED)/,
    'is busy with another change, such as an import. Try again when that has finished',
  ],
  [/^SQLITE_NOTADB/, 'is not a Cicerone workspace'],
  [/^SQLITE_CORRUPT/, 'is damaged. Restore a copy, or import into a new workspace'],
];

/** A failure of the storage itself as a message that names the cause. Any other error is returned as it is. */
export function explainStorageError(error: unknown, file: string): unknown {
  const found = error instanceof Database.SqliteError && CAUSES.find(([code]) => code.test(error.code));
  return found ? new UserError(`${file} ${found[1]}.`) : error;
}

/** Undefined if the file cannot be reached. */
export const statOf = (file: string): BigIntStats | undefined =>
  existsSync(file) ? statSync(file, { bigint: true, throwIfNoEntry: false }) : undefined;

export const isSameFile = (a?: BigIntStats, b?: BigIntStats): boolean =>
  a?.dev === b?.dev && a?.ino === b?.ino;

export const fileLost = (file: string): UserError =>
  new UserError(
    existsSync(file)
      ? `${file} was replaced while it was open, so nothing more was saved. Open it again.`
      : `${file} was moved or deleted while it was open, so nothing more was saved. Open it where it is now.`,
  );

const connections = new Set<Workspace>();

/** Those of this thread. */
export function openWorkspaces(): ReadonlySet<Workspace> {
  for (const workspace of connections) if (!workspace.open) connections.delete(workspace);
  return connections;
}

/** Whether the path is that of a workspace, or of the log that SQLite keeps beside one. */
export function isWorkspaceFile(path: string): boolean {
  const file = path.replace(/-(wal|shm|journal)$/, '');
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
  // Only SQLite may open it: closing any other descriptor of the file drops this process's locks on it.
  let database: Workspace | undefined;
  try {
    database = new Database(file, { fileMustExist: true, timeout: 0 });
    return database.pragma('application_id', { simple: true }) === APPLICATION_ID;
  } catch (error) {
    return error instanceof Database.SqliteError && /^SQLITE_(BUSY|CORRUPT)/.test(error.code);
  } finally {
    database?.close();
  }
}

export function openWorkspace(path: string, { create = false } = {}): Workspace {
  const file = resolve(path);
  const found = statSync(file, { throwIfNoEntry: false });
  if (!create && !found) throw new UserError(`There is no workspace at ${file}.`);
  if (found?.isDirectory())
    throw new UserError(`${file} is a folder. A workspace is one file, such as Mine.cicerone.`);
  let workspace: Workspace | undefined;
  try {
    workspace = new Database(file, { timeout: PATIENCE_MS });
    workspace.pragma('page_size = 16384');
    // An empty file is what a process leaves if it is killed while making the workspace.
    migrate(workspace, create || workspace.pragma('page_count', { simple: true }) === 0);
    workspace.pragma('journal_mode = WAL');
    workspace.pragma('journal_size_limit = 67108864');
    workspace.pragma('foreign_keys = ON');
    workspace.pragma('secure_delete = ON');
    connections.add(workspace);
    return workspace;
  } catch (error) {
    workspace?.close();
    const explained = explainStorageError(error, file);
    throw explained instanceof UserError
      ? explained
      : new UserError(`Cannot open ${file}: ${messageOf(error)}.`);
  }
}

export const isBusy = (error: unknown): boolean =>
  error instanceof Database.SqliteError && error.code.startsWith('SQLITE_BUSY');

/** Fails with SQLITE_BUSY, without waiting, if another change is under way. */
export function writeAtOnce(workspace: Workspace, write: () => void): void {
  workspace.pragma('busy_timeout = 0');
  try {
    workspace.transaction(write).immediate();
  } finally {
    workspace.pragma(`busy_timeout = ${PATIENCE_MS}`);
  }
}

/** Copies the write-ahead log into the file and empties it, unless others are using it or the disk is full. */
export function emptyLog(workspace: Workspace, patienceMs = 0): void {
  if (workspace.inTransaction) return;
  workspace.pragma(`busy_timeout = ${patienceMs}`);
  try {
    // By this commit another process's FileGuard knows that the file changes with good reason.
    workspace.pragma(`application_id = ${APPLICATION_ID}`);
    workspace.pragma('wal_checkpoint(TRUNCATE)');
  } catch {
    // Nothing is lost: the log stays until the next try.
  } finally {
    workspace.pragma(`busy_timeout = ${PATIENCE_MS}`);
  }
}

/** Waits for another change to end. SQLite's own wait would block the thread, which may be feeding that very change. */
export async function untilWritable(workspace: Workspace, signal: AbortSignal): Promise<void> {
  for (let waited = 0; ; waited += RETRY_MS) {
    try {
      return writeAtOnce(workspace, () => {});
    } catch (error) {
      // Any other failure is for the change itself to meet.
      if (!isBusy(error)) return;
      if (waited >= PATIENCE_MS) throw error;
    }
    await sleep(RETRY_MS);
    signal.throwIfAborted();
  }
}

/** Deleted rows are overwritten at once, but copies of them can remain in pages that were rearranged, or freed by format 1. */
function rewrite(workspace: Workspace): void {
  try {
    workspace.exec('VACUUM');
  } catch (error) {
    throw new UserError(
      `It was removed, but ${workspace.name} may still hold traces of it: the file could not be rewritten (${messageOf(error)}). The next removal tries again.`,
    );
  }
}

/**
 * Makes one long change on a connection of its own, whole or not at all. Readers go on meanwhile. After one that
 * `removes`, the file is written anew.
 */
export async function changeWorkspace<Result>(
  file: string,
  change: (workspace: Workspace) => Result | Promise<Result>,
  { removes = false } = {},
): Promise<Result> {
  const workspace = openWorkspace(file);
  const opened = statOf(file);
  try {
    workspace.pragma('cache_size = -262144');
    // A change that was reported as done must also outlast a power cut.
    workspace.pragma('synchronous = FULL');
    // Overwriting what is freed slows an import, and a removal writes the whole file anew in any case.
    if (!removes) workspace.pragma('secure_delete = OFF');
    workspace.exec('BEGIN IMMEDIATE');
    const result = await change(workspace);
    if (!isSameFile(statOf(file), opened)) throw fileLost(file);
    workspace.exec('COMMIT');
    if (removes) rewrite(workspace);
    emptyLog(workspace, removes ? PATIENCE_MS : 0);
    return result;
  } catch (error) {
    throw explainStorageError(error, file);
  } finally {
    workspace.close();
  }
}
