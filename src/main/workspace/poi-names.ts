import type { Workspace } from './workspace.ts';

export interface PoiName {
  id?: number;
  lat: number;
  lon: number;
  name: string;
}

/** The newest first. */
export function readPoiNames(workspace: Workspace, city: string): PoiName[] {
  return workspace
    .prepare('SELECT id, lat, lon, name FROM poi_names WHERE city = ? ORDER BY id DESC')
    .all(city) as PoiName[];
}

/** Adds a name, or replaces the one with this id. An empty name removes it. */
export function writePoiName(workspace: Workspace, city: string, { id, lat, lon, name }: PoiName): void {
  if (name)
    workspace
      .prepare('INSERT OR REPLACE INTO poi_names VALUES (?, ?, ?, ?, ?)')
      .run(id, city, lat, lon, name);
  else workspace.prepare('DELETE FROM poi_names WHERE id = ?').run(id);
}
