// A spot's travelogues, and the routes that route tables state.
import type { TravelContext } from '../../shared/travel-context.ts';
import { contextOfRow, type ContextColumns } from './spot-photos.ts';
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

/** In the order of import. */
export function readTravelogues(workspace: Workspace, spot: Spot): Travelogue[] {
  const rows = workspace
    .prepare(
      `SELECT id, source_id AS sourceId, title, author, level, text, companions, month, season, daytime
       FROM travelogues WHERE spot = ? ORDER BY id`,
    )
    .all(spot.id) as (Travelogue & ContextColumns)[];
  return rows.map(({ companions, month, season, daytime, ...travelogue }) => ({
    ...travelogue,
    context: contextOfRow({ companions, month, season, daytime }, spot.southern),
  }));
}
