// A visit log: a row for each photo or visit at a known POI, whose position and category it takes.
import { packTags, type PhotoRecord } from '../../workspace/photo-block.ts';
import { idIn } from '../ids.ts';
import type { ImportRow } from './format.ts';
import { idMaker, timeIn } from './photo-table.ts';
import type { ListedPoi } from './poi-list.ts';

export interface StoredPoi extends ListedPoi {
  row: number;
  city: string;
}

export function visitReader(file: string): (row: ImportRow, poi: StoredPoi) => PhotoRecord {
  const makeId = idMaker();
  return (row, poi) => {
    const visit: PhotoRecord = {
      city: poi.city,
      id: idIn(row, 'id', file),
      user: idIn(row, 'user', file) || row.fail('it names no user'),
      tags: packTags([poi.category || row.value('category')]),
      lat: poi.lat,
      lon: poi.lon,
      time: timeIn(row),
      label: poi.name,
      poi: poi.row,
      trajectory: idIn(row, 'trajectory', file) || undefined,
      endTime: row.time('endTime'),
    };
    visit.id ||= makeId(visit);
    return visit;
  };
}
