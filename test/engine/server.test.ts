import { once } from 'node:events';
import { get } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import WebSocket from 'ws';
import { NOT_FROM_BROWSER } from '../../src/shared/api/methods.ts';
import { methodFile } from '../support/own-method.ts';
import { townWorkspace } from '../support/town.ts';
import { startServer } from '../support/window.ts';

let server;
beforeAll(async () => (server = await startServer(await townWorkspace([]))));
afterAll(() => server.stop());

const statusOf = async (url, headers = {}) =>
  (await once(get(url, { headers }), 'response'))[0].resume().statusCode;

test('the page needs the token, this host and this origin', async () => {
  const { origin, hostname } = new URL(server.url);
  expect(hostname).toBe('127.0.0.1');
  expect(await statusOf(server.url)).toBe(200);
  expect(await statusOf(`${origin}/`)).toBe(403);
  expect(await statusOf(`${origin}/${'x'.repeat(32)}/`)).toBe(403);
  expect(await statusOf(server.url, { host: 'elsewhere.example' })).toBe(403);
  expect(await statusOf(server.url, { origin: 'http://elsewhere.example' })).toBe(403);
});

test('a range that ends before it starts does not stop the server', async () => {
  expect(await statusOf(server.url, { range: 'bytes=9-1' })).toBe(200);
  expect(await statusOf(server.url)).toBe(200);
});

test('the engine needs the token and this origin too', async () => {
  const { origin } = new URL(server.url);
  const connect = async (url, options) => {
    const socket = new WebSocket(url.replace('http', 'ws'), options);
    await once(socket, 'open');
    return socket;
  };
  await expect(connect(`${origin}/`, { origin })).rejects.toThrow(/401/);
  await expect(connect(server.url, {})).rejects.toThrow(/401/);
  await expect(connect(server.url, { origin: 'http://elsewhere.example' })).rejects.toThrow(/401/);
  const socket = await connect(server.url, { origin });
  socket.send(JSON.stringify({ id: '1', call: 'workspace.info', input: {} }));
  expect(JSON.parse((await once(socket, 'message'))[0])).toMatchObject({ id: '1', result: { name: 'Test' } });
  socket.send(JSON.stringify({ id: '2', call: 'lab.evaluate', input: { params: { ns: 0 } } }));
  const { error } = JSON.parse((await once(socket, 'message'))[0]);
  expect(error).toContainEqual({ kind: 'parameter', key: 'ns', text: 'ns' });
  socket.send(JSON.stringify({ id: '3', call: 'methods.add', input: { file: methodFile('') } }));
  expect(JSON.parse((await once(socket, 'message'))[0]).error).toEqual([NOT_FROM_BROWSER]);
  socket.send('not a request');
  expect((await once(socket, 'close'))[0]).toBe(1007);
});
