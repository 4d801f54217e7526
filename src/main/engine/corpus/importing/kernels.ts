// The readers are loaded only by the kernels that need them: every cold experiment calls `readCity`.
import { setFlagsFromString } from 'node:v8';
import type { MessagePort } from 'node:worker_threads';
import type { ImportPreview, ImportRequest } from '../../../../shared/api/imports.ts';
import type { SwapTest } from '../../../import/positions.ts';
import type { TableEvent } from '../../../import/read-tables.ts';
import type { CityPhotos } from '../../../methods/city-photos.ts';
import { applyEdit, type CorpusEdit } from '../../../workspace/edit-corpus.ts';
import { readCityPhotos } from '../../../workspace/read-photos.ts';
import { changeWorkspace } from '../../../workspace/workspace.ts';
import type { Control } from '../../core/control.ts';
import { resourceFile } from '../../core/locations.ts';
import { receive, send } from '../../core/relay.ts';
import { readUnchanged, type CityInFile } from '../read-unchanged.ts';

const looksSwapped = async (): Promise<SwapTest> =>
  (await import('../../../import/positions.ts')).swapTest(resourceFile('population.gz'));

async function tableEvents(request: ImportRequest): Promise<AsyncIterable<TableEvent>> {
  const [{ readTables }, swapped] = await Promise.all([
    import('../../../import/read-tables.ts'),
    looksSwapped(),
  ]);
  // A table's first rows are kept as its sample. V8 would take all rows for as long-lived, and collect them the slow way.
  setFlagsFromString('--no-allocation-site-pretenuring');
  return readTables(request, swapped);
}

export const preview = async (request: ImportRequest, control: Control): Promise<ImportPreview> =>
  (await import('../../../import/preview.ts')).previewImport(
    request,
    await looksSwapped(),
    control.checkpoint,
  );

/** Reads for `importFiles`, which meanwhile writes on another thread. */
export const readAhead = async (
  { request, port }: { request: ImportRequest; port: MessagePort },
  control: Control,
): Promise<void> => send(await tableEvents(request), port, () => control.checkpoint(0));

/** Without the `port` of `readAhead` it reads for itself. Reports what it is doing, and gives the import's id. */
export async function importFiles(
  { file, request, port }: { file: string; request: ImportRequest; port?: MessagePort },
  control: Control<string>,
): Promise<number> {
  const [{ runImport }, swapped] = await Promise.all([
    import('../../../import/run-import.ts'),
    looksSwapped(),
  ]);
  let [shown, done] = ['', 0];
  const events = port
    ? receive<TableEvent>(port, () => control.checkpoint(done))
    : await tableEvents(request);
  return changeWorkspace(file, (workspace) =>
    runImport(workspace, request, swapped, events, (label, fraction) => {
      if (label !== shown) control.report((shown = label));
      control.checkpoint((done = fraction));
    }),
  );
}

export const editCorpus = ({ file, edit }: { file: string; edit: CorpusEdit }): Promise<string[]> =>
  changeWorkspace(file, (workspace) => applyEdit(workspace, edit), {
    removes: 'undo' in edit || 'remove' in edit,
  });

export const readCity = (city: CityInFile): CityPhotos => readUnchanged(city, readCityPhotos);
