// POI lists, trajectories and published recommendations, as Chen, Ong and Xie and as Lim and others lay them out.
// Columns that count visits, such as poiFreq, are never read: they would count a held-out trajectory.

import type { RoutePoi } from '../../shared/api/trajectories.ts';
import { UserError } from '../../shared/errors.ts';
import type { ImportField } from '../../shared/import-fields.ts';
import { trajectoryOf, type CityTrajectories, type Visit } from '../methods/routes/trajectory.ts';
import { rememberImported } from '../workspace/chosen-paths.ts';
import type { ImportRow, ImportTable } from './formats/format.ts';
import { recogniseTable } from './formats/index.ts';
import { momentReader } from './times.ts';
import { nameOfPoi, poiReader } from './formats/poi-list.ts';
import { idIn } from './ids.ts';
import { checkRange, positionReader } from './positions.ts';
import { quoted } from './table/row.ts';
import { fileSource, textSource } from './table/source.ts';
import { missingColumn, readTable } from './table/table.ts';
import { Numbering } from '../methods/math/numbering.ts';

const LONGEST_TRAJECTORY = 200;

/** Columns go by the names that an import knows. */
async function rowsOf(
  file: string,
  required: ImportField[],
  encoding?: string,
): Promise<{ table: ImportTable; rows: ImportRow[] }> {
  const { table } = await recogniseTable(fileSource(file), { paths: [], encoding });
  rememberImported([file]);
  const rows = (await Array.fromAsync(table.batches)).flat();
  const missing = required.find((field) => !table.has(field));
  if (missing) throw new UserError(missingColumn(table.name, table.header, missing));
  return { table, rows };
}

async function readPois(file: string, encoding?: string): Promise<RoutePoi[]> {
  const { table, rows } = await rowsOf(file, ['lat', 'lon'], encoding);
  const [positionIn, poiIn] = [positionReader(table), poiReader(table)];
  const pois = new Map<string, RoutePoi>();
  for (const row of rows) {
    const poi = poiIn(row, positionIn(row) ?? row.fail('it has no position'));
    const { id, lat, lon } = poi;
    checkRange(row, { lat, lon });
    const known = pois.get(id);
    if (known && (known.lat !== lat || known.lon !== lon))
      row.fail(`POI ${quoted(id)} is listed twice, at different positions`);
    pois.set(id, { id, key: id, name: nameOfPoi(poi), lat, lon });
  }
  return [...pois.values()];
}

/** The trajectory file has a row for each visit, or for each photo. */
export async function readTrajectories(
  poiFile: string,
  trajectoryFile: string,
  encoding?: string,
): Promise<CityTrajectories> {
  const pois = await readPois(poiFile, encoding);
  const numbers = new Numbering(pois.map(({ id }) => id));
  const { table, rows } = await rowsOf(trajectoryFile, ['trajectory', 'poi', 'time'], encoding);
  const [{ name }, momentIn] = [table, momentReader(table, true)];
  const outings = new Map<string, { id: string; user: string; visits: Visit[] }>();
  for (const row of rows) {
    const [id, user, place] = (['trajectory', 'user', 'poi'] as const).map((field) => idIn(row, field, name));
    if (!id) row.fail('the visit has no trajectory id');
    const poi = numbers.get(place) ?? row.fail(`POI ${quoted(place)} is not in the POI file`);
    const start = momentIn(row).time ?? row.fail('the visit has no start time');
    // Some files number each user's trajectories from 1.
    const key = `${user}\t${id}`;
    if (!outings.has(key)) outings.set(key, { id, user: user || key, visits: [] });
    outings.get(key)!.visits.push({ poi, start, end: row.time('endTime') ?? start });
  }
  if (outings.size === 0) throw new UserError(`${name} has no visits.`);
  const trajectories = Array.from(outings.values(), ({ id, user, visits }) => ({
    id,
    ...trajectoryOf(user, visits),
  }));
  const tooLong = trajectories.find(({ stops }) => stops.length > LONGEST_TRAJECTORY);
  if (tooLong)
    throw new UserError(
      `${name}: trajectory ${quoted(tooLong.id)} has more than ${LONGEST_TRAJECTORY} POIs.`,
    );
  return { pois, trajectories };
}

export interface PublishedRoute {
  city: string;
  trajectory: string;
  method: string;
  real: string[];
  recommended: string[];
}

/** The rows that the published table covers. */
export async function readPublishedRoutes(file: string, encoding?: string): Promise<PublishedRoute[]> {
  const { rows } = await readTable(
    textSource(file, encoding),
    {
      city: [],
      trajID: [],
      method: [],
      counted: ['in_published_table'],
      real: [],
      recommended: [],
    },
    { required: ['trajID', 'method', 'real', 'recommended'] },
  );
  return rows
    .filter((row) => row.number('counted') !== 0)
    .map((row) => ({
      city: row.text('city'),
      trajectory: row.text('trajID'),
      method: row.text('method'),
      real: row.text('real').split(/\s+/),
      recommended: row.text('recommended').split(/\s+/),
    }));
}
