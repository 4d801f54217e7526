// Reads files and folders into what a scenic spot is made of, and accounts for every file and row.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import type { SpotFileKind, SpotFileReport } from '../../../shared/api/travelogues.ts';
import { UserError } from '../../../shared/errors.ts';
import type { Checkpoint } from '../../methods/checkpoint.ts';
import type { SpotInput } from '../../workspace/spot-input.ts';
import type { DateOrder } from '../table/dates.ts';
import { quoted } from '../table/row.ts';
import { fileSource } from '../table/source.ts';
import { DOCUMENT, readDocument } from './documents.ts';
import { fingerprintOf, IMAGE, Reading } from './reading.ts';
import { kindOfTable, readSpotTable } from './tables.ts';

const TABLE = /\.(csv|tsv|txt|jsonl?|ndjson|geojson|xlsx|parquet)(\.(gz|bz2))?$/i;
/** What a browser saves beside a page. The page names the images that are its own. */
const PAGE_ASSETS = /[_.]files$/;
const ABOUT_THE_FOLDER = /^(readme|licen[cs]e)\b/i;

interface Entry {
  path: string;
  /** Its path from the folder that was given, or its name if it was given itself. */
  name: string;
  isGiven: boolean;
}

export interface SpotFiles {
  input: SpotInput;
  files: SpotFileReport[];
  remarks: string[];
  /** Tables of feature vectors, which are read once their photos are stored. */
  vectorFiles: string[];
}

const inOrder = new Intl.Collator('en', { numeric: true }).compare;

function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== '__MACOSX' && !PAGE_ASSETS.test(name))
    .sort((a, b) => inOrder(a.name, b.name))
    .flatMap((entry) =>
      entry.isDirectory() ? filesUnder(join(folder, entry.name)) : join(folder, entry.name),
    );
}

function entriesOf(given: string): Entry[] {
  const root = resolve(given);
  if (!existsSync(root)) throw new UserError(`There is no file or folder ${given}.`);
  if (!statSync(root).isDirectory()) return [{ path: root, name: basename(root), isGiven: true }];
  return filesUnder(root).map((path) => ({
    path,
    name: relative(root, path).replaceAll(sep, '/'),
    isGiven: false,
  }));
}

async function readFile(
  entry: Entry,
  as: SpotFileKind | undefined,
  reading: Reading,
  onRead: () => void,
): Promise<SpotFileReport> {
  const { path, name, isGiven } = entry;
  const report: SpotFileReport = { name, rows: 0, rejected: [] };
  if (!isGiven && (ABOUT_THE_FOLDER.test(basename(name)) || !(TABLE.test(name) || DOCUMENT.test(name))))
    return { ...report, skipped: 'it is no table, travelogue or image' };
  const source = { ...fileSource(path, name), onRead };
  if (DOCUMENT.test(name) || (as === 'travelogues' && /\.txt$/i.test(name))) {
    const reason = await readDocument(source, reading);
    return { name, kind: 'travelogues', rows: 1, rejected: reason ? [{ line: 1, reason }] : [] };
  }
  const { kind, header } = as ? { kind: as, header: [] } : await kindOfTable(source);
  if (!kind) {
    const columns = header.slice(0, 8).map(quoted).join(', ');
    const skipped = columns
      ? `its columns (${columns}) are not those of travelogues, routes, albums or attractions`
      : 'it is empty';
    if (isGiven) throw new UserError(`Cannot import ${name}: ${skipped}.`);
    return { ...report, skipped };
  }
  report.kind = kind;
  if (kind !== 'vectors') await readSpotTable(source, report, reading);
  return report;
}

/**
 * Each folder is an album, named after its attraction. A folder that a manifest or a travelogue draws on is not:
 * its name may be "images".
 */
function readAlbumFolders(images: Entry[], reading: Reading, checkpoint: Checkpoint): SpotFileReport[] {
  return [...Map.groupBy(images, ({ path }) => dirname(path))].flatMap(([folder, entries], at, all) => {
    const name = `${entries[0].name.includes('/') ? dirname(entries[0].name) : basename(folder)}/`;
    const unclaimed = entries.filter(({ path }) => !reading.claimed.has(path)).length;
    if (unclaimed === 0) return [];
    if (unclaimed < entries.length)
      return {
        name,
        rows: 0,
        rejected: [],
        skipped: `no manifest or travelogue names ${unclaimed} of its images`,
      };
    for (const { path } of entries) {
      checkpoint(at / all.length);
      reading.input.albumPhotos.push({
        attraction: basename(folder),
        sourceId: name + basename(path),
        file: path,
        fingerprint: fingerprintOf(path),
        text: '',
      });
    }
    return { name, kind: 'albums', rows: entries.length, rejected: [] };
  });
}

export async function readSpotFiles(
  paths: string[],
  { as, dateOrder }: { as?: SpotFileKind; dateOrder?: DateOrder },
  checkpoint: Checkpoint,
): Promise<SpotFiles> {
  const reading = new Reading(dateOrder);
  const { images = [], others = [] } = Object.groupBy(paths.flatMap(entriesOf), ({ name }) =>
    IMAGE.test(name) ? 'images' : 'others',
  );
  const files: SpotFileReport[] = [];
  for (const [at, entry] of others.entries()) {
    const onRead = (): void => checkpoint(at / others.length);
    files.push(await readFile(entry, as, reading, onRead));
  }
  const vectorFiles = others.filter((_, at) => files[at].kind === 'vectors').map(({ path }) => path);
  files.push(...readAlbumFolders(images, reading, checkpoint));
  return { input: reading.input, files, remarks: reading.remarks, vectorFiles };
}
