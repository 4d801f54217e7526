// What a corpus knows of where its photos truly are.
import type { Workspace } from './workspace.ts';

/** By the photo's row. */
export function readPhotoLabels(workspace: Workspace, city: number): Map<number, string> {
  const rows = workspace
    .prepare('SELECT id, label FROM photos WHERE city = ? AND label IS NOT NULL')
    .raw()
    .all(city);
  return new Map(rows as [number, string][]);
}

export function readReferencePois(
  workspace: Workspace,
  city: number,
): { name: string; lat: number; lon: number }[] {
  return workspace
    .prepare("SELECT name, lat, lon FROM listed_pois WHERE city = ? AND role = 'reference' ORDER BY id")
    .all(city) as { name: string; lat: number; lon: number }[];
}
