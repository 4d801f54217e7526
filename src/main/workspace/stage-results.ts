// The results of costly stages, kept between starts. The oldest go when they outgrow their allowance.
import { Deserializer, Serializer } from 'node:v8';
import { readSetting, writeIfPossible, writeSetting } from './settings.ts';
import type { Workspace } from './workspace.ts';

const ALLOWANCE_BYTES = 2 ** 30;

export function readStageResult(workspace: Workspace, key: string): unknown {
  const stored = workspace.prepare('SELECT value FROM stage_results WHERE key = ?').pluck().get(key);
  if (stored === undefined) return undefined;
  // Unlike v8.deserialize, this gives each typed array its own buffer, so that one can go to a worker alone.
  const reader = new Deserializer(stored as Buffer);
  reader.readHeader();
  return reader.readValue();
}

export function writeStageResult(workspace: Workspace, key: string, value: unknown): void {
  const writer = new Serializer();
  writer.writeHeader();
  writer.writeValue(value);
  const bytes = writer.releaseBuffer();
  writeIfPossible(workspace, () => {
    workspace
      .prepare('INSERT OR IGNORE INTO stage_results (key, bytes, value) VALUES (?, ?, ?)')
      .run(key, bytes.length, bytes);
  });
}

export function trimStageResults(workspace: Workspace): void {
  writeIfPossible(workspace, () => {
    workspace
      .prepare(
        `DELETE FROM stage_results WHERE id IN (
           SELECT id FROM (SELECT id, sum(bytes) OVER (ORDER BY id DESC) AS newer FROM stage_results) WHERE newer > ?)`,
      )
      .run(ALLOWANCE_BYTES);
  });
}

/** A result that was begun before this number changed may rest on removed rows, and is not stored. */
export const timesCleared = (workspace: Workspace): number => readSetting(workspace, 'stagesCleared') ?? 0;

export function clearStageResults(workspace: Workspace): void {
  workspace.exec('DELETE FROM stage_results');
  writeSetting(workspace, 'stagesCleared', timesCleared(workspace) + 1);
}
