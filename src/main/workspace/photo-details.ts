// What a city's photos have beyond the columns that mining reads.
import type { Workspace } from './workspace.ts';

export type PhotoDetails = Record<'title' | 'label' | 'file', string | null>;

/** By each photo's row. */
export function readPhotoDetails(workspace: Workspace, city: number): Map<number, PhotoDetails> {
  const rows = workspace
    .prepare('SELECT id, title, label, file FROM photos WHERE city = ?')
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
