// Feature vectors that users bring, by photo id. A table either continues a part with more photos, or adds a part.
import type { ImportedVectors } from '../../shared/api/photos.ts';
import { reviseVision } from './images.ts';
import type { Workspace } from './workspace.ts';

export interface VectorPart {
  id: number;
  width: number;
  files: string[];
  moments: { mean: number[]; deviation: number[] };
}

export interface VectorTable {
  name: string;
  width: number;
  ids: string[];
  values: Float32Array;
}

/** SQLite's buffers need not be aligned for floats, so this copies. */
export const floatsOf = (bytes: Uint8Array): Float32Array => new Float32Array(new Uint8Array(bytes).buffer);

export function listVectorParts(workspace: Workspace): VectorPart[] {
  const rows = workspace.prepare('SELECT * FROM vector_parts ORDER BY id').raw().all() as [
    number,
    number,
    string,
    string,
  ][];
  return rows.map(([id, width, files, moments]) => ({
    id,
    width,
    files: JSON.parse(files),
    moments: JSON.parse(moments),
  }));
}

export function vectorReader(
  workspace: Workspace,
): (part: VectorPart, photo: string) => Float32Array | undefined {
  const select = workspace.prepare('SELECT value FROM imported_vectors WHERE part = ? AND photo = ?').pluck();
  return (part, photo) => {
    const stored = select.get(part.id, photo) as Uint8Array | undefined;
    return stored && floatsOf(stored);
  };
}

function momentsOf(workspace: Workspace, part: number, width: number): VectorPart['moments'] {
  const [mean, squares] = [Array<number>(width).fill(0), Array<number>(width).fill(0)];
  let count = 0;
  for (const stored of workspace
    .prepare('SELECT value FROM imported_vectors WHERE part = ?')
    .pluck()
    .iterate(part)) {
    count++;
    floatsOf(stored as Uint8Array).forEach((value, column) => {
      const gap = value - mean[column];
      mean[column] += gap / count;
      squares[column] += gap * (value - mean[column]);
    });
  }
  return { mean, deviation: squares.map((total) => Math.sqrt(total / count)) };
}

function partFor(workspace: Workspace, { name, width, ids }: VectorTable): VectorPart | undefined {
  const read = vectorReader(workspace);
  const isMostlyNew = (part: VectorPart): boolean =>
    ids.filter((id) => read(part, id)).length < ids.length / 2;
  const alike = listVectorParts(workspace).filter((part) => part.width === width);
  return alike.find((part) => part.files.includes(name)) ?? alike.find(isMostlyNew);
}

export function clearVectors(workspace: Workspace): void {
  workspace.exec('DELETE FROM vector_parts');
  reviseVision(workspace);
}

export function deleteVectors(workspace: Workspace, photos: Set<string>): void {
  if (photos.size === 0) return;
  workspace
    .prepare('DELETE FROM imported_vectors WHERE photo IN (SELECT value FROM json_each(?))')
    .run(JSON.stringify([...photos]));
  workspace.exec('DELETE FROM vector_parts WHERE id NOT IN (SELECT part FROM imported_vectors)');
  const update = workspace.prepare('UPDATE vector_parts SET moments = ? WHERE id = ?');
  for (const { id, width } of listVectorParts(workspace))
    update.run(JSON.stringify(momentsOf(workspace, id, width)), id);
  reviseVision(workspace);
}

export function addVectors(workspace: Workspace, table: VectorTable): void {
  const { name, width, ids, values } = table;
  const known = partFor(workspace, table);
  const part =
    known?.id ??
    Number(workspace.prepare("INSERT INTO vector_parts VALUES (NULL, ?, '', '')").run(width).lastInsertRowid);
  const insert = workspace.prepare('INSERT OR REPLACE INTO imported_vectors VALUES (?, ?, ?)');
  ids.forEach((id, row) => insert.run(id, part, values.subarray(row * width, (row + 1) * width)));
  const files = [...new Set([...(known?.files ?? []), name])];
  workspace
    .prepare('UPDATE vector_parts SET files = ?, moments = ? WHERE id = ?')
    .run(JSON.stringify(files), JSON.stringify(momentsOf(workspace, part, width)), part);
  reviseVision(workspace);
}

export function describeVectors(workspace: Workspace): ImportedVectors {
  const parts = listVectorParts(workspace);
  const complete = workspace.prepare(
    'SELECT count(*) FROM (SELECT 1 FROM imported_vectors GROUP BY photo HAVING count(*) = ?)',
  );
  const known = workspace.prepare(
    `SELECT EXISTS (SELECT 1 FROM imported_vectors
       WHERE photo IN (SELECT source_id FROM spot_photos) OR EXISTS (SELECT 1 FROM photos WHERE source_id = photo))`,
  );
  return {
    anyKnown: known.pluck().get() === 1,
    files: parts.flatMap((part) => part.files),
    width: parts.reduce((total, part) => total + part.width, 0),
    photos: complete.pluck().get(parts.length) as number,
  };
}
