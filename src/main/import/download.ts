// Fetches a file on the user's request. It takes its name only once it is whole and its hash is right.
import { createHash, randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync, readdirSync, renameSync, statSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { setGlobalProxyFromEnv } from 'node:http';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, UserError } from '../../shared/errors.ts';

export interface Download {
  /** Each is tried if the server does not have the one before. */
  urls: string[];
  file: string;
  /** In hexadecimal. Git's hash is the SHA-1 of a header and the content. */
  hash: { sha256: string } | { gitBlob: string };
  signal?: AbortSignal;
  /** `total` is unknown if the server compresses the file or does not say. */
  onProgress?: (bytes: number, total?: number) => void;
}

const TRIES = 5;
/** Doubled with each try, where the server names no time. */
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 120_000;

const sizeOf = (file: string): number => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

async function matches(file: string, expected: Download['hash']): Promise<boolean> {
  const hash =
    'sha256' in expected ? createHash('sha256') : createHash('sha1').update(`blob ${sizeOf(file)}\0`);
  for await (const chunk of createReadStream(file)) hash.update(chunk);
  return hash.digest('hex') === Object.values(expected)[0];
}

/** Why a try failed. Another is made only if it `waits`: so many milliseconds, or NaN for the usual time. */
interface Failure {
  reason: string;
  waits?: number;
  isAbsent?: boolean;
}

function refusal({ status, headers }: Response): Failure {
  const reason = `the server answered ${status}`;
  if (status !== 429 && status < 500) return { reason, isAbsent: status === 403 || status === 404 };
  // It is a number of seconds, or a date.
  const after = headers.get('retry-after') ?? '';
  const waits = /^\d+$/.test(after) ? 1000 * Number(after) : Math.max(Date.parse(after) - Date.now(), 0);
  return waits > LONGEST_WAIT_MS
    ? { reason: `${reason}, and asks to wait ${Math.ceil(waits / 60_000)} minutes` }
    : { reason, waits };
}

/** Adds the rest of the file to `partial`. */
async function fetchRest(
  url: string,
  partial: string,
  { hash, signal, onProgress }: Download,
): Promise<Failure | undefined> {
  const had = sizeOf(partial);
  const response = await fetch(url, { signal, headers: had > 0 ? { range: `bytes=${had}-` } : {} }).catch(
    (error: Error) => {
      // A server that has sent a part is worth waiting for.
      if (had === 0 || signal?.aborted) throw error;
      return error;
    },
  );
  if (response instanceof Error) return { reason: messageOf(response.cause ?? response), waits: NaN };
  const { ok, status, headers, body } = response;
  if (ok && body) {
    let bytes = status === 206 ? had : 0;
    const length = !headers.has('content-encoding') && Number(headers.get('content-length'));
    const total = length ? bytes + length : undefined;
    async function* counted(): AsyncGenerator<Uint8Array> {
      for await (const chunk of body!) {
        yield chunk;
        onProgress?.((bytes += chunk.length), total);
      }
    }
    try {
      await pipeline(counted, createWriteStream(partial, { flags: status === 206 ? 'a' : 'w' }), { signal });
    } catch (error) {
      // The connection's failures have a cause; the disk's do not.
      const { cause } = error as Error;
      if (signal?.aborted || !cause) throw error;
      return { reason: messageOf(cause), waits: NaN };
    }
  } else {
    await body?.cancel();
    // 416 says that nothing is left to send.
    if (status !== 416 || had === 0) return refusal(response);
  }
  if (await matches(partial, hash)) return undefined;
  await rm(partial);
  return { reason: 'its hash is not the expected one, so it was discarded', waits: had > 0 ? 0 : undefined };
}

async function fetchWhole(url: string, partial: string, request: Download): Promise<Failure | undefined> {
  for (let tried = 1; ; tried++) {
    const failure = await fetchRest(url, partial, request);
    if (failure?.waits === undefined || tried === TRIES) return failure;
    const { waits } = failure;
    await sleep(Number.isNaN(waits) ? FIRST_WAIT_MS * 2 ** (tried - 1) : waits, undefined, {
      signal: request.signal,
    });
  }
}

/** What a download that was killed has left. One that still runs has written to its part of late. */
const abandonedPart = (file: string): string | undefined =>
  readdirSync(dirname(file))
    .filter(
      (name) =>
        name.startsWith(`${basename(file)}.`) &&
        /^\.[\da-f-]{36}\.part$/.test(name.slice(basename(file).length)),
    )
    .map((name) => join(dirname(file), name))
    .find((part) => Date.now() - statSync(part).mtimeMs > 2 * LONGEST_WAIT_MS);

/** Does nothing if the right file is there already. What a failed download has fetched is kept for the next. */
export async function download(request: Download): Promise<void> {
  const { urls, file, hash, signal } = request;
  if (existsSync(file) && (await matches(file, hash))) return;
  // Each download writes a file of its own, so that two at once cannot mix.
  const [kept, partial] = [`${file}.part`, `${file}.${randomUUID()}.part`];
  let [url] = urls;
  try {
    await mkdir(dirname(file), { recursive: true });
    const earlier = existsSync(kept) ? kept : abandonedPart(file);
    if (earlier) renameSync(earlier, partial);
    setGlobalProxyFromEnv();
    let failure: Failure | undefined;
    for (url of urls) {
      failure = await fetchWhole(url, partial, request);
      if (!failure?.isAbsent) break;
    }
    if (failure) throw new Error(failure.reason);
    await rename(partial, file);
  } catch (error) {
    await (sizeOf(partial) > 0 ? rename(partial, kept) : rm(partial, { force: true }));
    signal?.throwIfAborted();
    throw new UserError(`Cannot download ${url}: ${messageOf((error as Error).cause ?? error)}.`);
  }
}
