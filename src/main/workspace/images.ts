// What the workspace remembers of image files: their features, and why some could not be read.
import { randomUUID } from 'node:crypto';
import { readSetting, writeSetting } from './settings.ts';
import type { Workspace } from './workspace.ts';

export interface FileStamp {
  bytes: number;
  modified: number;
}

export interface KnownImage extends FileStamp {
  problem: string | null;
  /** The feature that was asked for. */
  value: Uint8Array | null;
}

export interface SeenImage extends FileStamp {
  file: string;
  problem?: string;
  value?: Uint8Array;
}

/** Changes when anything but the photos themselves changes what their pixels or vectors give. */
export const visionRevision = (workspace: Workspace): string =>
  readSetting(workspace, 'visionRevision') ?? '';
export const reviseVision = (workspace: Workspace): void =>
  writeSetting(workspace, 'visionRevision', randomUUID());

export const sameStamp = (a: FileStamp, b: FileStamp): boolean =>
  a.bytes === b.bytes && a.modified === b.modified;

export function imageReader(workspace: Workspace, kind: string): (file: string) => KnownImage | undefined {
  const select = workspace.prepare(
    'SELECT bytes, modified, problem, value FROM images LEFT JOIN image_features ON image = id AND kind = ? WHERE file = ?',
  );
  return (file) => select.get(kind, file) as KnownImage | undefined;
}

export function writeImages(workspace: Workspace, kind: string, images: SeenImage[]): void {
  const forgetChanged = workspace.prepare(
    'DELETE FROM images WHERE file = ? AND (bytes, modified) != (?, ?)',
  );
  const hadProblem = workspace.prepare('SELECT 1 FROM images WHERE file = ? AND problem IS NOT NULL');
  const upsert = workspace.prepare(
    'INSERT INTO images VALUES (NULL, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET problem = excluded.problem RETURNING id',
  );
  const insert = workspace.prepare('INSERT OR REPLACE INTO image_features VALUES (?, ?, ?)');
  for (const { file, bytes, modified, problem, value } of images) {
    const isBack = value && hadProblem.get(file);
    if (forgetChanged.run(file, bytes, modified).changes > 0 || isBack) reviseVision(workspace);
    const id = upsert.pluck().get(file, bytes, modified, problem);
    if (value) insert.run(id, kind, value);
  }
}

/** The problem of an image that a workspace names, but that this user has neither imported nor pointed to. */
export const NOT_CHOSEN = 'Its folder has not been chosen on this computer.';

/** One of the images that were wanted and left unread for that reason. */
export const firstNotChosen = (workspace: Workspace): string | undefined =>
  workspace.prepare('SELECT file FROM images WHERE problem = ?').pluck().get(NOT_CHOSEN) as
    string | undefined;
