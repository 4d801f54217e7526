import { Menu } from 'electron';
import type { MenuCommand } from '../../shared/messages.ts';

export function buildMenu(run: (command: MenuCommand) => void): Menu {
  const isMac = process.platform === 'darwin';
  return Menu.buildFromTemplate([
    ...(isMac ? [{ role: 'appMenu' as const }] : []),
    {
      label: '&File',
      submenu: [
        { label: 'New Workspace…', accelerator: 'CmdOrCtrl+N', click: () => run('new') },
        { label: 'Open Workspace…', accelerator: 'CmdOrCtrl+O', click: () => run('open') },
        { label: 'Open the Demo', click: () => run('demo') },
        { type: 'separator' },
        { label: 'Import…', accelerator: 'CmdOrCtrl+I', click: () => run('import') },
        { type: 'separator' },
        { role: isMac ? 'close' : 'quit' },
      ],
    },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [{ role: 'resetZoom' }, { role: 'zoomIn' }, { role: 'zoomOut' }, { role: 'togglefullscreen' }],
    },
  ]);
}
