// The names that the user gave to POIs. Cities and POIs go by their keys.
import type { Workspace } from './workspace.ts';

export interface PoiName {
  id?: number;
  poi: string;
  name: string;
}

/** The newest first. */
export const readPoiNames = (workspace: Workspace, city: string): PoiName[] =>
  workspace
    .prepare('SELECT id, poi, name FROM poi_names WHERE city = ? ORDER BY id DESC')
    .all(city) as PoiName[];

/** Adds a name, or replaces the one with this id. An empty name removes it. */
export function writePoiName(workspace: Workspace, city: string, { id, poi, name }: PoiName): void {
  if (name)
    workspace
      .prepare('INSERT OR REPLACE INTO poi_names (id, city, poi, name) VALUES (?, ?, ?, ?)')
      .run(id, city, poi, name);
  else workspace.prepare('DELETE FROM poi_names WHERE id = ?').run(id);
}
