// Opens a table, and tells from its columns what it holds. A new source of photos is one file and one row here.
import type { ImportRequest, TableChoices } from '../../../shared/api/imports.ts';
import { UserError } from '../../../shared/errors.ts';
import { IMPORT_FIELDS, importFields, type ImportField } from '../../../shared/import-fields.ts';
import { choicesFor } from '../../../shared/import-options.ts';
import { isImage } from '../inputs.ts';
import { hasPositions } from '../positions.ts';
import { columnMatcher, plainName, type ColumnMap, type ColumnNames } from '../table/columns.ts';
import type { Source } from '../table/source.ts';
import { missingColumn, openTable } from '../table/table.ts';
import { layoutOfHeader, layoutOfRow } from './check-in-layouts.ts';
import { isAtomic } from './recbole.ts';
import { exiftool } from './exiftool.ts';
import { flickrExport } from './flickr-export.ts';
import type { ImportTable, PhotoFormat } from './format.ts';
import { takeout } from './takeout.ts';
import { yfcc } from './yfcc.ts';

const PHOTO_FORMATS: PhotoFormat[] = [yfcc, flickrExport, takeout, exiftool];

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
  /** Its format, or the user, says which column is the latitude. */
  isTrusted: boolean;
  /** The published set of check-ins, or the program, whose layout it has. */
  layout?: string;
}

const mostFiles = ({ sample }: ImportTable, test: (name: string) => boolean): boolean =>
  2 * sample.filter((row) => row.isSound && test(row.text('file'))).length > sample.length;

function noColumnFor({ name, header, headerLine }: ImportTable, field: string): string {
  return headerLine === 0 && header[0] === '1'
    ? `${name} has no header, and its columns are in no known layout. Say what each holds.`
    : missingColumn(name, header, field);
}

function contentOf(table: ImportTable, request: ImportRequest): Pick<RecognisedTable, 'holds' | 'title'> {
  const has = (...fields: ImportField[]): boolean => fields.some(table.has);
  const lacking = (field: string): Pick<RecognisedTable, 'holds' | 'title'> => ({
    holds: 'nothing',
    title: noColumnFor(table, field),
  });
  const isPlaced = hasPositions(table);
  if (has('lat') !== has('lon')) return lacking(has('lat') ? 'longitude' : 'latitude');
  if (has('user') && has('poi') && !has('tags', 'file')) return { holds: 'visits', title: 'Visit log' };
  if (has('user') && has('home') && !isPlaced && !has('tags', 'file'))
    return { holds: 'homes', title: 'Homes' };
  if (has('poi') && !has('user', 'time', 'uploaded', 'file') && !request.user) {
    if (isPlaced || has('city', 'name')) return { holds: 'pois', title: 'POI list' };
    if (has('category')) return { holds: 'pois', title: 'POI categories' };
  }
  // Other tables have a column of files too, such as an import's own report.
  const namesPlaces = isPlaced && has('name') && !has('user', 'tags', 'time', 'uploaded');
  // A place may have a picture on the web.
  const hasFiles =
    has('file') &&
    !(namesPlaces && !mostFiles(table, (name) => name !== '' && !/^(https?|file):/i.test(name)));
  if (hasFiles && (isPlaced || has('tags', 'label') || mostFiles(table, isImage)))
    return { holds: 'photos', title: 'Photo table' };
  if (has('user') || (request.user && !namesPlaces))
    return isPlaced || has('tags')
      ? { holds: 'photos', title: 'Photo table' }
      : lacking('a position or tags');
  if (isPlaced && has('poi', 'name', 'label', 'title') && !has('tags', 'time', 'uploaded'))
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

/** Only their cells tell whether columns of these names hold counts and cities, and not links or flags. */
function dropMisnamed({ columns, sample }: ImportTable, map: TableChoices['map']): void {
  const fits = { count: /^[\d\s.,']+$/, home: /^(?!([01]|true|false|yes|no)$)/i };
  for (const field of ['count', 'home'] as const) {
    const cells = sample.flatMap((row) => (row.isSound && row.value(field)) || []);
    if (!map?.[field] && cells.length > 0 && !cells.some((cell) => fits[field].test(cell)))
      columns[field] = -1;
  }
}

async function recognise(
  source: Source,
  request: ImportRequest,
  { map, columns, headerLine }: TableChoices,
): Promise<RecognisedTable> {
  const formatOf = (header: string[]): PhotoFormat | undefined =>
    PHOTO_FORMATS.find((each) => each.recognise(header));
  const table = await openTable({ ...source, encoding: request.encoding }, COLUMN_NAMES, {
    map,
    columns,
    headerLine,
    dateOrder: request.dateOrder,
    impliedHeader: (cells) =>
      PHOTO_FORMATS.map((each) => each.headerFor?.(cells)).find(Boolean) ??
      layoutOfRow(cells, source.name)?.header,
    impliedMap: (header) => ({ ...(map?.poi ? {} : withoutTownIds(header)), ...formatOf(header)?.map }),
  });
  dropMisnamed(table, map);
  const isMapped = map?.lat !== undefined || map?.position !== undefined;
  const format = formatOf(table.header);
  if (format) return { table, source, isTrusted: true, format, holds: 'photos', title: format.title };
  const layout = isAtomic(table.header) ? 'RecBole' : layoutOfHeader(table.header);
  const { holds, title } = contentOf(table, request);
  return {
    table,
    source,
    isTrusted: isMapped || layout !== undefined,
    layout,
    holds,
    title: layout && holds !== 'nothing' ? `${title} (${layout})` : title,
  };
}

export async function recogniseTable(source: Source, request: ImportRequest): Promise<RecognisedTable> {
  const choices = choicesFor(request, source.name);
  const unknown = choices.columns?.find(
    (name) => name !== '-' && Math.max(...Object.values(columnMatcher(COLUMN_NAMES)([name]))) < 0,
  );
  if (unknown !== undefined)
    throw new UserError(
      `There is no field "${unknown}". Write - for a column to skip. The fields are ${importFields.join(', ')}.`,
    );
  const isAlone = request.paths.length === 1 && !source.name.includes('/');
  if (request.columns && choices.columns === request.columns && !isAlone) {
    // The names are for the files that have none, not for the list of POIs beside them.
    const found = await recognise(source, request, { ...choices, columns: undefined, headerLine: undefined });
    if (found.table.headerLine !== 0 && found.holds !== 'nothing') return found;
    await found.table.close();
  }
  return recognise(source, request, choices);
}
