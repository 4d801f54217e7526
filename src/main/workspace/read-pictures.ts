import type { Workspace } from './workspace.ts';

export interface Picture {
  sourceId: string;
  file: string;
  text: string;
  author: string;
  lat: number | null;
  lon: number | null;
  /** When it was taken, on the place's own clock. */
  time: number | null;
}

/** Those of a city's photos, given by row, whose image is at hand. Each image comes once. */
export function readPictures(workspace: Workspace, rows: Int32Array): Picture[] {
  return workspace
    .prepare(
      `SELECT min(id), source_id AS sourceId, file, concat_ws(' ', title, tags) AS text, user AS author, lat, lon,
         iif(is_upload_time, NULL, time + coalesce(utc_offset, 0)) AS time
       FROM photos WHERE id IN (SELECT value FROM json_each(?)) AND file IS NOT NULL GROUP BY file`,
    )
    .all(`[${rows}]`) as Picture[];
}
