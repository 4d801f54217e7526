import type { ImportPreview, ImportRequest } from '../../../shared/api/imports.ts';
import { swapTest, type SwapTest } from '../../import/positions.ts';
import { runImport } from '../../import/run-import.ts';
import { applyEdit, type CorpusEdit } from '../../workspace/edit-corpus.ts';
import { changeWorkspace } from '../../workspace/workspace.ts';
import type { Control } from '../control.ts';
import { resourceFile } from '../locations.ts';

const looksSwapped = (): SwapTest => swapTest(resourceFile('population.gz'));

export const preview = async (request: ImportRequest, control: Control): Promise<ImportPreview> =>
  (await import('../../import/preview.ts')).previewImport(request, looksSwapped(), control.checkpoint);

/** Reports what it is reading, and gives the import's id. */
export function importFiles(
  { file, request }: { file: string; request: ImportRequest },
  control: Control<string>,
): Promise<number> {
  let shown = '';
  return changeWorkspace(file, (workspace) =>
    runImport(workspace, request, looksSwapped(), (label, fraction) => {
      if (label !== shown) control.report((shown = label));
      control.checkpoint(fraction);
    }),
  );
}

export const editCorpus = ({ file, edit }: { file: string; edit: CorpusEdit }): Promise<void> =>
  changeWorkspace(file, (workspace) => applyEdit(workspace, edit));
