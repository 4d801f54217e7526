// Electron's main process: one window, with the engine in a process of its own.
import { join } from 'node:path';
import {
  app,
  BrowserWindow,
  dialog,
  ipcMain,
  Menu,
  nativeTheme,
  screen,
  type IpcMainEvent,
  type IpcMainInvokeEvent,
} from 'electron';
import { bundledNode, exitOn, installProblem } from '../../../bin/runtime.js';
import { WORKSPACE_EXTENSION, type PickOptions, type Request } from '../../shared/messages.ts';
import { superviseEngine } from '../engine/core/supervisor.ts';
import { pickPaths } from './dialogs.ts';
import { buildMenu } from './menu.ts';
import { confine, PAGE_URL, registerScheme, servePage } from './page.ts';

const root = app.getAppPath();
let window: BrowserWindow | undefined;

const problem = installProblem(root);
if (problem) dialog.showErrorBox('Cicerone cannot start', problem);
exitOn(problem);

const engine = superviseEngine({
  entry: join(root, 'out/engine/process.js'),
  node: bundledNode(root)!.executable,
  workspace:
    process.env.CICERONE_WORKSPACE ?? process.argv.find((word) => word.endsWith(`.${WORKSPACE_EXTENSION}`)),
  onMessage: (message) => window?.webContents.send('engine', message),
});

const fromOurPage = (event: IpcMainEvent | IpcMainInvokeEvent): boolean =>
  event.sender === window?.webContents && event.senderFrame?.url.startsWith(PAGE_URL) === true;

ipcMain.on('engine', (event, request: Request) => fromOurPage(event) && engine.send(request));
ipcMain.handle('pick', (event, options: PickOptions) =>
  fromOurPage(event) ? pickPaths(window!, options) : [],
);

registerScheme();
app.on('open-file', (event, file) => {
  event.preventDefault();
  engine.send({ id: `open ${file}`, call: 'workspace.open', input: { file } });
});
app.on('window-all-closed', () => app.quit());
// Windows ends a child with its parent, so quitting waits until the engine has closed the workspace.
app.on('will-quit', (event) => {
  event.preventDefault();
  void engine.stop().then(() => app.exit());
});

void app.whenReady().then(() => {
  servePage(join(root, 'out/renderer'));
  const room = screen.getPrimaryDisplay().workAreaSize;
  window = new BrowserWindow({
    width: Math.min(room.width, 1440),
    height: Math.min(room.height, 900),
    minWidth: 1024,
    minHeight: 640,
    icon: join(root, 'resources/icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#242424' : '#ffffff',
    webPreferences: { preload: join(root, 'out/preload/bridge.cjs'), spellcheck: false },
  });
  window.on('closed', () => (window = undefined));
  confine(window.webContents);
  Menu.setApplicationMenu(buildMenu((command) => window?.webContents.send('menu', command)));
  return window.loadURL(PAGE_URL);
});
