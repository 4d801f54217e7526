// Starts Electron, or says why it cannot be started.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { appRoot } from '../engine/core/locations.ts';

const DOWNLOAD_PATIENCE_MS = 300_000;
/** A failure this early means that the window never opened. */
const STARTUP_MS = 10_000;

async function electronExecutable(): Promise<string | undefined> {
  if (process.env.ELECTRON_EXECUTABLE) return process.env.ELECTRON_EXECUTABLE;
  try {
    // The package downloads its binary when first loaded. A child keeps that failure's stack trace to itself.
    const { stdout } = await promisify(execFile)(process.execPath, ['-p', 'require("electron")'], {
      cwd: appRoot,
      timeout: DOWNLOAD_PATIENCE_MS,
    });
    return stdout.trim().split('\n').at(-1);
  } catch {
    return undefined;
  }
}

/** Why Electron did not start, from what it printed. */
function whyNotStarted(printed: string, executable: string): string {
  if (!/SUID sandbox helper|No usable sandbox/.test(printed)) return 'Electron did not start';
  const helper = join(dirname(executable), 'chrome-sandbox');
  return (
    'this system forbids the user namespaces that Electron’s sandbox needs, as Ubuntu 24.04 does. ' +
    `To allow the sandbox, run: sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`
  );
}

/** Resolves when the window closes, or with the obstacle if there was no window. */
export async function openWindow(workspace: string | undefined): Promise<string | undefined> {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY)
    return 'there is no display';
  const executable = await electronExecutable();
  if (!executable) return 'Electron’s binary could not be downloaded';
  const started = performance.now();
  // Chromium refuses to run its sandbox as root.
  const electron = spawn(executable, [appRoot, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])], {
    stdio: ['inherit', 'inherit', 'pipe'],
    env: {
      ...process.env,
      ELECTRON_RUN_AS_NODE: undefined,
      CICERONE_WORKSPACE: workspace,
    },
  });
  let printed = '';
  electron.stderr.on('data', (text) => (printed = (printed + text).slice(-10_000))).pipe(process.stderr);
  let stopped = false;
  const stop = (): boolean => (stopped = electron.kill());
  process.once('SIGTERM', stop).once('SIGINT', stop);
  const [code] = await once(electron, 'close').catch(() => [1]);
  process.off('SIGTERM', stop).off('SIGINT', stop);
  return code !== 0 && !stopped && performance.now() - started < STARTUP_MS
    ? whyNotStarted(printed, executable)
    : undefined;
}
