// The one way in which output reaches the disk. A file is written beside its place and then renamed, so it is whole or absent.
import { randomUUID } from 'node:crypto';
import { constants, existsSync, realpathSync, statSync } from 'node:fs';
import { access, chmod, mkdir, open, rename, rm, rmdir } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { getSystemErrorMessage } from 'node:util';
import { UserError } from '../../shared/errors.ts';
import { forgetImported, isRememberedImport } from '../workspace/chosen-paths.ts';
import { listsFile } from '../workspace/imports.ts';
import { isWorkspaceFile, openWorkspaces } from '../workspace/workspace.ts';

type Piece = string | Uint8Array;

/** The whole of a file, or its pieces in turn, which need not fit in memory together. */
export type Content = Piece | Iterable<Piece> | AsyncIterable<Piece>;

type NamedContent = readonly [name: string, content: Content];

/** The path with its links followed, as far as it exists. */
const realPathOf = (path: string): string =>
  existsSync(path) || dirname(path) === path
    ? realpathSync.native(path)
    : join(realPathOf(dirname(path)), basename(path));

function reasonToKeep(file: string): string | undefined {
  if (isWorkspaceFile(file)) return 'it is a workspace';
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found) return undefined;
  if (!found.isFile()) return found.isDirectory() ? 'it is a folder' : 'it is not an ordinary file';
  const isListed = [...openWorkspaces()].some((workspace) =>
    listsFile(workspace, file, found.mtimeMs / 1000),
  );
  return isListed || isRememberedImport(file) ? 'it is a file that was imported' : undefined;
}

/** Names the file in what the system reports. An error of the content's own passes through. */
async function writing<Result>(path: string, step: () => Promise<Result>): Promise<Result> {
  try {
    return await step();
  } catch (error) {
    const { errno } = error as NodeJS.ErrnoException;
    throw errno ? new UserError(`Cannot write ${path}: ${getSystemErrorMessage(errno)}.`) : error;
  }
}

/** Fails unless an output may take this path. Writing checks it too: call it first to spare long work. Gives the real path. */
export const checkWritable = (path: string): Promise<string> =>
  writing(resolve(path), async () => {
    const file = realPathOf(resolve(path));
    const reason = reasonToKeep(file);
    if (reason) throw new UserError(`Cannot write ${resolve(path)}: ${reason}. Choose another name.`);
    if (existsSync(file)) await access(file, constants.W_OK);
    return file;
  });

/**
 * Writes every file or none, making folders on the way. Names may hold subfolders, and other files in the folder
 * stay. Gives the absolute paths.
 */
export async function writeFolder(
  folder: string,
  files: Iterable<NamedContent> | AsyncIterable<NamedContent>,
): Promise<string[]> {
  const staged: { path: string; file: string; draft: string }[] = [];
  const newFolders: string[] = [];
  try {
    for await (const [name, content] of files) {
      const path = resolve(folder, name);
      const file = await checkWritable(path);
      const draft = join(dirname(file), `.${randomUUID()}.part`);
      staged.push({ path, file, draft });
      for (let above = dirname(file); !existsSync(above); above = dirname(above)) newFolders.push(above);
      await writing(path, async () => {
        await mkdir(dirname(file), { recursive: true });
        const isWhole = typeof content === 'string' || content instanceof Uint8Array;
        // Opened first: a stream that opens it could do so after a failure has been cleaned up.
        const handle = await open(draft, 'wx');
        await pipeline(isWhole ? [content] : content, handle.createWriteStream({ flush: true }));
        if (existsSync(file)) await chmod(draft, statSync(file).mode);
        else forgetImported(file);
      });
    }
    for (const { path, file, draft } of staged) await writing(path, () => rename(draft, file));
    return staged.map(({ path }) => path);
  } catch (error) {
    await Promise.allSettled(staged.map(({ draft }) => rm(draft)));
    for (const made of newFolders.sort().reverse()) await rmdir(made).catch(() => {});
    throw error;
  }
}

/** Whole or not at all, making the folders on the way. Gives the absolute path. */
export const writeOut = async (path: string, content: Content): Promise<string> =>
  (await writeFolder('', [[path, content]]))[0];
