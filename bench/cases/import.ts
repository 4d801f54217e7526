// Importing the parks, against pandas filling a SQLite table with the same indexes.
import { readdirSync, writeFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { newWorkspaceFile, openEngine } from '../../test/support/engine.ts';
import { scratchFolder } from '../../test/support/scratch.ts';
import { assertClose, cpuClock, data, timed, versus, type Result } from '../harness.ts';
import { python } from '../peers.ts';

const REPEATS = 3;

export default async function (): Promise<Result> {
  const folder = scratchFolder();
  const files = readdirSync(data('parks')).map((name) => {
    const file = join(folder, name.replace(/\.gz$/, ''));
    writeFileSync(file, gunzipSync(readFileSync(data('parks', name))));
    return file;
  });
  const engine = openEngine();
  const ours = await timed(
    () => {
      engine.open(newWorkspaceFile(), { create: true });
      return engine.call('imports.run', { paths: [folder] });
    },
    REPEATS,
    cpuClock,
  );
  const indexes = engine.workspace
    .prepare("SELECT sql FROM sqlite_schema WHERE type = 'index' AND tbl_name = 'photos'")
    .pluck()
    .all();
  await engine.close();
  const { output, versions } = python<{ seconds: number; rows: number }>('csv_import.py', {
    needs: ['pandas'],
    input: { files, indexes, folder: scratchFolder(), repeats: REPEATS },
  });
  assertClose('the number of rows', ours.value.imported, output.rows);
  return {
    ...versus(ours.seconds, { pandas: output.seconds }),
    peers: versions,
    rows: { cicerone: ours.value.imported, pandas: output.rows },
    indexes,
  };
}
