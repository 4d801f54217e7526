import { dialog, type BrowserWindow, type OpenDialogOptions } from 'electron';
import type { PickOptions } from '../../shared/messages.ts';

const PROPERTIES: Record<string, OpenDialogOptions['properties']> = {
  file: ['openFile'],
  files: ['openFile', 'multiSelections'],
  folder: ['openDirectory', 'createDirectory'],
};

export async function pickPaths(
  window: BrowserWindow,
  { title, kind, extensions, name }: PickOptions,
): Promise<string[]> {
  const filters = extensions && [
    { name: extensions.join(', '), extensions },
    { name: 'All files', extensions: ['*'] },
  ];
  if (kind !== 'save')
    return (await dialog.showOpenDialog(window, { title, filters, properties: PROPERTIES[kind] })).filePaths;
  const { filePath } = await dialog.showSaveDialog(window, { title, filters, defaultPath: name });
  return filePath ? [filePath] : [];
}
