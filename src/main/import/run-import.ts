// One import from end to end. The caller holds the transaction, so any error leaves the workspace as it was.
import { basename, resolve } from 'node:path';
import type { ImportRequest } from '../../shared/api/imports.ts';
import { UserError } from '../../shared/errors.ts';
import { rememberImported } from '../workspace/chosen-paths.ts';
import { noteWriter, writeSummary } from '../workspace/imports.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { ImportWriter } from '../workspace/write-photos.ts';
import { addImages, placePhotos } from './add-photos.ts';
import { addPoisAndVisits } from './add-pois.ts';
import { filtersOf } from './filters.ts';
import { gatherInputs, type Input, type Inputs } from './inputs.ts';
import { store, type Intake } from './intake.ts';
import { Ledger } from './ledger.ts';
import type { SwapTest } from './positions.ts';
import { imageKey } from './claim-images.ts';
import type { TableEvent } from './read-tables.ts';
import { nameCities } from '../workspace/edit-corpus.ts';

export type ImportProgress = (label: string, fraction: number) => void;

function labelOf(paths: string[]): string {
  const first = basename(resolve(paths[0]));
  return paths.length > 1 ? `${first} and ${paths.length - 1} more` : first;
}

/** Gives the share of the inputs' bytes that has been read. */
function trackReading({ tables, images }: Inputs): () => number {
  let [total, done] = [0, 0];
  for (const input of [...tables, ...images]) {
    let read = 0;
    total += input.size;
    input.onRead = (bytes) => {
      done += Math.max(0, bytes - read);
      read = Math.max(read, bytes);
    };
  }
  return () => Math.min(1, done / (total || 1));
}

/** Stores the photo tables as they are read, then the images. Gives the tables of POIs and visits, which wait for them. */
async function addPhotos(
  intake: Intake,
  inputs: Inputs,
  events: AsyncIterable<TableEvent>,
): Promise<Input[]> {
  const { ledger } = intake;
  const waiting: Input[] = [];
  let at = -1;
  for await (const event of events) {
    if (event.kind === 'table') {
      if (inputs.tables[++at]?.name !== event.name)
        throw new UserError('The files changed while they were being imported.');
      if (event.holds === 'photos') ledger.open(event.name, event.title);
      else if (event.holds === 'nothing')
        ledger.skip(event.name, `it${event.title.slice(event.name.length, -1)}`);
      else waiting.push(inputs.tables[at]);
    } else if (event.kind === 'rows') {
      store(intake, ledger.accounts.at(-1)!, event);
      inputs.tables[at].onRead?.(event.bytesRead);
      intake.progress(`Importing ${inputs.tables[at].name}`);
    } else {
      await addImages(
        intake,
        inputs.images.filter((image) => event.unclaimed.has(imageKey(image))),
      );
    }
  }
  for (const { name } of inputs.others) ledger.skip(name, 'it is neither a table nor an image');
  await placePhotos(intake);
  return waiting;
}

function nothingToImport(ledger: Ledger): UserError {
  const rejected = ledger.accounts.find((account) => account.firstRejection)?.firstRejection;
  if (rejected)
    return new UserError(
      `Every row was rejected. ${rejected.file}${rejected.line ? `, line ${rejected.line}` : ''}: ${rejected.reason}.`,
    );
  return new UserError(
    `There are no photos, visits or POIs to import.${ledger.firstSkipped ? ` ${ledger.firstSkipped}.` : ''}`,
  );
}

/** `events` are those of `readTables` for the same request. Gives the import's id. */
export async function runImport(
  workspace: Workspace,
  request: ImportRequest,
  looksSwapped: SwapTest,
  events: AsyncIterable<TableEvent>,
  onProgress: ImportProgress,
): Promise<number> {
  using inputs = await gatherInputs(request.paths);
  const shareRead = trackReading(inputs);
  const writer = new ImportWriter(workspace, request.label ?? labelOf(request.paths));
  const ledger = new Ledger(noteWriter(workspace, writer.id));
  const filters = await filtersOf(request);
  const progress = (label: string): void => onProgress(label, shareRead());
  const intake: Intake = { request, filters, looksSwapped, writer, ledger, unchecked: new Map(), progress };
  await addPoisAndVisits(intake, await addPhotos(intake, inputs, events));

  const counts = ledger.close();
  const { imported, pois, duplicates } = counts;
  if (imported + pois + duplicates + ledger.total('details') === 0) throw nothingToImport(ledger);
  progress('Saving');
  rememberImported([...inputs.tables, ...inputs.images].flatMap(({ path }) => path ?? []));
  if (request.cityNames) nameCities(workspace, request.cityNames);
  const cities = writer.finish();
  writeSummary(workspace, writer.id, {
    ...counts,
    geotagged: cities.reduce((total, city) => total + city.geotagged, 0),
    cities: cities.map(({ name, photos }) => ({ name, photos })),
  });
  return writer.id;
}
