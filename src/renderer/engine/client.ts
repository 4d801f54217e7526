// Calls the engine, through Electron's bridge or a WebSocket.
import type { Caller } from '../../shared/api/index.ts';
import { UserError } from '../../shared/errors.ts';
import type { EngineEvent, EngineMessage, Reply, Request } from '../../shared/messages.ts';
import { inLabels } from '../../shared/labels.ts';
import { useKnownParameters } from '../state/known-parameters.ts';

export type ConnectionEvent = EngineEvent | { event: 'lost' };

const LOST = ['Cicerone is no longer running. Start it again and open the address that it prints.'];
const pending = new Map<string, (reply: Reply) => void>();
const listeners: ((event: ConnectionEvent) => void)[] = [];

export const onEngineEvent = (listener: (event: ConnectionEvent) => void): void =>
  void listeners.push(listener);

function receive(message: EngineMessage | ConnectionEvent): void {
  if ('event' in message) listeners.forEach((listener) => listener(message));
  else pending.get(message.id)?.(message);
}

function connect(): (request: Request) => void {
  const { desktop } = window;
  if (desktop) {
    desktop.onMessage(receive);
    return desktop.send;
  }
  const socket = new WebSocket(`ws://${location.host}${location.pathname}`);
  const settled = new Promise((resolve) => (socket.onopen = socket.onerror = resolve));
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = () => {
    for (const id of pending.keys()) receive({ id, error: LOST });
    receive({ event: 'lost' });
  };
  return (request) =>
    void settled.then(() =>
      socket.readyState === WebSocket.OPEN
        ? socket.send(JSON.stringify(request))
        : receive({ id: request.id, error: LOST }),
    );
}

const send = connect();

export const call: Caller = (name, input, { signal, onProgress, onPartial } = {}) =>
  new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const id = crypto.randomUUID();
    pending.set(id, (reply) => {
      if ('progress' in reply) return onProgress?.(reply.progress);
      if ('partial' in reply) return onPartial?.(reply.partial as never);
      pending.delete(id);
      if ('error' in reply) reject(new UserError(inLabels(reply.error, useKnownParameters.getState())));
      else resolve(reply.result as never);
    });
    signal?.addEventListener('abort', () => {
      if (pending.delete(id)) send({ id, cancel: true });
      reject(signal.reason);
    });
    send({ id, call: name, input });
  });
