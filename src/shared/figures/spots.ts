// What a scenic spot holds and what an import did, in words and tables.
import {
  SPOT_FILE_KINDS,
  type SpotDetails,
  type SpotImportCounts,
  type SpotImportReport,
} from '../api/travelogues.ts';
import type { Table } from '../figure.ts';
import { counted, formatCount } from '../wording.ts';

export function describeHoldings(counts: Omit<SpotImportCounts, 'duplicates'>): string {
  const parts = [
    [counts.attractions, 'attraction'],
    [counts.travelogues, 'travelogue'],
    [counts.traveloguePhotos, 'travelogue photo'],
    [counts.albumPhotos, 'album photo'],
  ] as const;
  return parts.flatMap(([count, noun]) => (count > 0 ? counted(count, noun) : [])).join(', ') || 'nothing';
}

/** Columns with nothing in them are left out. */
export function attractionsTable({ name, sights }: SpotDetails): Table {
  const columns = ['Attraction', 'Aliases', 'Travelogues', 'Photos', 'Latitude', 'Longitude'];
  const rows = sights.map((each) => [
    each.name,
    each.aliases.join(', '),
    each.travelogues,
    each.photos,
    each.lat,
    each.lon,
  ]);
  const used = [...columns.keys()].filter((column) => column === 0 || rows.some((row) => row[column]));
  return {
    title: `Attractions of ${name}`,
    columns: used.map((column) => columns[column]),
    rows: rows.map((row) => used.map((column) => row[column])),
    notes: [],
  };
}

export function describeImport(report: SpotImportReport): string {
  const { spot, rows, imported, duplicates, rejected, vectors } = report;
  const account = `Of ${counted(rows, 'row')}: ${formatCount(imported)} imported, ${counted(duplicates, 'duplicate')}, ${formatCount(rejected)} rejected.`;
  return [
    rows > 0 && `Added ${describeHoldings(report)} to ${spot}. ${account}`,
    vectors > 0 && `Read feature vectors for ${counted(vectors, 'photo')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** A folder of documents has too many files to list, so those read without fault are summed. */
export function importTables({ files, remarks }: SpotImportReport): Table[] {
  const groups = Map.groupBy(files, (file) => (files.length > 20 ? `${file.kind} ${file.skipped}` : file));
  const read: Table = {
    title: 'Files',
    columns: ['File', 'Read as', 'Rows', 'Rejected'],
    rows: [...groups.values()].map((group) => {
      const [{ name, kind, skipped }] = group;
      const total = (count: (file: (typeof files)[0]) => number): number | null =>
        skipped || kind === 'vectors' ? null : group.reduce((sum, file) => sum + count(file), 0);
      return [
        group.length > 1 ? `${name} and ${group.length - 1} more` : name,
        kind ? SPOT_FILE_KINDS[kind] : `Skipped: ${skipped}`,
        total((file) => file.rows),
        total((file) => file.rejected.length),
      ];
    }),
    notes: remarks.map((remark) => `${remark}.`),
  };
  const rows = files.flatMap(({ name, rejected }) =>
    rejected.map(({ line, reason }) => [name, line, reason]),
  );
  return rows.length > 0
    ? [read, { title: 'Rejected rows', columns: ['File', 'Line', 'Reason'], rows, notes: [] }]
    : [read];
}
