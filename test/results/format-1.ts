// A small workspace that Cicerone 0.1.0 made, with runs of every experiment.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { newWorkspaceFile, openEngine } from '../support/engine.ts';

export const fixtures = join(import.meta.dirname, '../fixtures/format-1');

export function format1Engine() {
  const file = newWorkspaceFile();
  writeFileSync(file, gunzipSync(readFileSync(join(fixtures, 'runs.cicerone.gz'))));
  const engine = openEngine(file, 1);
  engine.workspace.prepare("UPDATE runs SET summary = replace(summary, '/fixtures', ?)").run(fixtures);
  return engine;
}
