import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { app, dialog, type BrowserWindow, type FileFilter, type OpenDialogOptions } from 'electron';
import { withExtension } from '../../shared/extension.ts';
import type { PickOptions } from '../../shared/messages.ts';

const PROPERTIES: Record<string, OpenDialogOptions['properties']> = {
  file: ['openFile'],
  files: ['openFile', 'multiSelections'],
  folder: ['openDirectory', 'createDirectory'],
};

// From Electron 43 on, a dialog that is given no folder opens in Downloads.
const folderNote = (): string => join(app.getPath('userData'), 'last-folder.txt');

function lastFolder(): string {
  const folder = existsSync(folderNote()) && readFileSync(folderNote(), 'utf8');
  return folder && existsSync(folder) ? folder : app.getPath('documents');
}

async function pickToSave(
  window: BrowserWindow,
  options: PickOptions,
  filters?: FileFilter[],
  proposed = join(lastFolder(), options.name ?? ''),
): Promise<string[]> {
  const { filePath } = await dialog.showSaveDialog(window, {
    title: options.title,
    filters,
    defaultPath: proposed,
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  if (!filePath) return [];
  const file = withExtension(filePath, options.extensions);
  // The dialog has asked only about the name as it was typed.
  if (file === filePath || !existsSync(file)) return [file];
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    title: 'Replace the file?',
    message: `${basename(file)} exists already. Replace it?`,
    buttons: ['Choose Another Name', 'Replace'],
    defaultId: 0,
    cancelId: 0,
  });
  return response === 1 ? [file] : pickToSave(window, options, filters, file);
}

export async function pickPaths(window: BrowserWindow, options: PickOptions): Promise<string[]> {
  const { title, kind, extensions } = options;
  const filters = extensions && [
    { name: extensions.join(', '), extensions },
    { name: 'All files', extensions: ['*'] },
  ];
  const paths =
    kind === 'save'
      ? await pickToSave(window, options, filters)
      : (
          await dialog.showOpenDialog(window, {
            title,
            filters,
            defaultPath: lastFolder(),
            properties: PROPERTIES[kind],
          })
        ).filePaths;
  if (paths.length > 0) writeFileSync(folderNote(), dirname(paths[0]));
  return paths;
}
