import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { DesktopBridge, MenuCommand } from '../shared/messages.ts';

const bridge: DesktopBridge = {
  send: (request) => ipcRenderer.send('engine', request),
  onMessage: (listener) => void ipcRenderer.on('engine', (_event, message) => listener(message)),
  onMenu(listener) {
    const forward = (_event: unknown, command: MenuCommand): void => listener(command);
    ipcRenderer.on('menu', forward);
    return () => void ipcRenderer.removeListener('menu', forward);
  },
  pickPaths: (options) => ipcRenderer.invoke('pick', options),
  // Electron 29 added webUtils, and 32 took `path` away.
  pathOf: (file) => webUtils?.getPathForFile(file) ?? (file as File & { path: string }).path,
};

contextBridge.exposeInMainWorld('desktop', bridge);
