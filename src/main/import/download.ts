// Fetches a file on the user's request. It takes its name only once it is whole and its hash is right.
import { createHash, randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { mkdir, rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { messageOf, UserError } from '../../shared/errors.ts';

export interface Download {
  url: string;
  file: string;
  /** In hexadecimal. Git's hash is the SHA-1 of a header and the content. */
  hash: { sha256: string } | { gitBlob: string };
  signal?: AbortSignal;
  /** `total` is unknown if the server compresses the file or does not say. */
  onProgress?: (bytes: number, total?: number) => void;
}

async function matches(file: string, expected: Download['hash']): Promise<boolean> {
  const hash =
    'sha256' in expected
      ? createHash('sha256')
      : createHash('sha1').update(`blob ${(await stat(file)).size}\0`);
  for await (const chunk of createReadStream(file)) hash.update(chunk);
  return hash.digest('hex') === Object.values(expected)[0];
}

/** Does nothing if the right file is there already. */
export async function download({ url, file, hash, signal, onProgress }: Download): Promise<void> {
  if (existsSync(file) && (await matches(file, hash))) return;
  const partial = `${file}.${randomUUID()}.part`;
  try {
    await mkdir(dirname(file), { recursive: true });
    const { ok, status, headers, body } = await fetch(url, { signal });
    if (!ok || !body) throw new Error(`the server answered ${status}`);
    const total = (!headers.has('content-encoding') && Number(headers.get('content-length'))) || undefined;
    let bytes = 0;
    async function* counted(): AsyncGenerator<Uint8Array> {
      for await (const chunk of body!) {
        onProgress?.((bytes += chunk.length), total);
        yield chunk;
      }
    }
    await pipeline(counted, createWriteStream(partial), { signal });
    if (!(await matches(partial, hash)))
      throw new Error('its hash is not the expected one, so it was discarded');
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true });
    signal?.throwIfAborted();
    throw new UserError(`Cannot download ${url}: ${messageOf((error as Error).cause ?? error)}.`);
  }
}
