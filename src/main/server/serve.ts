// Serves the interface to a browser on this machine only, behind a random token.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { WebSocketServer, type WebSocket } from 'ws';
import { z } from 'zod';
import { NOT_FROM_BROWSER } from '../../shared/api/methods.ts';
import { CONTENT_SECURITY_POLICY, type Request } from '../../shared/messages.ts';
import { appRoot, engineEntry } from '../engine/core/locations.ts';
import { superviseEngine } from '../engine/core/supervisor.ts';

export interface Serving {
  url: string;
  close(): void;
}

const requestSchema = z.looseObject({ id: z.string(), call: z.string().optional() });

export async function serve({
  workspace,
  port = 0,
}: {
  workspace?: string;
  port?: number;
}): Promise<Serving> {
  // The token is the first part of every path. A cookie would be sent to every other local port too.
  const prefix = `/${randomBytes(24).toString('base64url')}/`;
  const files = sirv(join(appRoot, 'out/renderer'));
  const server = createServer();
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const bound = (server.address() as AddressInfo).port;

  function allowed({ url = '', headers: { host, origin } }: IncomingMessage, needsOrigin: boolean): boolean {
    const given = Buffer.alloc(prefix.length);
    given.write(url);
    return (
      timingSafeEqual(given, Buffer.from(prefix)) &&
      [`127.0.0.1:${bound}`, `localhost:${bound}`].includes(host ?? '') &&
      (origin === undefined ? !needsOrigin : origin === `http://${host}`)
    );
  }

  server.on('request', (request, response) => {
    if (!allowed(request, false))
      return void response.writeHead(403).end('Open the address that Cicerone printed.');
    response.setHeader('Content-Security-Policy', CONTENT_SECURITY_POLICY);
    response.setHeader('Referrer-Policy', 'no-referrer');
    request.url = request.url!.slice(prefix.length - 1);
    // The page needs no ranges, and sirv throws on one that ends before it starts.
    delete request.headers.range;
    files(request, response);
  });

  const sockets = new WebSocketServer({
    server,
    verifyClient: ({ req }: { req: IncomingMessage }) => allowed(req, true),
  });
  const askers = new Map<string, WebSocket>();
  const engine = superviseEngine({
    entry: engineEntry('process'),
    node: process.execPath,
    workspace,
    onMessage(message) {
      const listeners = 'id' in message ? [askers.get(message.id)] : sockets.clients;
      for (const socket of listeners) socket?.send(JSON.stringify(message));
      if ('result' in message || 'error' in message) askers.delete(message.id);
    },
  });

  sockets.on('connection', (socket) => {
    socket.on('message', (data) => {
      try {
        const request = requestSchema.parse(JSON.parse(String(data))) as Request;
        if ('call' in request && request.call === 'methods.add')
          return socket.send(JSON.stringify({ id: request.id, error: [NOT_FROM_BROWSER] }));
        if ('call' in request) askers.set(request.id, socket);
        engine.send(request);
      } catch {
        socket.close(1007, 'Not a request.');
      }
    });
    socket.on('error', () => socket.terminate());
    socket.on('close', () =>
      engine.cancel([...askers].filter(([, asker]) => asker === socket).map(([id]) => id)),
    );
  });

  return {
    url: `http://127.0.0.1:${bound}${prefix}`,
    close() {
      void engine.stop();
      sockets.clients.forEach((socket) => socket.terminate());
      server.close();
      server.closeAllConnections();
    },
  };
}
