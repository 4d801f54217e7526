// A few photos to look at, beside the columns that the methods take.
import type { Workspace } from './workspace.ts';

export interface UserPhoto {
  /** Its key. */
  city: string;
  tags: string[];
  title: string | null;
  file: string | null;
}

/** Image files of these photos, each by another user. */
export function sampleFiles(workspace: Workspace, rows: number[], count: number): string[] {
  return workspace
    .prepare(
      `SELECT DISTINCT min(file) FROM photos
       WHERE id IN (SELECT value FROM json_each(?)) AND file NOT NULL GROUP BY user LIMIT ?`,
    )
    .pluck()
    .all(JSON.stringify(rows), count) as string[];
}

/** All of one user's photos, with or without a position. */
export function readUserPhotos(workspace: Workspace, user: string): UserPhoto[] {
  const rows = workspace
    .prepare(
      `SELECT key AS city, tags, title, file FROM photos LEFT JOIN cities ON cities.id = photos.city
       WHERE user = ? ORDER BY key, source_id`,
    )
    .all(user) as (Omit<UserPhoto, 'tags'> & { tags: string })[];
  return rows.map((row) => ({ ...row, tags: row.tags.split('\t').filter(Boolean) }));
}
