// An import's report, as the window, the command line and the saved file show it.
import type {
  Edited,
  CityEntry,
  ImportEntry,
  ImportNote,
  ImportReport,
  PreviewGroup,
} from '../api/imports.ts';
import type { Table } from '../figure.ts';
import { counted, formatCount, listed } from '../wording.ts';

export const describeEdit = ({ alsoDeleted }: Edited): string[] =>
  alsoDeleted.length > 0 ? [`Deleted with it: ${listed(alsoDeleted)}.`] : [];

export function reportSentence({
  imported,
  geotagged,
  pois,
  duplicates,
  rejected,
  cities,
  spot,
  files,
}: ImportReport): string {
  const rest = `${counted(duplicates, 'duplicate')}, ${counted(rejected, 'row')} rejected.`;
  if (spot) return `Imported ${counted(imported + pois, 'row')} into ${spot}. ${rest}`;
  const areVisits = files.every((file) => file.imported === 0 || file.format.startsWith('Visit log'));
  const photos = imported
    ? `${counted(imported, areVisits ? 'visit' : 'photo')} (${formatCount(geotagged)} with a position) in ${counted(cities.length, 'city', 'cities')}`
    : '';
  const added = [photos, pois ? counted(pois, 'POI') : ''].filter(Boolean).join(' and ') || 'nothing new';
  return `Imported ${added}. ${rest}`;
}

export const layoutSentence = ({ encoding, headerLine, skipped }: Partial<PreviewGroup>): string =>
  [
    encoding && `Encoding: ${encoding}.`,
    headerLine === 0 && 'No header.',
    skipped && `${counted(skipped, 'line')} above the header skipped.`,
  ]
    .filter(Boolean)
    .join(' ');

export const filesTable = ({ files }: ImportReport): Table => ({
  title: 'Files',
  columns: ['File', 'Read as', 'Encoding', 'Imported', 'Duplicates', 'Rejected'],
  rows: files.map(({ file, format, encoding, imported, pois, details = 0, duplicates, rejected }) => [
    file,
    format,
    encoding ?? null,
    imported + pois + details,
    duplicates,
    rejected,
  ]),
  notes: [],
});

export const notesTable = (notes: (Omit<ImportNote, 'outcome'> & { outcome: string })[]): Table => ({
  title: 'Rejections, remarks and duplicates',
  columns: ['File', 'From line', 'Rows', 'Outcome', 'Reason'],
  rows: notes.map(({ file, line, rows, outcome, reason }) => [file, line, rows || null, outcome, reason]),
  notes: [],
});

export const importsTable = (imports: ImportEntry[]): Table => ({
  title: 'Imports',
  columns: ['Id', 'What', 'When (UTC)', 'Rows', 'POIs', 'Duplicates', 'Rejected'],
  rows: imports.map(({ id, label, spot, time, imported, pois, duplicates, rejected }) => [
    id,
    spot ? `${label}, into ${spot}` : label,
    new Date(time * 1000).toISOString().slice(0, 16).replace('T', ' '),
    imported,
    pois,
    duplicates,
    rejected,
  ]),
  notes: [],
});

export const citiesTable = (cities: CityEntry[]): Table => ({
  title: 'Cities',
  columns: ['City', 'Photos or visits', 'Listed POIs'],
  rows: cities.map(({ name, photos, listedPois }) => [name, photos, listedPois]),
  notes: [],
});
