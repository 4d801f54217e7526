// Keeps the engine's process running for a window's host, and starts it again if it dies.
// Electron loads this file, so it uses nothing newer than Node 18.
import { fork, type ChildProcess } from 'node:child_process';
import type { EngineMessage, Opened, Request } from '../../../shared/messages.ts';

const RESTART_AFTER_MS = 500;

interface SupervisorOptions {
  entry: string;
  node: string;
  workspace?: string;
  onMessage(message: EngineMessage): void;
  onOpen?(file: string): void;
}

export interface Supervisor {
  /** The file that the engine has open, or is about to. */
  workspace(): string | undefined;
  send(request: Request): void;
  /** Cancels these requests, or all: the page that made them is gone. */
  cancel(ids?: Iterable<string>): void;
  /** Resolves once the engine has closed the workspace and ended. */
  stop(): Promise<void>;
}

export function superviseEngine({
  entry,
  node,
  workspace,
  onMessage,
  onOpen,
}: SupervisorOptions): Supervisor {
  const unanswered = new Set<string>();
  const waiting: Request[] = [];
  let child: ChildProcess;
  let ended: Promise<void>;
  let stopped = false;

  function start(): void {
    child = fork(entry, workspace ? [workspace] : [], { execPath: node, execArgv: [] });
    ended = new Promise((resolve) => child.once('exit', () => resolve()).once('close', () => resolve()));
    child.on('message', (message: EngineMessage | Opened) => {
      if ('opened' in message) {
        workspace = message.opened;
        return onOpen?.(workspace);
      }
      if ('result' in message || 'error' in message) unanswered.delete(message.id);
      onMessage(message);
    });
    child.on('error', (error) => console.error(`The engine: ${error.message}`));
    child.on('close', () => {
      if (stopped) return;
      for (const id of unanswered) onMessage({ id, error: ['The engine stopped before it finished this.'] });
      unanswered.clear();
      setTimeout(() => {
        if (stopped) return;
        start();
        onMessage({ event: 'restarted' });
      }, RESTART_AFTER_MS);
    });
    waiting.splice(0).forEach(send);
  }

  function send(request: Request): void {
    if (!child.connected) return void waiting.push(request);
    if ('call' in request) unanswered.add(request.id);
    child.send(request);
  }

  start();
  return {
    workspace: () => workspace,
    send,
    cancel(ids = unanswered) {
      for (const id of ids) send({ id, cancel: true });
    },
    stop() {
      stopped = true;
      if (child.connected) child.disconnect();
      return ended;
    },
  };
}
