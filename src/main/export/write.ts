import { mkdir } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { messageOf, UserError } from '../../shared/errors.ts';

/** Whole or not at all, making the folders on the way. Gives the absolute path. */
export async function writeOut(path: string, content: string | Uint8Array): Promise<string> {
  const file = resolve(path);
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFileAtomic(file, Buffer.from(content), { fsync: false });
    return file;
  } catch (error) {
    throw new UserError(`Cannot write ${file}: ${messageOf(error).split(',')[0]}.`);
  }
}
