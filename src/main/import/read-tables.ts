// Reads an import's tables, and turns those of photos into blocks. It needs no workspace, so it can have a thread of its own.
import { posix } from 'node:path';
import type { ImportRequest } from '../../shared/api/imports.ts';
import { UserError } from '../../shared/errors.ts';
import type { PhotoRecord } from '../workspace/photo-block.ts';
import { filtersOf, NOT_NAMED } from './filters.ts';
import type { ImportRow, PhotoFormat } from './formats/format.ts';
import { recogniseTable, type RecognisedTable } from './formats/index.ts';
import { photoReader } from './formats/photo-table.ts';
import { gatherInputs, isImage } from './inputs.ts';
import { hasPositions, type SwapTest } from './positions.ts';
import {
  checkedPositions,
  NO_CITY,
  Notes,
  readRows,
  type Reading,
  type Reporter,
  type RowsRead,
} from './rows.ts';
import { stemOf, type Source } from './table/source.ts';

export type TableEvent =
  /** The next table is open. If it holds photos, its rows follow. */
  | ({ kind: 'table'; name: string } & Pick<RecognisedTable, 'holds' | 'title'>)
  | ({ kind: 'rows'; bytesRead: number } & RowsRead)
  /** The images that no table describes. */
  | { kind: 'end'; unclaimed: Set<string> };

export const imageKey = (image: Source): string => image.path ?? image.name;

/** The images that came with an import. One that a table describes is not imported a second time. */
class Images {
  readonly unclaimed: Set<string>;
  readonly #byKey = new Map<PhotoFormat, Map<string | undefined, Source>>();
  readonly #all: Source[];

  constructor(images: Source[]) {
    this.#all = images;
    this.unclaimed = new Set(images.map(imageKey));
  }

  claim(photo: PhotoRecord, row: ImportRow, { format, source }: RecognisedTable): void {
    if (format?.image) {
      const { ofFile, ofPhoto } = format.image;
      if (!this.#byKey.has(format))
        this.#byKey.set(format, new Map(this.#all.map((image) => [ofFile(image.name), image])));
      const image = this.#byKey.get(format)!.get(ofPhoto(photo, source.name));
      photo.file = image?.path;
      if (image) this.unclaimed.delete(imageKey(image));
    } else if (row.text('file')) {
      this.unclaimed.delete(photo.file ?? posix.join(posix.dirname(source.name), row.text('file')));
    }
  }
}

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
    format?.amend?.(photo, row);
    images?.claim(photo, row, found);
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
  let unmapped = Object.values(request.map ?? {}).filter(Boolean);
  for (const input of inputs.tables) {
    let bytesRead = 0;
    const found = await recogniseTable({ ...input, onRead: (bytes) => (bytesRead = bytes) }, request);
    const { table, holds, title, format } = found;
    await using _open = { [Symbol.asyncDispose]: async () => void (await table.close()) };
    if (holds === 'nothing' && input.isNamed) throw new UserError(title);
    unmapped = unmapped.filter(
      (column) => !table.header.some((name) => name.toLowerCase() === column.toLowerCase()),
    );
    yield { kind: 'table', name: input.name, holds, title };
    if (holds !== 'photos') continue;
    const notes = new Notes();
    if (!format && !hasPositions(table)) notes.remark(null, 'no column gives a position');
    if (!format && !table.has('tags')) notes.remark(null, 'no column gives tags');
    for await (const rows of readRows(table, notes, photoRows(found, reading, notes, images)))
      yield { kind: 'rows', bytesRead, ...rows };
  }
  if (unmapped.length > 0) throw new UserError(`No file has a column "${unmapped[0]}".`);
  yield { kind: 'end', unclaimed: images.unclaimed };
}
