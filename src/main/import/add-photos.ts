// The steps of an import that follow its tables: image files, and finding cities.
import { posix } from 'node:path';
import { messageOf } from '../../shared/errors.ts';
import { groupByLabel, listAt } from '../methods/math/lists.ts';
import { deletePhoto, movePhotos, readImportedTags, readPositions } from '../workspace/place-photos.ts';
import { blockOf, packTags } from '../workspace/photo-block.ts';
import { renumberTwins } from '../workspace/photo-identity.ts';
import { NOT_NAMED } from './filters.ts';
import { DEFAULT_USER } from './formats/photo-table.ts';
import { store, type Intake } from './intake.ts';
import { NO_CITY } from './rows.ts';
import type { Source } from './table/source.ts';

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
      else store(intake, account, { block: blockOf([photo]), lines: [null], notes: [] }, image.name);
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
  workspace.pragma('secure_delete = ON');
  const unnamed: number[] = [];
  for (const photo of readImportedTags(workspace, writer.id))
    if (unchecked.has(photo.row) && filters.lacksName(photo.city, photo.tags)) unnamed.push(photo.row);
  for (const each of unnamed) {
    const { account, line, file } = unchecked.get(each)!;
    deletePhoto(workspace, each);
    account.counts.imported--;
    account.reject(line, NOT_NAMED, file);
  }
  renumberTwins(workspace);
}
