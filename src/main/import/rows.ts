// How the rows of any table become photos, rejections and remarks.
import type { ImportRequest } from '../../shared/api/imports.ts';
import { UserError } from '../../shared/errors.ts';
import type { Position } from '../methods/math/geo.ts';
import { blockOf, type PhotoBlock, type PhotoRecord } from '../workspace/photo-block.ts';
import type { Filters } from './filters.ts';
import type { ImportRow, ImportTable } from './formats/format.ts';
import type { RecognisedTable } from './formats/index.ts';
import { checkRange, positionReader, type SwapTest } from './positions.ts';
import { RowError } from './table/row.ts';
import { remarkOnDates } from './times.ts';

export { NO_CITY } from '../workspace/cities.ts';

export interface Reading {
  request: ImportRequest;
  filters: Filters;
  looksSwapped: SwapTest;
}

export type Reporter = Record<'reject' | 'remark', (line: number | null, reason: string) => void>;

/** For a reading of rows whose faults another reading reports. */
export const SILENT: Reporter = { reject() {}, remark() {} };

export interface RowsRead {
  block: PhotoBlock;
  /** Each photo's line. */
  lines: (number | null)[];
  /** That of the file's text. */
  encoding?: string;
  notes: [kind: keyof Reporter | 'skip', line: number | null, reason: string][];
}

/** Keeps what is reported, for the thread that writes. */
export class Notes implements Reporter {
  readonly kept: RowsRead['notes'] = [];
  reject = (line: number | null, reason: string): void => void this.kept.push(['reject', line, reason]);
  remark = (line: number | null, reason: string): void => void this.kept.push(['remark', line, reason]);
  skip = (line: number | null, reason: string): void => void this.kept.push(['skip', line, reason]);
}

/** What the report should say of how a whole table is read. */
export function reportLayout(
  { table, holds, format, layout }: RecognisedTable,
  notes: Pick<Notes, 'remark' | 'skip'>,
): void {
  for (const line of table.skipped)
    notes.skip(line, `it lies above the header, which is on line ${table.headerLine}`);
  if (layout && table.headerLine === 0)
    notes.remark(null, `it has no header, and is read as ${table.header.join(', ')}`);
  const dates =
    !format && (holds === 'photos' || holds === 'visits') && remarkOnDates(table, holds === 'visits');
  if (dates) notes.remark(null, dates);
}

/** Reads a row, or rejects it with the reason. */
export function attempt<Value>(
  reporter: Pick<Reporter, 'reject'>,
  row: ImportRow,
  read: (row: ImportRow) => Value,
): Value | undefined {
  try {
    return read(row);
  } catch (error) {
    if (!(error instanceof RowError)) throw error;
    reporter.reject(row.line, error.reason);
    return undefined;
  }
}

/** Reads positions, once the first rows have shown that the two columns are the right way round. */
export function checkedPositions(
  { table, format, isTrusted }: RecognisedTable,
  { looksSwapped }: Reading,
  reporter: Reporter,
): (row: ImportRow) => Position | undefined {
  const written = positionReader(table);
  const read = (row: ImportRow): Position | undefined =>
    format?.position ? format.position(written(row), row) : written(row);
  const early = isTrusted
    ? []
    : table.sample.flatMap((row) => attempt(SILENT, row, read) ?? []).filter(({ lat, lon }) => lat || lon);
  const swapped = early.filter(looksSwapped);
  if (2 * swapped.length > early.length) {
    const { lat, lon } = swapped[0];
    const [north, east, both] = (['lat', 'lon', 'position'] as const).map(
      (field) => table.header[table.columns[field]],
    );
    throw new UserError(
      `${table.name} seems to have latitude and longitude swapped: ${Math.abs(lat) > 90 ? 'there is no' : 'few people live near'} latitude ${lat}, longitude ${lon}. ` +
        (north
          ? `Map lat=${east} and lon=${north} to swap them, or lat=${north} to keep them.`
          : `Name the column "lon lat" or "lat lon", and map position to it. It is now "${both}".`),
    );
  }
  return (row) => {
    const position = read(row);
    if (!position) return undefined;
    checkRange(row, position);
    if (position.lat === 0 && position.lon === 0)
      return void reporter.remark(row.line, 'its position (0, 0) is taken to mean none');
    if (!isTrusted && looksSwapped(position))
      reporter.remark(row.line, 'its latitude and longitude may be swapped');
    return position;
  };
}

const [EARLIEST, LATEST] = [Date.UTC(1900) / 1000, Date.now() / 1000 + 86_400];

export async function* readRows(
  table: ImportTable,
  notes: Notes,
  read: (row: ImportRow) => PhotoRecord | void,
): AsyncGenerator<RowsRead> {
  for await (const rows of table.batches) {
    const photos: PhotoRecord[] = [];
    const lines: number[] = [];
    for (const row of rows) {
      const photo = attempt(notes, row, read);
      if (!photo) continue;
      photos.push(photo);
      lines.push(row.line);
      const { time = EARLIEST } = photo;
      if (time < EARLIEST || time > LATEST || Math.abs(time) < 86_400)
        notes.remark(row.line, 'its date is before 1900, in the future, or the first day of 1970');
    }
    yield { block: blockOf(photos), lines, encoding: table.encoding(), notes: notes.kept.splice(0) };
  }
}
