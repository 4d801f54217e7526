// Files that were dropped on a browser, which gives their bytes but not their paths.
import { appendFileSync, existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { UserError } from '../../shared/errors.ts';
import { filesAt, isImage } from './inputs.ts';

/** Adds a piece to a file under the drop's folder. Gives the path of the dropped file or folder that it belongs to. */
export function receiveUpload(folder: string, name: string, offset: number, bytes: Buffer): string {
  const parts = name.split(/[/\\]/).filter(Boolean);
  if (parts.length === 0 || parts.some((part) => /^\.+$/.test(part)))
    throw new UserError(`"${name}" is not a file's name.`);
  const file = join(folder, ...parts);
  if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) !== offset)
    throw new UserError(`${name} did not arrive whole. Drop it again.`);
  mkdirSync(dirname(file), { recursive: true });
  appendFileSync(file, bytes);
  return join(folder, parts[0]);
}

/** Once imported, uploaded tables are of no more use. Images stay: the workspace points to them. */
export function discardUploads(uploads: string, paths: string[]): void {
  const uploaded = paths.filter(
    (path) => resolve(path).startsWith(resolve(uploads) + sep) && existsSync(path),
  );
  for (const { name, path } of uploaded.flatMap(filesAt)) if (!isImage(name)) rmSync(path!);
}
