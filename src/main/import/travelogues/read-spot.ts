// Reads files and folders into what a scenic spot is made of, and accounts for every file and row.
import { basename, dirname, resolve } from 'node:path';
import type { SpotFileKind, SpotFileReport } from '../../../shared/api/travelogues.ts';
import { messageOf, UserError } from '../../../shared/errors.ts';
import type { Checkpoint } from '../../methods/checkpoint.ts';
import type { SpotInput } from '../../workspace/spot-input.ts';
import { readImageMetadata } from '../image-metadata.ts';
import { filesAt, isImage, type Input } from '../inputs.ts';
import type { DateOrder } from '../table/dates.ts';
import { isTable } from '../table/formats.ts';
import { quoted } from '../table/row.ts';
import { extensionOf, type Source } from '../table/source.ts';
import { DOCUMENT, readDocument } from './documents.ts';
import { fingerprintOf, Reading, type Origin } from './reading.ts';
import { kindOfTable, readSpotTable } from './tables.ts';

/** What a browser saves beside a page. The page names the images that are its own. */
const PAGE_ASSETS = /[_.]files\/.*/;
const NAMES_NO_ATTRACTION = /^(images?|imgs?|photos?|pictures?|pics?|assets|media|图片|照片)$/i;
const ABOUT_THE_FOLDER = /^(readme|licen[cs]e)\b/i;

export interface SpotFiles {
  input: SpotInput;
  files: SpotFileReport[];
  origins: Origin[];
  remarks: string[];
  /** Every file that was read. */
  paths: string[];
  /** Tables of feature vectors, which are read once their photos are stored. */
  vectorFiles: Source[];
}

async function readFile(
  source: Input,
  as: SpotFileKind | undefined,
  reading: Reading,
): Promise<SpotFileReport> {
  const { name, isNamed } = source;
  const report: SpotFileReport = { name, rows: 0, rejected: [] };
  const isDocument = DOCUMENT.test(name) || (as === 'travelogues' && extensionOf(name) === 'txt');
  const isReadable = isDocument || (isTable(name) && extensionOf(name) !== '');
  if (!isNamed && (!isReadable || ABOUT_THE_FOLDER.test(basename(name))))
    return { ...report, skipped: 'it is no table, travelogue or image' };
  if (isDocument) {
    const reason = await readDocument(source, report, reading);
    return Object.assign(report, {
      kind: 'travelogues',
      rows: 1,
      rejected: reason ? [{ line: 1, reason }] : [],
    });
  }
  const { kind, header } = as ? { kind: as, header: [] } : await kindOfTable(source);
  if (!kind) {
    const columns = header.slice(0, 8).map(quoted).join(', ');
    const skipped = columns
      ? `its columns (${columns}) fit no travelogues, routes, albums or attractions`
      : 'it is empty';
    if (isNamed) throw new UserError(`Cannot import ${name}: ${skipped}.`);
    return { ...report, skipped };
  }
  report.kind = kind;
  if (kind !== 'vectors') await readSpotTable(source, report, reading);
  return report;
}

/** A folder is an album, named after its attraction. Its photos' words, times and positions are in their metadata. */
async function readAlbumFolder(images: Input[], reading: Reading): Promise<SpotFileReport[]> {
  const attraction = basename(dirname(images[0].path!));
  const report: SpotFileReport = { name: `${attraction}/`, rows: 0, rejected: [] };
  const unclaimed = images.filter(({ path }) => !reading.claimed.has(path!)).length;
  if (unclaimed === 0) return [];
  if (unclaimed < images.length || NAMES_NO_ATTRACTION.test(attraction))
    return [
      {
        ...report,
        skipped: `it is no attraction’s album, and no manifest or travelogue names ${unclaimed} of its images`,
      },
    ];
  for (const [at, image] of images.entries()) {
    image.onRead?.(0);
    const [file, sourceId] = [image.path!, report.name + basename(image.name)];
    await readImageMetadata(image).then(
      ({ title, keywords, description, artist: author, lat, lon, time }) => {
        const text = [title, keywords.join(' '), description].filter(Boolean).join('\n');
        const photo = {
          attraction,
          sourceId,
          file,
          fingerprint: fingerprintOf(file),
          text,
          author,
          lat,
          lon,
          time,
        };
        reading.add('albumPhotos', photo, report, at + 1);
      },
      (error) => report.rejected.push({ line: at + 1, reason: `${basename(file)}: ${messageOf(error)}` }),
    );
  }
  return [Object.assign(report, { kind: 'albums', rows: images.length })];
}

export async function readSpotFiles(
  paths: string[],
  { as, dateOrder, encoding }: { as?: SpotFileKind; dateOrder?: DateOrder; encoding?: string },
  checkpoint: Checkpoint,
): Promise<SpotFiles> {
  const reading = new Reading(dateOrder);
  const found = paths.flatMap((given) =>
    filesAt(given).map((file) => ({ ...file, isNamed: file.path === resolve(given) })),
  );
  const pages = new Set(found.flatMap(({ name }) => /^.*(?=\.html?$)/i.exec(name) ?? []));
  const sources = found
    .filter(({ name }) => !pages.has(name.replace(PAGE_ASSETS, '')))
    .map((file, at, all): Input => ({ ...file, encoding, onRead: () => checkpoint(at / all.length) }));
  const [images, others] = [true, false].map((wanted) =>
    sources.filter(({ name }) => isImage(name) === wanted),
  );
  const files = await Array.fromAsync(others, (source) => readFile(source, as, reading));
  const vectorFiles = others.filter((_, at) => files[at].kind === 'vectors');
  for (const album of Map.groupBy(images, ({ path }) => dirname(path!)).values())
    files.push(...(await readAlbumFolder(album, reading)));
  const { input, origins, remarks } = reading;
  const read = others.filter((_, at) => files[at].kind).map(({ path }) => path!);
  return { input, files, origins, remarks, paths: read, vectorFiles };
}
