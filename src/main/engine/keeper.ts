// Runs one command of a user's method, and ends all its processes when it exits, runs out of time or is no longer
// wanted. This is a process of its own so that they end even if the engine is killed.
import { spawn } from 'node:child_process';
import { rmSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import pidtree from 'pidtree';
import type { Ending, Order } from './recommend/added/run-command.ts';

const KEPT_CHARACTERS = 8000;
/** How long to wait for the last output, which a process that got away could hold open for ever. */
const DRAIN_MS = 500;

const { command, cwd, folder, timeout }: Order = JSON.parse(process.argv[2]);
const child = spawn(command[0], [...command.slice(1), folder], {
  cwd,
  detached: process.platform !== 'win32',
  stdio: ['ignore', 'pipe', 'pipe'],
  windowsHide: true,
});

const printed = { stdout: '', stderr: '' };
for (const name of ['stdout', 'stderr'] as const)
  child[name]
    .setEncoding('utf8')
    .on('data', (text) => (printed[name] = (printed[name] + text).slice(-KEPT_CHARACTERS)));
const drained = new Promise((resolve) => child.on('close', resolve));

/** The group has the orphans too, and the tree has those that started a group of their own. */
async function endProcesses(): Promise<void> {
  if (!child.pid) return;
  const isRunning = child.exitCode === null && child.signalCode === null;
  const tree = isRunning ? [child.pid, ...(await pidtree(child.pid).catch(() => []))] : [];
  for (const pid of [-child.pid, ...tree]) {
    try {
      process.kill(pid, 'SIGKILL');
    } catch {
      // It has ended already.
    }
  }
}

const ending = await new Promise<Ending>((resolve) => {
  child.on('error', ({ code }: NodeJS.ErrnoException) => resolve({ unstarted: code }));
  child.on('exit', (code, signal) => resolve({ code, signal }));
  setTimeout(() => resolve({ timedOut: true }), 1000 * timeout);
  // A scheduler sends its signal to every process of a job.
  process.on('disconnect', () => resolve({})).on('SIGTERM', () => resolve({ signal: 'SIGTERM' }));
  if (!process.connected) resolve({});
});
await endProcesses();
await Promise.race([drained, delay(DRAIN_MS)]);
if (process.connected) await new Promise((sent) => process.send!({ ...ending, ...printed }, sent));
else rmSync(folder, { recursive: true, force: true });
process.exit();
