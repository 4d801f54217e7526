// The engine as a child process of a window's host: `process.js [WORKSPACE]`.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { messageOf, wordingOf } from '../../shared/errors.ts';
import type { EngineMessage, Opened, Request } from '../../shared/messages.ts';
import { demoFile } from './corpus/demo/demo-file.ts';
import { Engine } from './engine.ts';
import { recentWorkspaces } from './corpus/workspace/recent.ts';
import { watchAddedMethods } from './recommend/added/watch.ts';

const engine = new Engine();
const running = new Map<string, AbortController>();
// A send fails only when the host is gone, and the engine then closes.
const send = (message: EngineMessage | Opened): unknown => process.send!(message, () => {});

async function openFirst(file: string | undefined): Promise<void> {
  try {
    engine.open(file ?? (await demoFile()));
  } catch (error) {
    engine.open(await demoFile());
    engine.notice = messageOf(error);
  }
}

engine.onOpen = () => send({ opened: engine.workspace.name });
const opened = openFirst(process.argv[2] ?? recentWorkspaces()[0]);
engine.onChange = () => send({ event: 'changed', file: engine.workspace.name });
engine.onOperation = (operation) => send({ event: 'operated', operation });
void opened.then(() => watchAddedMethods(engine.onChange));

process.on('message', async (request: Request) => {
  const { id } = request;
  if ('cancel' in request) return running.get(id)?.abort();
  const controller = new AbortController();
  running.set(id, controller);
  try {
    await opened;
    // Requests that queued up behind the last piece of work may have been cancelled already.
    await nextTurn();
    const result = await engine.call(request.call, request.input as never, {
      signal: controller.signal,
      onProgress: (progress) => send({ id, progress }),
      onPartial: (partial) => send({ id, partial }),
    });
    send({ id, result: result ?? null });
  } catch (error) {
    send({ id, error: wordingOf(error) });
  } finally {
    running.delete(id);
  }
});

// Ctrl+C reaches the whole process group. The host's end is the signal to close the workspace cleanly.
process.on('SIGINT', () => {});
process.on('disconnect', () => void engine.close().finally(() => process.exit()));
