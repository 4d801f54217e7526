// Electron's main process. There is only one: starting another hands it the workspace to show.
import { resolve } from 'node:path';
import { app, BrowserWindow, dialog, ipcMain, Menu } from 'electron';
import { exitOn, installProblem } from '../../../bin/runtime.js';
import { WORKSPACE_EXTENSION, type PickOptions, type Request } from '../../shared/messages.ts';
import { pickPaths } from './dialogs.ts';
import { buildMenu } from './menu.ts';
import { registerScheme } from './page.ts';
import { enginesStopped, senderOf, showWorkspace } from './windows.ts';

const problem = installProblem(app.getAppPath());
if (problem) dialog.showErrorBox('Cicerone cannot start', problem);
exitOn(problem);

const named =
  process.env.CICERONE_WORKSPACE ?? process.argv.find((word) => word.endsWith(`.${WORKSPACE_EXTENSION}`));
const workspace = named && resolve(named);
if (!app.requestSingleInstanceLock({ workspace: workspace ?? '' })) process.exit();

ipcMain.on('engine', (event, request: Request) => senderOf(event)?.engine.send(request));
ipcMain.handle('pick', (event, options: PickOptions) => {
  const sender = senderOf(event);
  return sender ? pickPaths(sender.window, options) : [];
});

registerScheme();
app.on('second-instance', (_event, _words, _folder, data) =>
  showWorkspace((data as { workspace: string }).workspace),
);
app.on('open-file', (event, file) => {
  event.preventDefault();
  void showWorkspace(file);
});
app.on('window-all-closed', () => app.quit());
// Windows ends a child with its parent, so quitting waits until the engines have closed their workspaces.
app.on('will-quit', (event) => {
  event.preventDefault();
  void enginesStopped().then(() => app.exit());
});

void app.whenReady().then(() => {
  const target = (): BrowserWindow | undefined =>
    BrowserWindow.getFocusedWindow() ?? BrowserWindow.getAllWindows()[0];
  Menu.setApplicationMenu(buildMenu((command) => target()?.webContents.send('menu', command)));
  return showWorkspace(workspace);
});
