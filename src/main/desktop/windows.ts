// One window for each open workspace, each with an engine in a process of its own.
import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import {
  app,
  BrowserWindow,
  nativeTheme,
  screen,
  type IpcMainEvent,
  type IpcMainInvokeEvent,
} from 'electron';
import { bundledNode } from '../../../bin/runtime.js';
import { superviseEngine, type Supervisor } from '../engine/core/supervisor.ts';
import { confine, PAGE_URL, servePage } from './page.ts';

export interface Workbench {
  window: BrowserWindow;
  engine: Supervisor;
}

const root = app.getAppPath();
const workbenches = new Set<Workbench>();
const stopping: Promise<void>[] = [];
const isReady = app.whenReady().then(() => servePage(join(root, 'out/renderer')));

const realPath = (file?: string): string | undefined =>
  file && existsSync(file) ? realpathSync.native(file) : file;

const showing = (file: string, besides?: Workbench): Workbench | undefined =>
  [...workbenches].find((each) => each !== besides && realPath(each.engine.workspace()) === realPath(file));

function bringForward({ window }: Workbench): void {
  if (window.isMinimized()) window.restore();
  window.focus();
}

function openWorkbench(workspace?: string): void {
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    width: Math.min(room.width, 1440),
    height: Math.min(room.height, 900),
    minWidth: 1024,
    minHeight: 640,
    icon: join(root, 'resources/icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#242424' : '#ffffff',
    webPreferences: { preload: join(root, 'out/preload/bridge.cjs'), spellcheck: false },
  });
  const engine = superviseEngine({
    entry: join(root, 'out/engine/process.js'),
    node: bundledNode(root)!.executable,
    workspace,
    onMessage: (message) => window.isDestroyed() || window.webContents.send('engine', message),
    onOpen(file) {
      const twin = showing(file, workbench);
      if (!twin || window.isDestroyed()) return;
      window.close();
      bringForward(twin);
    },
  });
  const workbench = { window, engine };
  workbenches.add(workbench);
  window.on('closed', () => {
    workbenches.delete(workbench);
    stopping.push(engine.stop());
  });
  confine(window.webContents);
  void window.loadURL(PAGE_URL);
}

/** In the window that has it, else in a new one. With none named, any window will do. */
export async function showWorkspace(file?: string): Promise<void> {
  await isReady;
  const open = file ? showing(file) : [...workbenches][0];
  if (open) bringForward(open);
  else openWorkbench(file);
}

/** Undefined unless the message comes from our own page. */
export const senderOf = ({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): Workbench | undefined =>
  [...workbenches].find(
    ({ window }) => window.webContents === sender && senderFrame?.url.startsWith(PAGE_URL),
  );

/** Resolves once the engines of all closed windows have closed their workspaces. */
export const enginesStopped = (): Promise<unknown> => Promise.all(stopping);
