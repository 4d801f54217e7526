// A visit log: a row for each photo or visit at a known POI, whose position and categories it takes.
import { isPlaced } from '../../../shared/place.ts';
import { packTags, type PhotoRecord } from '../../workspace/photo-block.ts';
import type { StoredPoi } from '../../workspace/place-photos.ts';
import { idIn } from '../ids.ts';
import { momentReader } from '../times.ts';
import type { ImportRow, ImportTable } from './format.ts';
import { idMaker } from '../row-ids.ts';
import { categoryReader, textReader } from './poi-list.ts';

export function countIn(row: ImportRow): number | undefined {
  const count = row.number('count');
  if (count === undefined || (Number.isInteger(count) && count >= 1 && count < 2 ** 31)) return count;
  return row.fail(`the count ${count} is not a whole number from 1`);
}

export function visitReader(table: ImportTable): (row: ImportRow, poi: StoredPoi) => PhotoRecord {
  const { name: file } = table;
  const [makeId, plain, categoriesIn] = [idMaker(), textReader(table), categoryReader(table)];
  const momentIn = momentReader(table, true);
  const tagsOf = new Map<StoredPoi, string>();
  return (row, poi) => {
    let tags = tagsOf.get(poi);
    if (tags === undefined) tagsOf.set(poi, (tags = packTags(poi.categories)));
    const position = isPlaced(poi) ? poi : undefined;
    const { time, utcOffset } = momentIn(row, position);
    const visit: PhotoRecord = {
      city: poi.city,
      id: idIn(row, 'id', file),
      user: plain(idIn(row, 'user', file)) || row.fail('it names no user'),
      tags: tags || (table.has('category') ? packTags(categoriesIn(row)) : ''),
      lat: position?.lat,
      lon: position?.lon,
      time,
      utcOffset,
      label: poi.name,
      poi: poi.row,
      trajectory: idIn(row, 'trajectory', file) || undefined,
      endTime: row.time('endTime'),
      count: countIn(row),
    };
    // Without a time or a position, only the POI tells one user's rows apart.
    const isVague = !position || visit.time === undefined || visit.count !== undefined;
    visit.id ||= makeId(visit, isVague ? [poi.id, position ? '' : poi.city, visit.count] : undefined);
    return visit;
  };
}
