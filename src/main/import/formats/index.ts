// Opens a table, and tells from its columns what it holds. A new source of photos is one file and one row here.
import type { ImportRequest } from '../../../shared/api/imports.ts';
import { IMPORT_FIELDS, importFields, type ImportField } from '../../../shared/import-fields.ts';
import { isImage } from '../inputs.ts';
import { hasPositions } from '../positions.ts';
import { columnMatcher, plainName, type ColumnMap, type ColumnNames } from '../table/columns.ts';
import type { Source } from '../table/source.ts';
import { missingColumn, openTable } from '../table/table.ts';
import { layoutOfHeader, layoutOfRow } from './check-in-layouts.ts';
import { isAtomic } from './recbole.ts';
import { flickrExport } from './flickr-export.ts';
import type { ImportTable, PhotoFormat } from './format.ts';
import { takeout } from './takeout.ts';
import { yfcc } from './yfcc.ts';

const PHOTO_FORMATS: PhotoFormat[] = [yfcc, flickrExport, takeout];

const COLUMN_NAMES = Object.fromEntries(
  importFields.map((field) => [field, [...IMPORT_FIELDS[field].names]]),
) as ColumnNames<string> as ColumnNames<ImportField>;

export interface RecognisedTable {
  table: ImportTable;
  source: Source;
  holds: 'photos' | 'visits' | 'pois' | 'homes' | 'nothing';
  /** For people: the format, or why it holds nothing. */
  title: string;
  format?: PhotoFormat;
  /** The published set of check-ins, or the program, whose layout it has. */
  layout?: string;
}

const namesImages = ({ sample }: ImportTable): boolean =>
  2 * sample.filter((row) => row.isSound && isImage(row.text('file'))).length > sample.length;

function contentOf(table: ImportTable, request: ImportRequest): Pick<RecognisedTable, 'holds' | 'title'> {
  const has = (...fields: ImportField[]): boolean => fields.some(table.has);
  const lacking = (field: string): Pick<RecognisedTable, 'holds' | 'title'> => ({
    holds: 'nothing',
    title: missingColumn(table.name, table.header, field),
  });
  const isPlaced = hasPositions(table);
  if (has('lat') !== has('lon')) return lacking(has('lat') ? 'longitude' : 'latitude');
  if (has('user') && has('poi') && !has('tags', 'file')) return { holds: 'visits', title: 'Visit log' };
  if (has('user') && has('home') && !isPlaced && !has('tags', 'file'))
    return { holds: 'homes', title: 'Homes' };
  if (has('poi') && !has('user', 'time', 'file') && !request.user) {
    if (isPlaced || has('city', 'name')) return { holds: 'pois', title: 'POI list' };
    if (has('category')) return { holds: 'pois', title: 'POI categories' };
  }
  // Other tables have a column of files too, such as an import's own report.
  if (has('file') && (isPlaced || has('tags', 'label') || namesImages(table)))
    return { holds: 'photos', title: 'Photo table' };
  if (has('user') || request.user)
    return isPlaced || has('tags')
      ? { holds: 'photos', title: 'Photo table' }
      : lacking('a position or tags');
  if (isPlaced && has('poi', 'name', 'label', 'title') && !has('tags', 'time'))
    return { holds: 'pois', title: 'POI list' };
  return lacking('user');
}

/** Crawls of photos have a `place_id` too, which is a town's. */
function withoutTownIds(header: string[]): ColumnMap<ImportField> | undefined {
  const names = header.map(plainName);
  const { poi, user, tags, file, accuracy } = columnMatcher(COLUMN_NAMES)(header);
  const isOfPhotos = user >= 0 && (Math.max(tags, file, accuracy) >= 0 || names.includes('secret'));
  return isOfPhotos && /(place|item)id$/.test(names[poi] ?? '') ? { poi: '' } : undefined;
}

export async function recogniseTable(source: Source, request: ImportRequest): Promise<RecognisedTable> {
  const formatOf = (header: string[]): PhotoFormat | undefined =>
    PHOTO_FORMATS.find((each) => each.recognise(header));
  const table = await openTable({ ...source, encoding: request.encoding }, COLUMN_NAMES, {
    map: request.map,
    dateOrder: request.dateOrder,
    impliedHeader: (cells) =>
      PHOTO_FORMATS.map((each) => each.headerFor?.(cells)).find(Boolean) ??
      layoutOfRow(cells, source.name)?.header,
    impliedMap: (header) => ({
      ...(request.map?.poi ? {} : withoutTownIds(header)),
      ...formatOf(header)?.map,
    }),
  });
  const format = formatOf(table.header);
  if (format) return { table, source, format, holds: 'photos', title: format.title };
  const layout = isAtomic(table.header) ? 'RecBole' : layoutOfHeader(table.header);
  const { holds, title } = contentOf(table, request);
  return {
    table,
    source,
    layout,
    holds,
    title: layout && holds !== 'nothing' ? `${title} (${layout})` : title,
  };
}
