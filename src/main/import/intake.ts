// What the steps of one import share, and how rows become stored photos.
import type { ImportRequest } from '../../shared/api/imports.ts';
import { UserError } from '../../shared/errors.ts';
import type { Position } from '../methods/math/geo.ts';
import type { ImportWriter, PhotoRecord } from '../workspace/write-photos.ts';
import type { Filters } from './filters.ts';
import type { ImportRow } from './formats/format.ts';
import type { RecognisedTable } from './formats/index.ts';
import { roundedId } from './ids.ts';
import type { Account, Ledger } from './ledger.ts';
import { checkRange, positionReader, type SwapTest } from './positions.ts';
import { RowError } from './table/row.ts';

/** Holds the photos that have no city yet, and in the end those that have no position to find one by. */
export const NO_CITY = 'No position';

export interface Origin {
  line: number | null;
  file?: string;
}

export interface Reading {
  request: ImportRequest;
  filters: Filters;
  looksSwapped: SwapTest;
}

export interface Intake extends Reading {
  writer: ImportWriter;
  ledger: Ledger;
  /** By row, the photos whose tags are to be checked once their city has been found. */
  unchecked: Map<number, Origin & { account: Account }>;
  progress(label: string): void;
}

/** Reads a row, or rejects it with the reason. */
export function attempt<Value>(
  account: Pick<Account, 'reject'>,
  row: ImportRow,
  read: (row: ImportRow) => Value,
): Value | undefined {
  try {
    return read(row);
  } catch (error) {
    if (!(error instanceof RowError)) throw error;
    account.reject(row.line, error.reason);
    return undefined;
  }
}

/** Reads positions, once the first rows have shown that the two columns are the right way round. */
export function checkedPositions(
  { table, format }: RecognisedTable,
  { request, looksSwapped }: Reading,
  account: Pick<Account, 'remark'>,
): (row: ImportRow) => Position | undefined {
  const written = positionReader(table);
  const read = (row: ImportRow): Position | undefined =>
    format?.position ? format.position(written(row), row) : written(row);
  const isTrusted =
    format !== undefined || request.map?.lat !== undefined || request.map?.position !== undefined;
  const early = isTrusted
    ? []
    : table.sample
        .flatMap((row) => attempt({ reject() {} }, row, read) ?? [])
        .filter(({ lat, lon }) => lat || lon);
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
      return void account.remark(row.line, 'its position (0, 0) is taken to mean none');
    if (!isTrusted && looksSwapped(position))
      account.remark(row.line, 'its latitude and longitude may be swapped');
    return position;
  };
}

const [EARLIEST, LATEST] = [Date.UTC(1900) / 1000, Date.now() / 1000 + 86_400];

/** Saved again, 1.23457E+10 becomes 12345700000. */
const isRound = (id: string): boolean => /^\d{6,}000$/.test(id);

export function store(
  { writer, unchecked, request }: Intake,
  account: Account,
  photos: PhotoRecord[],
  origins: Origin[],
): void {
  writer.addPhotos(photos).forEach((added, at) => {
    const { line, file } = origins[at];
    const { id, time = EARLIEST, city } = photos[at];
    if (added === 'same') return account.duplicate(line, 'the same photo is there already', file);
    if (added === 'differs') {
      if (line && isRound(id) && 2 * photos.filter((photo) => isRound(photo.id)).length > photos.length)
        throw roundedId(account.counts.file, line, 'id', id);
      return account.duplicate(
        line,
        'a photo with its id and user is there already, with other values',
        file,
      );
    }
    account.counts.imported++;
    if (time < EARLIEST || time > LATEST || Math.abs(time) < 86_400)
      account.remark(line, 'its date is before 1900, in the future, or the first day of 1970', file);
    if (request.namedInTags && city === NO_CITY) unchecked.set(added, { line, file, account });
  });
}

/** Stores the photo that each row gives, if any. */
export async function storeRows(
  intake: Intake,
  { table }: RecognisedTable,
  account: Account,
  read: (row: ImportRow) => PhotoRecord | void,
): Promise<void> {
  for await (const rows of table.batches) {
    const photos: PhotoRecord[] = [];
    const kept: ImportRow[] = [];
    for (const row of rows) {
      const photo = attempt(account, row, read);
      if (!photo) continue;
      photos.push(photo);
      kept.push(row);
    }
    store(intake, account, photos, kept);
    intake.progress(`Importing ${table.name}`);
  }
}
