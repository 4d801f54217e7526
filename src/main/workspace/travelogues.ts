// A spot's travelogues, and the routes that route tables state.
import type { TravelContext } from '../../shared/travel-context.ts';
import { contextOfRow, PHOTO_ATTRACTION, type ContextColumns } from './spot-photos.ts';
import type { Spot } from './spots.ts';
import type { Workspace } from './workspace.ts';

export interface Travelogue {
  id: number;
  sourceId: string;
  title: string;
  author: string | null;
  level: number | null;
  context: TravelContext;
  /** Its paragraphs, one a line. Each of its photos has an offset into this. */
  text: string;
}

/** All of them, or those with these ids, in the order of import. */
export function readTravelogues(workspace: Workspace, spot: Spot, ids?: number[]): Travelogue[] {
  const rows = workspace
    .prepare(
      `SELECT id, source_id AS sourceId, title, author, level, text, companions, month, season, daytime
       FROM travelogues WHERE spot = ? ${ids ? `AND id IN (${ids})` : ''} ORDER BY id`,
    )
    .all(spot.id) as (Travelogue & ContextColumns)[];
  return rows.map(({ companions, month, season, daytime, ...travelogue }) => ({
    ...travelogue,
    context: contextOfRow({ companions, month, season, daytime }, spot.southern),
  }));
}

/** For each travelogue that states its route, the attractions' ids day by day. */
export function readStatedRoutes(workspace: Workspace, spot: number): Map<number, number[][]> {
  const rows = workspace
    .prepare(
      `SELECT travelogue, json_group_array(attraction ORDER BY s.rowid) FROM travelogue_stops s
       JOIN travelogues t ON t.id = travelogue WHERE spot = ? GROUP BY travelogue, day ORDER BY travelogue, day`,
    )
    .raw()
    .all(spot) as [number, string][];
  const byTravelogue = [...Map.groupBy(rows, ([travelogue]) => travelogue)];
  return new Map(
    byTravelogue.map(([travelogue, days]) => [travelogue, days.map(([, stops]) => JSON.parse(stops))]),
  );
}

export interface PlacedPhoto {
  id: number;
  travelogue: number;
  textOffset: number;
  file: string | null;
  attraction: number | null;
}

/** The photos of a spot's travelogues, in order. */
export function readPlacedPhotos(workspace: Workspace, spot: number): PlacedPhoto[] {
  return workspace
    .prepare(
      `SELECT id, travelogue, text_offset AS textOffset, file, ${PHOTO_ATTRACTION} AS attraction
       FROM spot_photos WHERE spot = ? AND travelogue IS NOT NULL ORDER BY id`,
    )
    .all(spot) as PlacedPhoto[];
}

/** The text cut at its photos, with each photo in its place. */
export function interleave<Photo extends { textOffset: number }>(
  text: string,
  photos: Photo[],
): (string | Photo)[] {
  const offsets = [0, ...photos.map((photo) => photo.textOffset)];
  return offsets
    .flatMap((from, at) => [text.slice(from, offsets[at + 1]), ...photos.slice(at, at + 1)])
    .filter((piece) => piece !== '');
}

export function searchTravelogues(workspace: Workspace, spot: number, search: string): number[] {
  const holding = search ? "AND (title LIKE @like ESCAPE '\\' OR text LIKE @like ESCAPE '\\')" : '';
  return workspace
    .prepare(`SELECT id FROM travelogues WHERE spot = @spot ${holding} ORDER BY id`)
    .pluck()
    .all({ spot, like: `%${search.replaceAll(/[%_\\]/g, '\\$&')}%` }) as number[];
}
