// POI lists, trajectories and published recommendations, as Chen, Ong and Xie and as Lim and others lay them out.
// Columns that count visits, such as poiFreq, are never read: they would count a held-out trajectory.
import { unescape } from 'node:querystring';
import type { RoutePoi } from '../../shared/api/trajectories.ts';
import { UserError } from '../../shared/errors.ts';
import {
  orderVisits,
  type CityTrajectories,
  type Trajectory,
} from '../methods/routes/planning/trajectories.ts';
import { quoted } from './table/row.ts';
import { readTable } from './table/table.ts';

const POI_ID = ['poiID', 'poi', 'place id', 'venue id'];
const TRAJECTORY_ID = ['trajID', 'seqID', 'trajectory id', 'sequence id', 'trip id', 'trajectory'];
const LONGEST_TRAJECTORY = 200;

async function readPois(file: string): Promise<RoutePoi[]> {
  const { rows } = await readTable(
    file,
    {
      poiID: [...POI_ID, 'id'],
      name: ['poiName'],
      category: ['poiCat', 'theme', 'poiTheme'],
      latitude: ['poiLat', 'lat'],
      longitude: ['poiLon', 'lon', 'long', 'lng'],
    },
    { required: ['poiID', 'latitude', 'longitude'] },
  );
  const pois = new Map<string, RoutePoi>();
  for (const row of rows) {
    const id = row.text('poiID') || row.fail('the POI has no id');
    const [lat = NaN, lon = NaN] = [row.degrees('latitude'), row.degrees('longitude')];
    if (!(Math.abs(lat) <= 90 && Math.abs(lon) <= 180)) row.fail(`POI ${quoted(id)} has no valid position`);
    const { lat: knownLat = lat, lon: knownLon = lon } = pois.get(id) ?? {};
    if (knownLat !== lat || knownLon !== lon)
      row.fail(`POI ${quoted(id)} is listed twice, at different positions`);
    const name = unescape(row.text('name')).replaceAll('_', ' ') || `${row.text('category') || 'POI'} ${id}`;
    pois.set(id, { id, name, lat, lon });
  }
  return [...pois.values()];
}

/** The trajectory file has a row for each visit, or for each photo. */
export async function readTrajectories(poiFile: string, trajectoryFile: string): Promise<CityTrajectories> {
  const pois = await readPois(poiFile);
  const numbers = new Map(pois.map(({ id }, number) => [id, number]));
  const { rows, name } = await readTable(
    trajectoryFile,
    {
      trajID: TRAJECTORY_ID,
      poiID: POI_ID,
      user: ['userID'],
      startTime: ['dateTaken', 'start', 'arrival', 'time', 'timestamp'],
      endTime: ['end', 'departure'],
    },
    { required: ['trajID', 'poiID', 'startTime'] },
  );
  const trajectories = new Map<string, Trajectory>();
  for (const row of rows) {
    const id = row.text('trajID') || row.fail('the visit has no trajectory id');
    const poi =
      numbers.get(row.text('poiID')) ?? row.fail(`POI ${quoted(row.text('poiID'))} is not in the POI file`);
    const start = row.time('startTime') ?? row.fail('the visit has no start time');
    // Some files number each user's trajectories from 1.
    const key = `${row.text('user')}\t${id}`;
    if (!trajectories.has(key)) trajectories.set(key, { id, user: row.text('user') || key, visits: [] });
    trajectories.get(key)!.visits.push({ poi, start, end: row.time('endTime') ?? start });
  }
  if (trajectories.size === 0) throw new UserError(`${name} has no visits.`);
  for (const trajectory of trajectories.values()) {
    trajectory.visits = orderVisits(trajectory.visits);
    if (trajectory.visits.length > LONGEST_TRAJECTORY)
      throw new UserError(
        `${name}: trajectory ${quoted(trajectory.id)} has more than ${LONGEST_TRAJECTORY} POIs.`,
      );
  }
  return { pois, trajectories: [...trajectories.values()] };
}

export interface PublishedRoute {
  city: string;
  trajectory: string;
  method: string;
  real: string[];
  recommended: string[];
}

/** The rows that the published table covers. */
export async function readPublishedRoutes(file: string): Promise<PublishedRoute[]> {
  const { rows } = await readTable(
    file,
    {
      city: [],
      trajID: TRAJECTORY_ID,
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
