// How the first rows of some files would be read, so that the user can correct the columns first.
import type { ImportPreview, ImportRequest, PreviewGroup } from '../../shared/api/imports.ts';
import { messageOf, UserError } from '../../shared/errors.ts';
import { importFields } from '../../shared/import-fields.ts';
import type { Checkpoint } from '../methods/checkpoint.ts';
import type { PhotoRecord } from '../workspace/photo-block.ts';
import { filtersOf } from './filters.ts';
import type { ImportRow } from './formats/format.ts';
import { recogniseTable, type RecognisedTable } from './formats/index.ts';
import { momentReader, type Moment } from './times.ts';
import { nameOfPoi, poiReader } from './formats/poi-list.ts';
import { countIn } from './formats/visit-log.ts';
import { gatherInputs } from './inputs.ts';
import type { SwapTest } from './positions.ts';
import { photoRows } from './read-tables.ts';
import { attempt, checkedPositions, NO_CITY, type Reading } from './rows.ts';
import { isFilled, ITEM_END } from './table/grid.ts';
import type { Source } from './table/source.ts';

const MOST_TABLES = 40;
const ROWS = 5;
/** Photos come first, then these. */
const RANKS = ['Visit log', 'POI', 'Homes', 'Not recognised'];
const rankOf = ({ format }: PreviewGroup): number => RANKS.findIndex((start) => format.startsWith(start));

type Shown = Record<string, string | number | undefined>;

/** By the place's own clock. */
const timeText = ({ time, utcOffset = 0, isUploadTime }: Moment): string =>
  time === undefined
    ? ''
    : new Date((time + utcOffset) * 1000).toISOString().replace(/T(.{8}).*/, ' $1') +
      (isUploadTime ? ' (upload)' : '');
const short = (cell: string | number = ''): string => String(cell).replaceAll(ITEM_END, ' ').slice(0, 160);

const photoShown = ({ city, id, user, lat, lon, tags, title, ...moment }: PhotoRecord): Shown => ({
  City: city === NO_CITY && lat !== undefined ? 'To be found' : city,
  Id: id,
  User: user,
  Latitude: lat,
  Longitude: lon,
  Time: timeText(moment),
  Tags: tags.replaceAll('\t', ' · '),
  Title: title,
});

function readingOf(shown: Shown[]): PreviewGroup['read'] {
  const columns = [...new Set(shown.flatMap(Object.keys))];
  return { columns, rows: shown.map((row) => columns.map((column) => short(row[column]))) };
}

function rowsAsRead(found: RecognisedTable, reading: Reading): Shown[] {
  const shown: Shown[] = [];
  const account = {
    reject: (_line: unknown, reason: string) => void shown.push({ 'Rejected because': reason }),
    remark() {},
  };
  const [photoIn, positionIn] = [
    photoRows(found, reading, account),
    checkedPositions(found, reading, account),
  ];
  const [poiIn, momentIn] = [poiReader(found.table), momentReader(found.table, true)];
  function show(row: ImportRow): Shown | void {
    if (found.holds === 'visits')
      return {
        User: row.text('user'),
        POI: row.text('poi'),
        Time: timeText(momentIn(row, positionIn(row))),
        ...(found.table.has('count') && { Count: countIn(row) }),
        ...(found.table.has('trajectory') && { Trajectory: row.text('trajectory') }),
      };
    if (found.holds === 'pois') {
      const poi = poiIn(row, positionIn(row));
      const [lat, lon] = [poi.lat, poi.lon].map((degrees) => (Number.isNaN(degrees) ? '' : degrees));
      return {
        Id: poi.id,
        Name: nameOfPoi(poi),
        Categories: poi.categories.join(' · '),
        Latitude: lat,
        Longitude: lon,
      };
    }
    if (found.holds === 'homes') return { User: row.text('user'), Home: row.text('home') };
    const photo = photoIn(row);
    if (photo) return photoShown(photo);
  }
  // The whole sample is read, so that a date or an id that would stop the import shows now.
  for (const row of found.table.sample) {
    const read = attempt(account, row, show);
    if (read) shown.push(read);
  }
  return shown.slice(0, ROWS);
}

async function previewTable(source: Source, reading: Reading): Promise<PreviewGroup> {
  const group: PreviewGroup = {
    files: [source.name],
    format: 'Not recognised',
    header: [],
    mapping: {},
    rows: [],
    read: readingOf([]),
  };
  try {
    const found = await recogniseTable(source, reading.request);
    const { header, headerLine, opening, skipped, encoding, columns, sample, has, close } = found.table;
    await close();
    Object.assign(group, { header, headerLine, skipped: skipped.length, encoding: encoding() });
    group.firstLines = opening
      .slice(0, skipped.length + 10)
      .map(({ line, cells }) => ({ line, text: cells.filter(isFilled).join(', ').slice(0, 60) }));
    group.mapping = Object.fromEntries(
      importFields.filter(has).map((field) => [field, header[columns[field]]]),
    );
    group.rows = sample.slice(0, ROWS).map(({ cells }) => header.map((_, column) => short(cells[column])));
    if (found.holds === 'nothing') return { ...group, problem: found.title };
    group.format = found.title;
    return { ...group, read: readingOf(rowsAsRead(found, reading)) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { ...group, problem: error.message };
  }
}

async function previewImages(images: Source[]): Promise<PreviewGroup> {
  const { readImageMetadata } = await import('./image-metadata.ts');
  const shown = images.slice(0, ROWS).map((image) =>
    readImageMetadata(image).then(
      ({ lat, lon, time, keywords }) => ({
        File: image.name,
        Latitude: lat?.toFixed(6),
        Longitude: lon?.toFixed(6),
        Time: timeText({ time }),
        Tags: keywords.join(' · '),
      }),
      (error) => ({ File: image.name, 'Rejected because': messageOf(error) }),
    ),
  );
  return {
    files: images.map(({ name }) => name),
    format: 'Images',
    header: [],
    mapping: {},
    rows: [],
    read: readingOf(await Promise.all(shown)),
  };
}

export async function previewImport(
  request: ImportRequest,
  looksSwapped: SwapTest,
  checkpoint: Checkpoint,
): Promise<ImportPreview> {
  using inputs = await gatherInputs(request.paths);
  const { tables, images } = inputs;
  const reading = { request, looksSwapped, filters: await filtersOf(request) };
  const groups = new Map<string, PreviewGroup>();
  for (const [done, table] of tables.slice(0, MOST_TABLES).entries()) {
    checkpoint(done / Math.min(tables.length, MOST_TABLES));
    const group = await previewTable(table, reading);
    const key = JSON.stringify([
      group.format,
      group.mapping,
      group.headerLine,
      // Files share their choices of columns only if they share the columns.
      group.headerLine !== undefined && group.header,
      group.encoding,
      group.problem?.replace(table.name, '').replaceAll(/[\d.]/g, ''),
    ]);
    if (groups.has(key)) groups.get(key)!.files.push(table.name);
    else groups.set(key, group);
  }
  const all = [...groups.values(), ...(images.length > 0 ? [await previewImages(images)] : [])];
  return {
    files: tables.length + images.length,
    bytes: [...tables, ...images].reduce((total, { size }) => total + size, 0),
    groups: all.sort((a, b) => rankOf(a) - rankOf(b)),
    unseen: Math.max(0, tables.length - MOST_TABLES),
  };
}
