// Tells what a table holds from its columns, and reads it.
import type { SpotFileKind, SpotFileReport } from '../../../shared/api/travelogues.ts';
import { columnMatcher, type ColumnNames } from '../table/columns.ts';
import { RowError, type Row } from '../table/row.ts';
import type { Source } from '../table/source.ts';
import { openTable, type OpenTable } from '../table/table.ts';
import { albumRowReader, attractionOfRow } from './album-rows.ts';
import { ALBUM_COLUMNS, ATTRACTION_COLUMNS, TRAVELOGUE_COLUMNS } from './columns.ts';
import type { Reading } from './reading.ts';
import { dayColumns } from './stated-route.ts';
import { travelogueRowReader } from './travelogue-rows.ts';

/** Columns such as v0, v1, … in at least this number are a feature vector. */
const LEAST_VECTOR = 4;
/** A number, or a list of them. */
const NUMBERS = /^(?=\D*\d)(?:e|\P{L})+$/iu;

export async function kindOfTable(source: Source): Promise<{ kind?: SpotFileKind; header: string[] }> {
  const { header, sample, close } = await openTable(
    source,
    { ...ATTRACTION_COLUMNS, ...TRAVELOGUE_COLUMNS, ...ALBUM_COLUMNS },
    { dateOrder: 'dmy' },
  );
  await close();
  const outerNames = header.map((name) => name.split('.')[0]);
  const tester = <Field extends string>(names: ColumnNames<Field>): ((...fields: Field[]) => boolean) => {
    const matches = [header, outerNames].map(columnMatcher(names));
    return (...fields) => fields.some((field) => matches.some((columns) => columns[field] >= 0));
  };
  const [album, travelogue] = [tester(ALBUM_COLUMNS), tester(TRAVELOGUE_COLUMNS)];
  const { name, aliases } = columnMatcher(ATTRACTION_COLUMNS)(header);
  const namesRepeat = new Set(sample.map(({ cells }) => cells[name])).size < sample.length / 2;
  const hasRoutes = travelogue('blocks', 'route') || dayColumns(header).length > 0;
  // Names alone do not tell: D1, D2, … may be days, and "features" prose.
  const numericColumns = (named: RegExp): number =>
    header.filter(
      (title, at) => named.test(title) && sample.some(({ cells }) => NUMBERS.test(cells[at] ?? '')),
    ).length;
  const isVector =
    numericColumns(/^[a-z_]{0,8}\d+$/i) >= LEAST_VECTOR &&
    sample.every(({ cells }) => NUMBERS.test(cells.at(-1) ?? ''));
  const tellsOfTrips =
    hasRoutes || (travelogue('text') && (travelogue('companions') || !album('description')));
  // A list of attractions may give each a category and a picture.
  const labelColumn = columnMatcher(ALBUM_COLUMNS)(header).attraction;
  const describesNames =
    aliases >= 0 || (name >= 0 && name !== labelColumn && /category|class/i.test(header[labelColumn]));
  const listsPhotos =
    album('photoId') || (album('file') && !describesNames) || (album('id') && name >= 0 && namesRepeat);
  const tests: [SpotFileKind, boolean][] = [
    ['vectors', isVector || numericColumns(/^(vector|embedding|features)$/i) > 0],
    ['albums', !tellsOfTrips && labelColumn >= 0 && listsPhotos],
    ['travelogues', hasRoutes || travelogue('text')],
    ['attractions', name >= 0 && (aliases >= 0 || !namesRepeat)],
  ];
  return { kind: tests.find(([, holds]) => holds)?.[0], header };
}

async function eachRow<Field extends string>(
  table: OpenTable<Field>,
  report: SpotFileReport,
  read: (row: Row<Field>) => unknown,
): Promise<void> {
  if (table.skipped.length > 0) report.linesSkipped = table.skipped;
  for await (const rows of table.batches) {
    for (const row of rows) {
      report.rows++;
      try {
        read(row);
      } catch (error) {
        if (!(error instanceof RowError)) throw error;
        report.rejected.push({ line: row.line, reason: error.reason });
      }
    }
  }
  report.encoding = table.encoding();
}

export async function readSpotTable(source: Source, report: SpotFileReport, reading: Reading): Promise<void> {
  const { dateOrder } = reading;
  const path = source.path!;
  if (report.kind === 'attractions') {
    const table = await openTable(source, ATTRACTION_COLUMNS, { required: ['name'] });
    await eachRow(table, report, (row) => reading.add('attractions', attractionOfRow(row), report, row.line));
  } else if (report.kind === 'albums') {
    const table = await openTable(source, ALBUM_COLUMNS, { required: ['attraction'], dateOrder });
    const photoOf = albumRowReader(table, path, reading);
    await eachRow(table, report, (row) => reading.add('albumPhotos', photoOf(row), report, row.line));
  } else {
    const table = await openTable(source, TRAVELOGUE_COLUMNS, { dateOrder });
    const travelogueOf = travelogueRowReader(table.header, path, reading);
    await eachRow(table, report, (row) => reading.add('travelogues', travelogueOf(row), report, row.line));
  }
}
