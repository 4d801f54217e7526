// Small named values that belong to a workspace, kept as JSON.
import { writeAtOnce, type Workspace } from './workspace.ts';

export function readSetting<Value>(workspace: Workspace, name: string): Value | undefined {
  const json = workspace.prepare('SELECT value FROM settings WHERE name = ?').pluck().get(name);
  return json === undefined ? undefined : JSON.parse(json as string);
}

export function writeSetting(workspace: Workspace, name: string, value: unknown): void {
  workspace.prepare('INSERT OR REPLACE INTO settings VALUES (?, ?)').run(name, JSON.stringify(value));
}

/** Whether any of its data was generated. Every screen and export then says so. */
export const isSynthetic = (workspace: Workspace): boolean => readSetting(workspace, 'synthetic') === true;
export const markSynthetic = (workspace: Workspace): void => writeSetting(workspace, 'synthetic', true);

/** Runs a write that only saves time later. A busy, full or read-only workspace must not fail the work at hand. */
export const writeIfPossible = (workspace: Workspace, write: () => void): void =>
  ifWritable(() => writeAtOnce(workspace, write));

export function ifWritable(write: () => void): void {
  try {
    write();
  } catch (error) {
    if (!/^SQLITE_(BUSY|FULL|READONLY|IOERR|TOOBIG)/.test((error as { code?: string }).code ?? ''))
      throw error;
  }
}
