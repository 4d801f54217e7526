// Reads one city's photos into columns, in an order that depends only on their content.
import { byCodePoint, type CityPhotos, type KnownPoi } from '../methods/city-photos.ts';
import { packLists } from '../methods/math/lists.ts';
import { residentsOf } from './cities.ts';
import { packTags } from './photo-block.ts';
import type { Workspace } from './workspace.ts';
import { Numbering } from '../methods/math/numbering.ts';

type Maybe = number | null;
type Row = [
  row: number,
  user: string,
  lat: Maybe,
  lon: Maybe,
  accuracy: Maybe,
  time: Maybe,
  tags: string,
  poi: Maybe,
  count: Maybe,
  utcOffset: Maybe,
  isUploadTime: Maybe,
];

/** The POIs that a city's visit logs name, in the order of their ids there. */
export const readVisitedPois = (
  workspace: Workspace,
  city: number,
): (KnownPoi & { row: number; id: string })[] =>
  workspace
    .prepare(
      `SELECT id AS row, source_id AS id, name, category, lat, lon FROM listed_pois
       WHERE city = ? AND role = 'visited' ORDER BY length(source_id), source_id, digest`,
    )
    .all(city) as never;

function read(workspace: Workspace, city: number): CityPhotos {
  const count = workspace.prepare('SELECT count(*) FROM photos WHERE city = ?').pluck().get(city) as number;
  const listed = readVisitedPois(workspace, city);
  const poiNumbers = new Map<Maybe, number>(listed.map((poi, index) => [poi.row, index]));
  const [row, user, knownPoi, counts] = [0, 1, 2, 3].map(() => new Int32Array(count));
  const [lat, lon, time, localTime] = [0, 1, 2, 3].map(() => new Float64Array(count));
  const [accuracy, isUploadTime] = [0, 1].map(() => new Uint8Array(count));
  const start = new Int32Array(count + 1);
  let items = new Int32Array(4 * count);
  const [userNumbers, tagNumbers] = [new Numbering(), new Numbering()];
  const rows = workspace
    .prepare(
      `SELECT id, user, lat, lon, accuracy, time, tags, poi, count, utc_offset, is_upload_time
       FROM photos WHERE city = ? ORDER BY source_id, user, digest`,
    )
    .raw()
    .iterate(city) as Iterable<Row>;
  let photo = 0;
  let lastTags = '';
  let numbered: number[] = [];
  for (const values of rows) {
    row[photo] = values[0];
    user[photo] = userNumbers.add(values[1]);
    lat[photo] = values[2] ?? NaN;
    lon[photo] = values[3] ?? NaN;
    accuracy[photo] = values[4] ?? 0;
    time[photo] = values[5] ?? NaN;
    knownPoi[photo] = poiNumbers.get(values[7]) ?? -1;
    counts[photo] = values[8] ?? 1;
    localTime[photo] = time[photo] + (values[9] ?? 0);
    isUploadTime[photo] = values[10] ?? 0;
    // People tag in bulk, so a photo mostly has the tags of the one before.
    if (values[6] !== lastTags) {
      lastTags = values[6];
      numbered = lastTags ? lastTags.split('\t').map((tag) => tagNumbers.add(tag)) : [];
    }
    let end = start[photo];
    if (end + numbered.length > items.length)
      items = new Int32Array(items.buffer.transfer(8 * (end + numbered.length)));
    for (const tag of numbered) items[end++] = tag;
    start[++photo] = end;
  }
  const users = userNumbers.names.toSorted(byCodePoint);
  const ranks = new Int32Array(users.length);
  users.forEach((name, rank) => (ranks[userNumbers.get(name)!] = rank));
  for (let i = 0; i < count; i++) user[i] = ranks[user[i]];
  return {
    row,
    lat,
    lon,
    accuracy,
    time,
    localTime,
    isUploadTime,
    count: counts,
    user,
    users,
    residents: residentsOf(workspace, city),
    tags: { start, items: items.slice(0, start[count]) },
    tagNames: tagNumbers.names,
    knownPois: listed.map((poi) => ({
      id: poi.id,
      name: poi.name,
      category: poi.category.replaceAll('\t', ', '),
      lat: poi.lat ?? NaN,
      lon: poi.lon ?? NaN,
    })),
    categories: packLists(
      listed.map(({ category }) =>
        packTags(category.split('\t'))
          .split('\t')
          .flatMap((tag) => tagNumbers.get(tag) ?? []),
      ),
    ),
    knownPoi,
  };
}

/** In one transaction, since another process may be importing. */
export const readCityPhotos = (workspace: Workspace, city: number): CityPhotos =>
  workspace.transaction(read)(workspace, city);
