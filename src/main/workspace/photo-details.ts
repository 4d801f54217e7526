// What a city's photos have beyond the columns that mining reads.
import type { Workspace } from './workspace.ts';

export interface PhotoDetails {
  sourceId: string;
  author: string;
  title: string | null;
  label: string | null;
  tags: string;
  file: string | null;
  lat: number | null;
  lon: number | null;
  time: number | null;
}

/** By each photo's row. */
export function readPhotoDetails(workspace: Workspace, city: number): Map<number, PhotoDetails> {
  const rows = workspace
    .prepare(
      'SELECT id, source_id AS sourceId, user AS author, title, label, tags, file, lat, lon, time FROM photos WHERE city = ?',
    )
    .all(city) as (PhotoDetails & { id: number })[];
  return new Map(rows.map((row) => [row.id, row]));
}

/** In every city. Tags are separated by tabs. */
export function readTaggedPositions(
  workspace: Workspace,
): { user: string; tags: string; lat: number; lon: number }[] {
  return workspace
    .prepare("SELECT user, tags, lat, lon FROM photos WHERE lat IS NOT NULL AND tags != ''")
    .all() as never;
}
