// The most that one input may hold. Each is far above what real files do.
import { UserError } from '../../../shared/errors.ts';

export const LIMITS = {
  /** Characters in one row or record, and so in any field. YFCC100M's longest fields pass 128 KB. */
  row: 2 ** 24,
  columns: 16_384,
  nesting: 64,
  /** Unpacked bytes per packed byte, once past `unpackedFreely`. Real tables stay under 30. */
  ratio: 200,
  unpackedFreely: 2 ** 26,
  /** Bytes of a file that cannot be streamed: a workbook, a JSON or XML document. */
  whole: 400 * 2 ** 20,
} as const;

export const megabytes = (bytes: number): string => `${Math.round(bytes / 2 ** 20)} MB`;

export function checkWhole(name: string, bytes: number): void {
  if (bytes > LIMITS.whole)
    throw new UserError(
      `${name} holds over ${megabytes(LIMITS.whole)}, the limit for its format. Save it as CSV, JSON Lines or Parquet.`,
    );
}
