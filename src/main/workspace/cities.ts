import { hash } from 'node:crypto';
import type { CityEntry } from '../../shared/api/imports.ts';
import { UserError } from '../../shared/errors.ts';
import { visionRevision } from './images.ts';
import type { Workspace } from './workspace.ts';
import { withKey, withName, type Named, foldCase } from '../../shared/names.ts';

export interface City extends Named {
  id: number;
  photos: number;
  /** How many of them have tags. */
  tagged: number;
  /** A hash of its photos and POIs: the same in any workspace, whatever the order in which they came. */
  fingerprint: string;
  /** The root of every cached stage's key: the fingerprint, and the row numbers, which results may hold. */
  revision: string;
  /** Changes with the image model, imported vectors and image files. */
  visionRevision: string;
  /** 1 if a visit log names its POIs, so that none is mined. */
  isVisitLog: 0 | 1;
}

/** Holds the photos that have no city yet, and in the end those that have no position to find one by. */
export const NO_CITY = 'No position';

/** Those that hold only a POI list too. In order of key, since their order moves results and a name must not. */
export const listAllCities = (workspace: Workspace): City[] =>
  workspace
    .prepare(
      `SELECT *, former_names AS formerNames, ? AS visionRevision,
         EXISTS (SELECT 1 FROM listed_pois WHERE city = cities.id AND role = 'visited') AS isVisitLog
       FROM cities ORDER BY key`,
    )
    .all(visionRevision(workspace)) as City[];

export const listCities = (workspace: Workspace): City[] =>
  listAllCities(workspace).filter((city) => city.photos > 0);

export const countPhotos = (workspace: Workspace): number =>
  workspace.prepare('SELECT total(photos) FROM cities').pluck().get() as number;

export const listCityEntries = (workspace: Workspace): CityEntry[] =>
  workspace
    .prepare(
      'SELECT key, name, photos, (SELECT count(*) FROM listed_pois WHERE city = cities.id) AS listedPois FROM cities ORDER BY name',
    )
    .all() as CityEntry[];

export const revisionOf = (workspace: Workspace, city: number): string | undefined =>
  workspace.prepare('SELECT revision FROM cities WHERE id = ?').pluck().get(city) as string | undefined;

/** The users whose home the data names as this city. */
export const residentsOf = (workspace: Workspace, city: number): string[] =>
  workspace
    .prepare('SELECT DISTINCT user FROM homes WHERE city = ? ORDER BY user')
    .pluck()
    .all(city) as string[];

export function findCity(cities: City[], key: string): City {
  const city = withKey(cities, key);
  if (city) return city;
  const known = cities
    .map((each) => each.name)
    .sort()
    .join(', ');
  throw new UserError(
    `There is no city "${key}". ${known ? `The cities are: ${known}.` : 'Import some photos first.'}`,
  );
}

/** Turns the names in files into cities' rows. `refreshCities` must then be told of those that it has `found`. */
export class CityFinder {
  readonly #workspace: Workspace;
  readonly #cities: (Named & { id: number })[];
  readonly #ids = new Map<string, number>();
  readonly #presentNames = new Map<string, string>();

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#cities = listAllCities(workspace);
  }

  get found(): number[] {
    return [...new Set(this.#ids.values())];
  }

  /** What a city that a file names is called now, in lower case, for comparing. */
  readonly presentName = (name: string): string => {
    if (!this.#presentNames.has(name))
      this.#presentNames.set(name, foldCase(withName(this.#cities, name)?.name ?? name));
    return this.#presentNames.get(name)!;
  };

  /** The city that has or had that name, made if there is none. No key is that name then, so it is the new key. */
  readonly idOf = (name: string): number => {
    let id = this.#ids.get(name) ?? withName(this.#cities, name)?.id;
    if (id === undefined) {
      id = Number(
        this.#workspace.prepare('INSERT INTO cities (key, name) VALUES (?, ?)').run(name, name)
          .lastInsertRowid,
      );
      this.#cities.push({ id, key: name, name, formerNames: '' });
    }
    this.#ids.set(name, id);
    return id;
  };
}

/**
 * Brings counts, hashes and POIs' roles up to date with the rows, and drops cities left empty.
 * The same pass counts each city's photos from the import `batch`.
 */
export function refreshCities(
  workspace: Workspace,
  ids: Iterable<number>,
  batch = 0,
): Map<number, { photos: number; geotagged: number }> {
  const content = 'count(*), sum(digest >> 26), sum(digest & 0x3ffffff)';
  const [photoSums, poiSums] = [
    `SELECT ${content}, sum(id * (digest & 0xff)), count(*) FILTER (WHERE import = @batch),
       count(lat) FILTER (WHERE import = @batch), count(*) FILTER (WHERE tags != ''), sum(utc_offset), sum(is_upload_time)
     FROM photos WHERE city = @id`,
    `SELECT ${content} FROM listed_pois WHERE city = @id`,
  ].map((sql) => workspace.prepare(sql).raw().safeIntegers());
  const update = workspace.prepare(
    'UPDATE cities SET photos = ?, tagged = ?, fingerprint = ?, revision = ? WHERE id = ?',
  );
  const counts = new Map<number, { photos: number; geotagged: number }>();
  for (const id of ids) {
    const [photos, pois] = [photoSums, poiSums].map((sums) => sums.get({ id, batch }) as bigint[]);
    if (pois[0] > 0) assignRoles(workspace, id);
    const homes = residentsOf(workspace, id);
    // Clocks and homes add nothing where there are none, as in format 1.
    const rest = `${photos[7] ?? ''}${homes.join('\t')}`;
    const fingerprint = hash('sha1', `${photos.slice(0, 3)} ${pois.slice(0, 3)}${rest}`);
    if (photos[0] + pois[0] > 0 || homes.length > 0)
      update.run(
        photos[0],
        photos[6],
        fingerprint,
        hash('sha1', `${fingerprint} ${photos[3]}${photos[8] ?? ''}`),
        id,
      );
    else workspace.prepare('DELETE FROM cities WHERE id = ?').run(id);
    counts.set(id, { photos: Number(photos[4]), geotagged: Number(photos[5]) });
  }
  return counts;
}

/** A POI list is a reference until some visit names one of its POIs. */
function assignRoles(workspace: Workspace, city: number): void {
  workspace
    .prepare(
      `UPDATE listed_pois SET role = iif((import, list) IN (
         SELECT import, list FROM listed_pois WHERE id IN (SELECT poi FROM photos WHERE city = @city)
       ), 'visited', 'reference') WHERE city = @city`,
    )
    .run({ city });
}
