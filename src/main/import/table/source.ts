// Bytes to read, from a file or from an entry of an archive, with any compression taken off.
import { createReadStream, statSync } from 'node:fs';
import { basename } from 'node:path';
import { pipeline, PassThrough, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { UserError } from '../../../shared/errors.ts';
import { checkWhole, LIMITS } from './limits.ts';

export interface Source {
  /** As messages and reports show it. */
  name: string;
  /** Bytes as stored. */
  size: number;
  /** That of its text, if the user has named one. */
  encoding?: string;
  /** Where it lies on disk, unless it is inside an archive. */
  path?: string;
  /** When that file last changed, in milliseconds. */
  modified?: number;
  /** Starts again from the first byte. */
  open(): Readable | Promise<Readable>;
  /** Told how many stored bytes have been read. */
  onRead?: (bytes: number) => void;
  /** Told the encoding in which its text is being read. */
  onEncoding?: (encoding: string) => void;
}

export function fileSource(path: string, name = basename(path)): Source {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new UserError(`There is no file ${path}.`);
  if (!stats.isFile()) throw new UserError(`${path} is not a file.`);
  return { name, size: stats.size, path, modified: stats.mtimeMs, open: () => createReadStream(path) };
}

export const textSource = (path: string, encoding?: string): Source => ({ ...fileSource(path), encoding });

const PACKED = /\.(gz|gzip|bz2)$/i;

/** The extension that tells the format, in lower case: "csv" for photos.CSV.gz. */
export const extensionOf = (name: string): string =>
  /\.([a-z]\w*|7z)$/i.exec(name.replace(PACKED, ''))?.[1].toLowerCase() ?? '';

/** The name without folders or extensions. */
export const stemOf = (name: string): string => basename(name.replace(PACKED, '')).replace(/\.\w+$/, '');

async function unpackerFor(name: string): Promise<NodeJS.ReadWriteStream | undefined> {
  if (/\.bz2$/i.test(name)) return (await import('unbzip2-stream')).default();
  return PACKED.test(name) ? createGunzip({ chunkSize: 2 ** 16 }) : undefined;
}

export async function* bytesOf(source: Source): AsyncGenerator<Buffer> {
  const unpacker = await unpackerFor(source.name);
  const stored = await source.open();
  let [read, unpacked] = [0, 0];
  const bytes = unpacker ? pipeline(stored, unpacker, new PassThrough(), () => {}) : stored;
  if (unpacker) stored.on('data', (chunk) => (read += chunk.length));
  try {
    for await (const chunk of bytes) {
      unpacked += chunk.length;
      if (unpacker) checkUnpacked(source.name, read, unpacked);
      source.onRead?.(unpacker ? read : unpacked);
      yield chunk;
    }
  } catch (error) {
    // The bzip2 library trips over a file that stops short.
    throw error instanceof TypeError ? new Error('unexpected end of file') : error;
  }
}

export function checkUnpacked(name: string, packed: number, unpacked: number): void {
  if (unpacked > LIMITS.unpackedFreely && unpacked > packed * LIMITS.ratio)
    throw new UserError(`${name} unpacks to over ${LIMITS.ratio} times its size, which is past the limit.`);
}

export async function wholeBytes(source: Source): Promise<Buffer> {
  checkWhole(source.name, source.size);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of bytesOf(source)) {
    checkWhole(source.name, (size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** What systems and editors leave beside people's files. */
export const isHidden = (name: string): boolean =>
  /^(\.[^.]|~\$|__MACOSX$|Thumbs\.db$|desktop\.ini$)/i.test(name);
