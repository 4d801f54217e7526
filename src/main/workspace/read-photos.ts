// Reads one city's photos into columns.
import { byCodePoint, type CityPhotos, type KnownPoi } from '../methods/city-photos.ts';
import type { Workspace } from './workspace.ts';

type Row = [
  number,
  string,
  number | null,
  number | null,
  number | null,
  number | null,
  string,
  number | null,
];

export function readCityPhotos(workspace: Workspace, city: number): CityPhotos {
  const rows = workspace
    .prepare(
      'SELECT id, user, lat, lon, accuracy, time, tags, poi FROM photos WHERE city = ? ORDER BY source_id',
    )
    .raw()
    .all(city) as Row[];
  const listed = workspace
    .prepare(
      "SELECT id, name, category, lat, lon FROM listed_pois WHERE city = ? AND role = 'visited' ORDER BY id",
    )
    .all(city) as (KnownPoi & { id: number })[];
  const poiNumbers = new Map<number | null, number>(listed.map((poi, index) => [poi.id, index]));
  const users = [...new Set(rows.map((row) => row[1]))].sort(byCodePoint);
  const userNumbers = new Map(users.map((user, index) => [user, index]));
  const tagNumbers = new Map<string, number>();
  const start = new Int32Array(rows.length + 1);
  const items: number[] = [];
  rows.forEach((row, photo) => {
    for (const tag of row[6] ? row[6].split('\t') : []) {
      if (!tagNumbers.has(tag)) tagNumbers.set(tag, tagNumbers.size);
      items.push(tagNumbers.get(tag)!);
    }
    start[photo + 1] = items.length;
  });
  return {
    row: Int32Array.from(rows, (row) => row[0]),
    lat: Float64Array.from(rows, (row) => row[2] ?? NaN),
    lon: Float64Array.from(rows, (row) => row[3] ?? NaN),
    accuracy: Uint8Array.from(rows, (row) => row[4] ?? 0),
    time: Float64Array.from(rows, (row) => row[5] ?? NaN),
    user: Int32Array.from(rows, (row) => userNumbers.get(row[1])!),
    users,
    tags: { start, items: Int32Array.from(items) },
    tagNames: [...tagNumbers.keys()],
    knownPois: listed.map(({ name, category, lat, lon }) => ({ name, category, lat, lon })),
    knownPoi: Int32Array.from(rows, (row) => poiNumbers.get(row[7]) ?? -1),
  };
}
