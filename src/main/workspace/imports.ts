// The record of each import: its counts, and the lines that it did not take as they were.
import { basename } from 'node:path';
import type { ImportEntry, ImportNote, ImportReport, ImportSummary } from '../../shared/api/imports.ts';
import { UserError } from '../../shared/errors.ts';
import type { Workspace } from './workspace.ts';

const NOTES_SHOWN = 200;

/** The file of a note that is about the whole import. */
export const ALL_FILES = 'All files';

const SPOT_NAME =
  '(SELECT name FROM spots JOIN spot_imports ON spot = spots.id WHERE spot_imports.id = imports.id)';

/** Gives the new import's id. */
export const beginImport = (workspace: Workspace, label: string): number =>
  Number(
    workspace.prepare('INSERT INTO imports (label, time) VALUES (?, unixepoch())').run(label).lastInsertRowid,
  );

/** Newest first. A generated corpus has no report, and is not listed. */
export const listImports = (workspace: Workspace): ImportEntry[] =>
  workspace
    .prepare(
      `SELECT id, label, time, ${SPOT_NAME} AS spot, summary ->> 'imported' AS imported, summary ->> 'pois' AS pois,
         summary ->> 'duplicates' AS duplicates, summary ->> 'rejected' AS rejected
       FROM imports WHERE summary IS NOT NULL ORDER BY id DESC`,
    )
    .all() as ImportEntry[];

export function findImport(workspace: Workspace, id: number): ImportReport {
  const found = workspace
    .prepare(
      `SELECT label, time, ${SPOT_NAME} AS spot, summary FROM imports WHERE id = ? AND summary IS NOT NULL`,
    )
    .get(id) as { label: string; time: number; spot: string | null; summary: string } | undefined;
  if (!found) throw new UserError(`There is no import ${id}.`);
  const notes = [...readNotes(workspace, id, NOTES_SHOWN + 1)];
  return {
    id,
    label: found.label,
    time: found.time,
    spot: found.spot,
    ...(JSON.parse(found.summary) as ImportSummary),
    notes: notes.slice(0, NOTES_SHOWN),
    moreNotes: notes.length > NOTES_SHOWN,
  };
}

/** The gravest first. */
export const readNotes = (workspace: Workspace, id: number, most = -1): Iterable<ImportNote> =>
  workspace
    .prepare(
      `SELECT file, line, rows, outcome, reason FROM import_notes WHERE import = ?
       ORDER BY outcome != 'rejected', outcome = 'skipped', outcome = 'duplicate', file, line LIMIT ?`,
    )
    .iterate(id, most) as Iterable<ImportNote>;

export function noteWriter(workspace: Workspace, id: number): (note: ImportNote) => void {
  const insert = workspace.prepare(
    'INSERT INTO import_notes VALUES (?, @file, @line, @rows, @outcome, @reason)',
  );
  return (note) => insert.run(id, note);
}

export function readSummary(workspace: Workspace, id: number): ImportSummary | null {
  return JSON.parse(
    workspace.prepare("SELECT coalesce(summary, 'null') FROM imports WHERE id = ?").pluck().get(id) as string,
  );
}

export function writeSummary(workspace: Workspace, id: number, summary: ImportSummary): void {
  workspace.prepare('UPDATE imports SET summary = ? WHERE id = ?').run(JSON.stringify(summary), id);
}

/**
 * Whether an import read a file of this name after the file last changed, in Unix seconds. That knows a file which
 * has been moved, or was imported on another computer.
 */
export const listsFile = (workspace: Workspace, file: string, modified: number): boolean =>
  workspace
    .prepare(
      `SELECT 1 FROM imports LEFT JOIN json_each(summary, '$.files') WHERE time + 1 > @modified
       AND (substr('/' || (value ->> 'file'), -length(@name) - 1) = '/' || @name OR instr(', ' || label || ',', ', ' || @name || ','))`,
    )
    .get({ modified, name: basename(file) }) !== undefined;
