// Scenic spots and their attractions.
import { hash } from 'node:crypto';
import type { SpotSummary } from '../../shared/api/travelogues.ts';
import { UserError } from '../../shared/errors.ts';
import { foldName } from '../methods/routes/names.ts';
import type { Workspace } from './workspace.ts';
import { foldCase, withKey, type Named } from '../../shared/names.ts';

export interface Spot extends Named {
  id: number;
  /** It lies south of the equator, so July is winter. */
  southern: boolean;
  /** Changes with every import or removal. */
  revision: string;
  /** Changes with predicted and corrected labels. */
  labelRevision: string;
}

export interface Attraction {
  id: number;
  name: string;
  aliases: string[];
  lat: number | null;
  lon: number | null;
}

export function listSpots(workspace: Workspace): Spot[] {
  const rows = workspace
    .prepare(
      `SELECT id, key, name, former_names AS formerNames, revision, label_revision AS labelRevision, coalesce(southern,
         (SELECT avg(lat) < 0 FROM attraction_listings JOIN attractions a ON a.id = attraction WHERE spot = s.id),
         (SELECT avg(lat) < 0 FROM spot_photos WHERE spot = s.id AND lat IS NOT NULL)) AS southern
       FROM spots s ORDER BY key COLLATE NOCASE`,
    )
    .all() as Spot[];
  return rows.map((row) => ({ ...row, southern: Boolean(row.southern) }));
}

export function setHemisphere(workspace: Workspace, spot: number, southern: boolean): void {
  workspace.prepare('UPDATE spots SET southern = ? WHERE id = ?').run(Number(southern), spot);
}

/** The spot with that key or, with none, the workspace's only one. */
export function findSpot(workspace: Workspace, key?: string): Spot {
  const spots = listSpots(workspace);
  if (spots.length === 0)
    throw new UserError('This workspace has no scenic spot. Import travelogues or albums first.');
  const found = key === undefined ? spots.length === 1 && spots[0] : withKey(spots, key);
  if (found) return found;
  const cause = key === undefined ? 'Name a scenic spot.' : `There is no scenic spot "${key}".`;
  throw new UserError(`${cause} The spots are: ${spots.map((spot) => spot.name).join(', ')}.`);
}

export function renameSpot(workspace: Workspace, { id }: Spot, name: string): void {
  const taken = listSpots(workspace).find((spot) => spot.id !== id && foldCase(spot.name) === foldCase(name));
  if (taken) throw new UserError(`There is a scenic spot "${taken.name}" already.`);
  workspace
    .prepare('UPDATE spots SET former_names = former_names || char(10) || name, name = ? WHERE id = ?')
    .run(name, id);
}

/** In order of id. The first list that has an attraction names it, and the last that gives a position places it. */
export function readAttractions(workspace: Workspace, spot: number): Attraction[] {
  const rows = workspace
    .prepare(
      `SELECT id, name, names, lat, lon FROM attractions LEFT JOIN attraction_listings ON attraction = id
       WHERE spot = ? ORDER BY id, import`,
    )
    .all(spot) as (Omit<Attraction, 'aliases'> & { names: string | null })[];
  return [...Map.groupBy(rows, (row) => row.id)].map(([id, listings]) => {
    const { name: firstSeen, lat, lon } = listings.findLast((row) => row.lat !== null) ?? listings[0];
    const names: string[] = [...listings.flatMap((row) => JSON.parse(row.names ?? '[]')), firstSeen];
    const [name, ...aliases] = Map.groupBy(names, foldName)
      .values()
      .map(([spelling]) => spelling);
    return { id, name, aliases, lat, lon };
  });
}

/** Folds a description of a change into one of the spot's revisions. */
export function reviseSpot(
  workspace: Workspace,
  spot: number,
  column: 'revision' | 'label_revision',
  change: unknown,
): void {
  const before = workspace.prepare(`SELECT ${column} FROM spots WHERE id = ?`).pluck().get(spot);
  workspace
    .prepare(`UPDATE spots SET ${column} = ? WHERE id = ?`)
    .run(hash('sha1', JSON.stringify([before, change])), spot);
}

export function summariseSpot(workspace: Workspace, { id, key, name, southern }: Spot): SpotSummary {
  const counts = workspace
    .prepare(
      `SELECT (SELECT count(*) FROM attractions WHERE spot = @id) AS attractions,
         (SELECT count(*) FROM travelogues WHERE spot = @id) AS travelogues,
         count(album) AS albumPhotos, count(travelogue) AS traveloguePhotos, count(file) AS images
       FROM spot_photos WHERE spot = @id`,
    )
    .get({ id }) as SpotSummary;
  return { ...counts, key, name, southern };
}
