// One import into a scenic spot, from files to the workspace. It runs on a worker, with a connection of its own.
import { basename } from 'node:path';
import type { InputOf } from '../../../../shared/api/index.ts';
import type { SpotImportReport } from '../../../../shared/api/travelogues.ts';
import { UserError } from '../../../../shared/errors.ts';
import { Ledger } from '../../../import/ledger.ts';
import { accountForSpot } from '../../../import/travelogues/accounts.ts';
import { readSpotFiles, type SpotFiles } from '../../../import/travelogues/read-spot.ts';
import { sum } from '../../../methods/math/lists.ts';
import { rememberImported } from '../../../workspace/chosen-paths.ts';
import { noteWriter, writeSummary } from '../../../workspace/imports.ts';
import { addVectors } from '../../../workspace/imported-vectors.ts';
import { listSpots } from '../../../workspace/spots.ts';
import { changeWorkspace } from '../../../workspace/workspace.ts';
import { addToSpot } from '../../../workspace/write-spot.ts';
import type { Control } from '../../core/control.ts';
import { readVectorTable } from '../vision/vector-table.ts';
import { withName } from '../../../../shared/names.ts';

export type SpotImportRequest = InputOf<'travelogues.import'> & { file: string };

function nothingToImport({ files }: SpotFiles): UserError {
  const [rejected, skipped] = [
    files.find((file) => file.rejected.length > 0),
    files.find((file) => file.skipped),
  ];
  const cause = rejected
    ? `${rejected.name}, line ${rejected.rejected[0].line}: ${rejected.rejected[0].reason}`
    : skipped
      ? `${skipped.name}: ${skipped.skipped}`
      : 'there are no travelogues, routes, albums or attractions in it';
  return new UserError(`Nothing could be imported: ${cause}.`);
}

export async function importSpot(
  { file, paths, spot, southern, ...options }: SpotImportRequest,
  control: Control,
): Promise<SpotImportReport> {
  const read = await readSpotFiles(paths, options, control.checkpoint);
  const { input, files, remarks, vectorFiles } = read;
  const vectorTables = await Array.fromAsync(vectorFiles, (each) =>
    readVectorTable({ ...each, name: basename(each.name) }, control),
  );
  const usable = sum(Object.values(input).map(({ length }) => length));
  if (usable + vectorTables.length === 0) throw nothingToImport(read);
  const label =
    paths.length > 3
      ? `${basename(paths[0])} and ${paths.length - 1} more`
      : paths.map((path) => basename(path)).join(', ');

  const counts = await changeWorkspace(file, (workspace) => {
    const known = withName(listSpots(workspace), spot);
    if (known) spot = known.name;
    if (usable === 0 && !known)
      throw new UserError(
        `There is no scenic spot "${spot}". Import its photos before, or with, their vectors.`,
      );
    const { id, counts: added, duplicates } = addToSpot(workspace, { spot, label, southern }, input);
    const ledger = new Ledger(noteWriter(workspace, id));
    accountForSpot(ledger, read, duplicates);
    writeSummary(workspace, id, { ...ledger.close(), geotagged: 0, cities: [] });
    rememberImported(read.paths);
    for (const table of vectorTables) addVectors(workspace, table);
    control.checkpoint(1);
    return { id, ...added, spotKey: known?.key ?? spot };
  });
  const rejected = sum(files.map((each) => each.rejected.length));
  const vectors = Math.max(0, ...vectorTables.map(({ ids }) => ids.length));
  return {
    spot,
    rows: usable + rejected,
    imported: usable - counts.duplicates,
    rejected,
    ...counts,
    vectors,
    files,
    remarks,
  };
}
