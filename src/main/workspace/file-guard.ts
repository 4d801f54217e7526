// Notices that an open workspace's file has been moved, deleted or replaced. SQLite does not: it goes on writing
// to the old file, and later applies the old write-ahead log to whatever has taken its name.
import { rmSync, statSync, truncateSync, type BigIntStats } from 'node:fs';
import type { UserError } from '../../shared/errors.ts';
import { emptyLog, fileLost, isSameFile, statOf, type Workspace } from './workspace.ts';

/** While calls are running, the log is left to grow this far. */
const LOG_BYTES = 16 * 2 ** 20;

/** Changes whenever another connection commits. */
export const dataVersion = (workspace: Workspace): unknown =>
  workspace.pragma('data_version', { simple: true });

export class FileGuard {
  readonly #workspace: Workspace;
  readonly #opened: BigIntStats;
  readonly #log: string;
  /** As things stood when the log was last empty. From then on, a Cicerone commits before it changes the file. */
  #atRest?: { version: unknown; file?: BigIntStats };

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#opened = statOf(workspace.name)!;
    // SQLite follows links, and keeps the log beside the real file.
    this.#log = `${(workspace.pragma('database_list') as { file: string }[])[0].file}-wal`;
    workspace.pragma('wal_autocheckpoint = 0');
    this.settle();
  }

  /** Moves the log into the file, which alone is then the whole workspace. Call `check` first. */
  settle({ onlyIfLong = false } = {}): void {
    if (this.#logBytes() > (onlyIfLong ? LOG_BYTES : 0)) {
      emptyLog(this.#workspace);
      // A reader can keep the log from being emptied after part of it has been copied.
      if (this.#atRest) this.#atRest.file = statOf(this.#workspace.name);
    }
    const version = this.#version();
    if (this.#logBytes() === 0) this.#atRest = { version, file: statOf(this.#workspace.name) };
  }

  /** If the file is no longer the one that was opened, closes the workspace without harm to either, and says so. */
  check(): UserError | undefined {
    const workspace = this.#workspace;
    const [now, then] = [statOf(workspace.name), this.#atRest?.file];
    const isThere = isSameFile(now, this.#opened);
    if (isThere && (!then || (now!.mtimeNs === then.mtimeNs && now!.size === then.size))) return undefined;
    const version = this.#version();
    const othersWrote = version !== undefined && version !== this.#atRest?.version;
    if (isThere && othersWrote) return undefined;
    // Another process may have opened the new file, and written to the log already.
    const isOurLog = !(now && othersWrote);
    if (isOurLog && !isThere) emptyLog(workspace);
    // Closing would copy the log into a file that was overwritten in place.
    if (isOurLog && this.#logBytes() > 0) truncateSync(this.#log);
    workspace.close();
    if (isOurLog)
      for (const file of [this.#log, this.#log.replace(/wal$/, 'shm')]) rmSync(file, { force: true });
    return fileLost(workspace.name);
  }

  #logBytes(): number {
    return statSync(this.#log, { throwIfNoEntry: false })?.size ?? 0;
  }

  /** Undefined if the file can no longer be read. */
  #version(): unknown {
    try {
      return dataVersion(this.#workspace);
    } catch (error) {
      // Any other failure proves nothing, and counts as a commit.
      return /^SQLITE_(NOTADB|CORRUPT)/.test((error as { code?: string }).code ?? '') ? undefined : NaN;
    }
  }
}
