// Reads an import's tables, and turns those of photos into blocks. It needs no workspace, so it can have a thread of its own.
import type { ImportRequest } from '../../shared/api/imports.ts';
import { UserError, onCommandLine } from '../../shared/errors.ts';
import { namesFile, COLUMNS_HINT } from '../../shared/import-options.ts';
import type { PhotoRecord } from '../workspace/photo-block.ts';
import { Images } from './claim-images.ts';
import { filtersOf, NOT_NAMED } from './filters.ts';
import type { ImportRow } from './formats/format.ts';
import { recogniseTable, type RecognisedTable } from './formats/index.ts';
import { photoReader } from './formats/photo-table.ts';
import { gatherInputs, isImage } from './inputs.ts';
import { hasPositions, type SwapTest } from './positions.ts';
import {
  checkedPositions,
  NO_CITY,
  Notes,
  readRows,
  reportLayout,
  type Reading,
  type Reporter,
  type RowsRead,
} from './rows.ts';
import { stemOf } from './table/source.ts';

export type TableEvent =
  /** The next table is open. If it holds photos, its rows follow. */
  | ({ kind: 'table'; name: string } & Pick<RecognisedTable, 'holds' | 'title'>)
  | ({ kind: 'rows'; bytesRead: number } & RowsRead)
  /** The images that no table describes. */
  | { kind: 'end'; unclaimed: Set<string> };

/** Gives a row's photo with its city, or rejects the row. */
export function photoRows(
  found: RecognisedTable,
  reading: Reading,
  reporter: Reporter,
  images?: Images,
): (row: ImportRow) => PhotoRecord | void {
  const { table, source, format } = found;
  const { request, filters } = reading;
  const positionIn = checkedPositions(found, reading, reporter);
  const read = photoReader(table, source, request.user);
  const givenCity = request.city ?? (request.cityFromFile ? stemOf(source.name) : undefined);
  return (row) => {
    const position = positionIn(row);
    const exclusion = filters.excludes(position);
    if (exclusion) return reporter.reject(row.line, exclusion);
    const photo = read(row, position);
    format?.amend?.(photo, row, table);
    for (const copy of images?.claim(photo, row, found) ?? [])
      reporter.remark(row.line, `${copy} is its edited copy, and no further photo`);
    photo.city = givenCity ?? filters.townAt(position) ?? (photo.city || NO_CITY);
    if (photo.city !== NO_CITY && filters.lacksName(photo.city, photo.tags))
      return reporter.reject(row.line, NOT_NAMED);
    if (!photo.file && table.has('file') && isImage(row.text('file')))
      reporter.remark(row.line, 'its image file was not found');
    return photo;
  };
}

export async function* readTables(
  request: ImportRequest,
  looksSwapped: SwapTest,
): AsyncGenerator<TableEvent> {
  using inputs = await gatherInputs(request.paths);
  const reading = { request, looksSwapped, filters: await filtersOf(request) };
  const images = new Images(inputs.images);
  const absent = Object.keys(request.files ?? {}).find(
    (file) => !inputs.tables.some(({ name }) => namesFile(file, name)),
  );
  if (absent) throw new UserError(`There is no table ${absent} among the files to import.`);
  let unmapped = [request, ...Object.values(request.files ?? {})]
    .flatMap(({ map }) => Object.values(map ?? {}).flat())
    .filter(Boolean);
  for (const input of inputs.tables) {
    let bytesRead = 0;
    const found = await recogniseTable({ ...input, onRead: (bytes) => (bytesRead = bytes) }, request);
    const { table, holds, title, format } = found;
    await using _open = { [Symbol.asyncDispose]: async () => void (await table.close()) };
    if (holds === 'nothing' && input.isNamed)
      throw new UserError([title, ...(table.headerLine === 0 ? [onCommandLine(` ${COLUMNS_HINT}`)] : [])]);
    unmapped = unmapped.filter(
      (column) => !table.header.some((name) => name.toLowerCase() === column.toLowerCase()),
    );
    yield { kind: 'table', name: input.name, holds, title };
    if (holds !== 'photos') continue;
    const notes = new Notes();
    reportLayout(found, notes);
    if (!format && !hasPositions(table)) notes.remark(null, 'no column gives a position');
    if (!format && !table.has('tags')) notes.remark(null, 'no column gives tags');
    for await (const rows of readRows(table, notes, photoRows(found, reading, notes, images)))
      yield { kind: 'rows', bytesRead, ...rows };
  }
  if (unmapped.length > 0) throw new UserError(`No file has a column "${unmapped[0]}".`);
  yield { kind: 'end', unclaimed: images.unclaimed };
}
