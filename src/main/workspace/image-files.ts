// The image files that a workspace's photos and scenic spots point to.
import type { ImageProblem } from '../../shared/api/photos.ts';
import { reviseVision, type FileStamp } from './images.ts';
import { reviseSpot } from './spots.ts';
import type { Workspace } from './workspace.ts';

export interface MovedFile extends FileStamp {
  from: string;
  to: string;
}

export const IMAGE_FILES =
  'SELECT file FROM photos WHERE file IS NOT NULL UNION SELECT file FROM spot_photos WHERE file IS NOT NULL';

export const listImageFiles = (workspace: Workspace): string[] =>
  workspace.prepare(`${IMAGE_FILES} ORDER BY 1`).pluck().all() as string[];

export interface DescribedImage {
  file: string;
  /** Its photo's id at the source. */
  id: string;
  /** A scenic spot's photos have none. */
  tags: string[];
}

export function describeImages(workspace: Workspace): DescribedImage[] {
  const select = `SELECT file, id, max(tags) FROM (
    SELECT file, source_id AS id, tags FROM photos UNION ALL SELECT file, source_id, '' FROM spot_photos
  ) WHERE file IS NOT NULL GROUP BY file ORDER BY file`;
  const rows = workspace.prepare(select).raw().all() as string[][];
  return rows.map(([file, id, tags]) => ({ file, id, tags: tags.split('\t').filter(Boolean) }));
}

export const citiesWithImages = (workspace: Workspace): string[] =>
  workspace
    .prepare(
      'SELECT name FROM cities WHERE id IN (SELECT city FROM photos WHERE file IS NOT NULL) ORDER BY name',
    )
    .pluck()
    .all() as string[];

/** How many images have each kind of feature. */
export function countFeatures(workspace: Workspace): Map<string, number> {
  const select = `SELECT kind, count(*) FROM images JOIN image_features ON image = id WHERE file IN (${IMAGE_FILES}) GROUP BY kind`;
  return new Map(workspace.prepare(select).raw().all() as [string, number][]);
}

export const listImageProblems = (workspace: Workspace): ImageProblem[] =>
  workspace
    .prepare(
      `SELECT file, problem FROM images WHERE problem IS NOT NULL AND file IN (${IMAGE_FILES}) ORDER BY file`,
    )
    .all() as ImageProblem[];

/** Each photo's file or source id, by its row. */
export function readPhotoSources(
  workspace: Workspace,
  city: number,
  column: 'file' | 'source_id',
): Map<number, string> {
  const select = workspace.prepare(
    `SELECT id, ${column} FROM photos WHERE city = ? AND ${column} IS NOT NULL`,
  );
  return new Map(select.raw().all(city) as [number, string][]);
}

/** Features move with their files. Copying a file changes its time, so the stamp is renewed. */
export function moveImageFiles(workspace: Workspace, moves: MovedFile[]): void {
  workspace.transaction(() => {
    workspace.exec('CREATE TEMP TABLE moves (old TEXT PRIMARY KEY, new TEXT, size INTEGER, time INTEGER)');
    const insert = workspace.prepare('INSERT INTO moves VALUES (@from, @to, @bytes, @modified)');
    for (const move of moves) insert.run(move);
    const spots = workspace
      .prepare('SELECT DISTINCT spot FROM spot_photos JOIN moves ON file = old')
      .pluck()
      .all() as number[];
    workspace.exec(`
      UPDATE photos SET file = new FROM moves WHERE file = old;
      UPDATE spot_photos SET file = new FROM moves WHERE file = old;
      UPDATE OR REPLACE images SET file = new, bytes = size, modified = time, problem = NULL FROM moves WHERE file = old;
      DROP TABLE moves;`);
    for (const spot of spots) reviseSpot(workspace, spot, 'revision', ['relinked', moves[0].to]);
    reviseVision(workspace);
  })();
}
