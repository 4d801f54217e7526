// Stores the user's state. An import holds the workspace's one write lock for as long as it runs, so an operation
// made meanwhile is stored as a file beside the workspace. It counts from then on, and is taken in later.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import {
  applyOperation,
  withMark,
  type Mark,
  type Operation,
  type UserState,
} from '../../shared/user-state.ts';
import { ifWritable, readSetting, writeSetting } from './settings.ts';
import { isBusy, writeAtOnce, type Workspace } from './workspace.ts';

const waitingFolder = (workspace: Workspace): string => `${workspace.name}-waiting`;

/** Oldest first. */
function waitingFiles(workspace: Workspace): string[] {
  const folder = waitingFolder(workspace);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
  return names.sort().map((name) => join(folder, name));
}

function addWaiting(workspace: Workspace, operation: Operation): void {
  const folder = waitingFolder(workspace);
  const microseconds = Math.round(1000 * (performance.timeOrigin + performance.now()));
  const file = join(folder, `${microseconds}-${process.pid}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, JSON.stringify(operation), { flush: true });
  renameSync(file, `${file}.json`);
}

const readOperation = (file: string): Operation => JSON.parse(readFileSync(file, 'utf8'));

const readStored = (workspace: Workspace): UserState => ({
  params: readSetting(workspace, 'params') ?? {},
  kept: readSetting(workspace, 'kept') ?? {},
  marks: readSetting(workspace, 'marks') ?? [],
});

export const readUserState = (workspace: Workspace): UserState =>
  waitingFiles(workspace).map(readOperation).reduce(applyOperation, readStored(workspace));

/** Writes the waiting operations into the workspace, and then these. It fails at once if the workspace is busy. */
function takeIn(workspace: Workspace, ...newer: Operation[]): void {
  const files = waitingFiles(workspace);
  const operations = [...files.map(readOperation), ...newer];
  if (operations.length === 0) return;
  writeAtOnce(workspace, () => {
    const before = readStored(workspace);
    const after = operations.reduce(applyOperation, before);
    for (const part of ['params', 'kept', 'marks'] as const)
      if (after[part] !== before[part]) writeSetting(workspace, part, after[part]);
  });
  for (const file of files) rmSync(file, { force: true });
  if (files.length > 0 && readdirSync(waitingFolder(workspace)).length === 0)
    rmdirSync(waitingFolder(workspace));
}

export const takeInIfPossible = (workspace: Workspace): void => ifWritable(() => takeIn(workspace));

export function storeOperation(workspace: Workspace, operation: Operation): void {
  try {
    takeIn(workspace, operation);
  } catch (error) {
    if (!isBusy(error)) throw error;
    addWaiting(workspace, operation);
  }
}

/** For a merge of cities, whose transaction the caller holds. */
export function moveMarks(workspace: Workspace, from: string, to: string): void {
  const moved = readStored(workspace).marks.map((mark) =>
    mark.city === from ? { ...mark, city: to } : mark,
  );
  writeSetting(workspace, 'marks', moved.reduce(withMark, []));
}

/** For a removal: what stopped work had reached may show removed users and photos. */
export function forgetReached(workspace: Workspace): void {
  const entries = Object.entries(readStored(workspace).kept).map(([name, value]) => [
    name,
    value instanceof Object && 'reached' in value ? { ...value, reached: undefined } : value,
  ]);
  writeSetting(workspace, 'kept', Object.fromEntries(entries));
}

/** For a removal, whose transaction the caller holds: drops what views keep of these cities and spots. */
export function forgetNamed(workspace: Workspace, names: Set<string>): void {
  const { kept } = readStored(workspace);
  const mentions = (value: unknown): boolean =>
    typeof value === 'string'
      ? names.has(value)
      : value instanceof Object && Object.values(value).some(mentions);
  writeSetting(
    workspace,
    'kept',
    Object.fromEntries(Object.entries(kept).filter((entry) => !mentions(entry))),
  );
}

/** For a removal, whose transaction the caller holds. */
export const keepMarks = (workspace: Workspace, stays: (mark: Mark) => boolean): void =>
  writeSetting(workspace, 'marks', readStored(workspace).marks.filter(stays));
