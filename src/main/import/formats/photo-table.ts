// Any table with a row for each photo: crawls, Flickr API pages, manifests of image files.
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Position } from '../../methods/math/geo.ts';
import type { PhotoRecord } from '../../workspace/photo-block.ts';
import { idIn } from '../ids.ts';
import { isImage } from '../inputs.ts';
import type { Source } from '../table/source.ts';
import { tagReader } from '../tags.ts';
import { momentReader } from '../times.ts';
import type { ImportRow, ImportTable } from './format.ts';
import { idMaker } from '../row-ids.ts';

/** Whose photos are, if nothing says. */
export const DEFAULT_USER = 'me';

/** Chinese and Japanese keyboards give Latin letters in full width. */
const WIDE = /[０-９Ａ-Ｚａ-ｚ\u00a0\u3000]/g;

export function cityIn(row: ImportRow): string {
  const city = row.value('city');
  return city === '' || city.search(WIDE) < 0
    ? city
    : city.replaceAll(WIDE, (wide) => wide.normalize('NFKC'));
}

function imageIn(row: ImportRow, source: Source): string | undefined {
  const name = row.text('file');
  if (!name || !source.path || !isImage(name)) return undefined;
  const file = resolve(dirname(source.path), name.replaceAll('\\', '/'));
  return existsSync(file) ? file : undefined;
}

export type PhotoReader = (row: ImportRow, position: Position | undefined) => PhotoRecord;

/** The photo's city is what its row says, or ''. */
export function photoReader(table: ImportTable, source: Source, user = DEFAULT_USER): PhotoReader {
  const tagsIn = tagReader(table);
  const [makeId, momentIn] = [idMaker(), momentReader(table)];
  return (row, position) => {
    const accuracy = Number(row.text('accuracy'));
    const { time, utcOffset, isUploadTime } = momentIn(row, position);
    const photo: PhotoRecord = {
      city: cityIn(row),
      id: idIn(row, 'id', table.name) || row.value('file'),
      user:
        idIn(row, 'user', table.name) ||
        (table.has('user') && !table.has('file') ? row.fail('it names no user') : user),
      tags: tagsIn(row),
      lat: position?.lat,
      lon: position?.lon,
      accuracy: Number.isInteger(accuracy) && accuracy >= 1 && accuracy <= 16 ? accuracy : undefined,
      time,
      utcOffset,
      isUploadTime,
      title: row.text('title') || row.text('name') || undefined,
      description: row.text('description') || undefined,
      label: row.value('label') || row.value('poi') || undefined,
      file: imageIn(row, source),
    };
    photo.id ||= makeId(photo);
    return photo;
  };
}
