// The workspace's format, as steps that each run once. A released step is never edited: add another.
import type Database from 'better-sqlite3';
import { UserError } from '../../shared/errors.ts';
import { checkInTables } from './schema/format-2/check-ins.ts';
import { historyTables } from './schema/format-2/history.ts';
import { boundRankings } from './schema/format-2/imported-runs.ts';
import { keyColumns } from './schema/format-2/keys.ts';
import { miningSeedSetting } from './schema/format-2/mining-seed.ts';
import { studyTables } from './schema/format-2/studies.ts';
import { photosTables } from './schema/photos.ts';
import { stagesTables } from './schema/stages.ts';
import { runsTables } from './schema/runs.ts';
import { placesTables } from './schema/places.ts';
import { visionTables } from './schema/vision.ts';
import { traveloguesTables } from './schema/travelogues.ts';
import { matchingTables } from './schema/matching.ts';
import { selectionTables } from './schema/selection.ts';
import { listMarks } from './schema/format-2/marks.ts';

/** "Cice": tells a workspace from any other SQLite file. */
export const APPLICATION_ID = 0x43696365;

/** SQL, or a function where SQL cannot do it. */
type Change = string | ((workspace: Database.Database) => void);

/** Entry n makes format n + 1. */
const migrations: Change[][] = [
  [
    photosTables,
    stagesTables,
    runsTables,
    placesTables,
    visionTables,
    traveloguesTables,
    matchingTables,
    selectionTables,
  ],
  [keyColumns, listMarks, checkInTables, miningSeedSetting, historyTables, boundRankings, studyTables],
];

export function migrate(workspace: Database.Database, create: boolean): void {
  const read = (pragma: string): number => workspace.pragma(pragma, { simple: true }) as number;
  if (read('application_id') !== APPLICATION_ID && !(create && read('schema_version') === 0)) {
    throw new UserError(`${workspace.name} is not a Cicerone workspace.`);
  }
  if (read('user_version') > migrations.length) {
    throw new UserError(`${workspace.name} was saved by a newer Cicerone. Update Cicerone to open it.`);
  }
  if (read('user_version') === migrations.length) return;
  workspace
    .transaction(() => {
      for (const change of migrations.slice(read('user_version')).flat()) {
        if (typeof change === 'string') workspace.exec(change);
        else change(workspace);
      }
      workspace.pragma(`application_id = ${APPLICATION_ID}`);
      workspace.pragma(`user_version = ${migrations.length}`);
    })
    .immediate();
}
