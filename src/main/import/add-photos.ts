// The steps of an import that concern photos: tables, image files, and the cities of both.
import { posix } from 'node:path';
import { messageOf } from '../../shared/errors.ts';
import { groupByLabel, listAt } from '../methods/math/lists.ts';
import { deletePhoto, movePhotos, readImportedTags, readPositions } from '../workspace/place-photos.ts';
import { packTags, type PhotoRecord } from '../workspace/write-photos.ts';
import { NOT_NAMED } from './filters.ts';
import type { ImportRow, PhotoFormat } from './formats/format.ts';
import type { RecognisedTable } from './formats/index.ts';
import { DEFAULT_USER, photoReader } from './formats/photo-table.ts';
import { isImage } from './inputs.ts';
import { checkedPositions, NO_CITY, store, storeRows, type Intake, type Reading } from './intake.ts';
import type { Account } from './ledger.ts';
import { hasPositions } from './positions.ts';
import { stemOf, type Source } from './table/source.ts';

/** The images that came with an import. One that a table describes is not imported a second time. */
export class Images {
  readonly unclaimed: Map<string, Source>;
  readonly #byKey = new Map<PhotoFormat, Map<string | undefined, Source>>();
  readonly #all: Source[];

  constructor(images: Source[]) {
    this.#all = images;
    this.unclaimed = new Map(images.map((image) => [image.path ?? image.name, image]));
  }

  claim(photo: PhotoRecord, row: ImportRow, { format, source }: RecognisedTable): void {
    if (format?.image) {
      const { ofFile, ofPhoto } = format.image;
      if (!this.#byKey.has(format))
        this.#byKey.set(format, new Map(this.#all.map((image) => [ofFile(image.name), image])));
      const image = this.#byKey.get(format)!.get(ofPhoto(photo, source.name));
      photo.file = image?.path;
      if (image) this.unclaimed.delete(image.path ?? image.name);
    } else if (row.text('file')) {
      this.unclaimed.delete(photo.file ?? posix.join(posix.dirname(source.name), row.text('file')));
    }
  }
}

/** Gives a row's photo with its city, or rejects the row. */
export function photoRows(
  found: RecognisedTable,
  reading: Reading,
  account: Pick<Account, 'reject' | 'remark'>,
  images?: Images,
): (row: ImportRow) => PhotoRecord | void {
  const { table, source, format } = found;
  const { request, filters } = reading;
  const positionIn = checkedPositions(found, reading, account);
  const read = photoReader(table, source, request.user);
  const givenCity = request.city ?? (request.cityFromFile ? stemOf(source.name) : undefined);
  return (row) => {
    const position = positionIn(row);
    const exclusion = filters.excludes(position);
    if (exclusion) return account.reject(row.line, exclusion);
    const photo = read(row, position);
    format?.amend?.(photo, row);
    images?.claim(photo, row, found);
    photo.city = givenCity ?? filters.townAt(position) ?? (photo.city || NO_CITY);
    if (photo.city !== NO_CITY && filters.lacksName(photo.city, photo.tags))
      return account.reject(row.line, NOT_NAMED);
    if (!photo.file && isImage(row.text('file'))) account.remark(row.line, 'its image file was not found');
    return photo;
  };
}

export async function addPhotoTable(intake: Intake, found: RecognisedTable, images: Images): Promise<void> {
  const { table, title, format } = found;
  const account = intake.ledger.open(table.name, title);
  await storeRows(intake, found, account, photoRows(found, intake, account, images));
  if (format) return;
  if (!hasPositions(table)) account.remark(null, 'no column gives a position');
  if (!table.has('tags')) account.remark(null, 'no column gives tags');
}

export async function addImages(intake: Intake, images: Source[]): Promise<void> {
  if (images.length === 0) return;
  const { readImageMetadata } = await import('./image-metadata.ts');
  const { request, filters } = intake;
  for (const [folder, inFolder] of Map.groupBy(images, ({ name }) => posix.dirname(name))) {
    const account = intake.ledger.open(folder === '.' ? 'Images' : folder, 'Photo folder');
    for (const image of inFolder) {
      intake.progress(`Reading ${image.name}`);
      const metadata = await readImageMetadata(image).catch((error) =>
        account.reject(null, messageOf(error), image.name),
      );
      image.onRead?.(image.size);
      if (!metadata) continue;
      const { keywords, artist, ...rest } = metadata;
      const position = rest.lat === undefined ? undefined : { lat: rest.lat, lon: rest.lon! };
      const city =
        request.city ??
        (request.cityFromFile && folder !== '.' ? posix.basename(folder) : filters.townAt(position)) ??
        NO_CITY;
      const tags = packTags(keywords);
      const exclusion =
        filters.excludes(position) ?? (city !== NO_CITY && filters.lacksName(city, tags) && NOT_NAMED);
      // Cameras reuse names, and editing a photo's keywords changes its size.
      const id = `${posix.basename(image.name)} ${rest.time ?? image.size}`;
      const photo = {
        ...rest,
        city,
        id,
        user: request.user ?? artist ?? DEFAULT_USER,
        tags,
        file: image.path,
      };
      if (exclusion) account.reject(null, exclusion, image.name);
      else store(intake, account, [photo], [{ line: null, file: image.name }]);
    }
  }
}

/** Finds the cities of the photos that came without one. */
export async function placePhotos({ writer, filters, unchecked, progress }: Intake): Promise<void> {
  const { workspace } = writer;
  const { row, lat, lon } = readPositions(workspace, writer.cityId(NO_CITY), writer.id);
  if (row.length > 0) {
    const { names, city } = (await import('./find-cities.ts')).findCities(lat, lon, () =>
      progress('Finding cities'),
    );
    const members = groupByLabel(city, names.length);
    names.forEach((name, at) =>
      movePhotos(
        workspace,
        listAt(members, at)
          .map((photo) => row[photo])
          .sort(),
        writer.cityId(name),
      ),
    );
  }
  if (unchecked.size === 0) return;
  const unnamed: number[] = [];
  for (const photo of readImportedTags(workspace, writer.id))
    if (unchecked.has(photo.row) && filters.lacksName(photo.city, photo.tags)) unnamed.push(photo.row);
  for (const each of unnamed) {
    const { account, line, file } = unchecked.get(each)!;
    deletePhoto(workspace, each);
    account.counts.imported--;
    account.reject(line, NOT_NAMED, file);
  }
}
