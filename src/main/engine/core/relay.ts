// Passes what one kernel makes to another that runs beside it, a few items ahead.
import { on } from 'node:events';
import type { MessagePort } from 'node:worker_threads';

const AHEAD = 16;

/** Waits for each next message. If either side fails, its job ends, and `checkpoint` then stops the other. */
function listen<Message>(
  port: MessagePort,
  checkpoint: () => void,
): Disposable & { next(): Promise<Message> } {
  const cancelled = new AbortController();
  const watch = setInterval(() => Promise.try(checkpoint).catch((error) => cancelled.abort(error)), 50);
  const messages = on(port, 'message', { signal: cancelled.signal });
  return {
    next: () =>
      messages.next().then(
        ({ value }) => value![0],
        (error) => Promise.reject(cancelled.signal.reason ?? error),
      ),
    [Symbol.dispose]() {
      clearInterval(watch);
      port.close();
    },
  };
}

export async function send<Item>(
  items: AsyncIterable<Item>,
  port: MessagePort,
  checkpoint: () => void,
): Promise<void> {
  using requests = listen(port, checkpoint);
  for await (const value of items) {
    await requests.next();
    checkpoint();
    port.postMessage({ value });
  }
  port.postMessage({ done: true });
}

export async function* receive<Item>(port: MessagePort, checkpoint: () => void): AsyncGenerator<Item> {
  using answers = listen<IteratorResult<Item>>(port, checkpoint);
  for (let asked = 0; asked < AHEAD; asked++) port.postMessage(null);
  for (let answer = await answers.next(); !answer.done; answer = await answers.next()) {
    port.postMessage(null);
    yield answer.value;
  }
}
