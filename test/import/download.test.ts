import { hash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { download } from '../../src/main/import/download.ts';
import { scratchFolder } from '../support/scratch.ts';

const TEXT = 'hello\n';
// What `echo hello | git hash-object --stdin` prints.
const gitBlob = 'ce013625030ba8dba906f756967f9e9ca394464a';
afterEach(() => vi.unstubAllEnvs());

/** A server that gives these answers in turn, and then the file or the part of it that is asked for. */
async function serving(...answers) {
  const asked = [];
  const server = createServer(({ url, headers: { range } }, response) => {
    const answer = answers[asked.push({ url, range, at: performance.now() }) - 1];
    if (answer) answer(response);
    else response.writeHead(range ? 206 : 200).end(TEXT.slice(/\d+/.exec(range)?.[0]));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const [origin, file] = [`http://127.0.0.1:${server.address().port}`, join(scratchFolder(), 'file')];
  const fetchIt = (more) => download({ urls: [`${origin}/file`], file, hash: { gitBlob }, ...more });
  return {
    server,
    origin,
    asked,
    file,
    fetchIt,
    left: () => readdirSync(dirname(file)),
    text: () => readFileSync(file, 'utf8'),
  };
}

const status = (code, after) => (response) =>
  response.writeHead(code, after === undefined ? {} : { 'retry-after': after }).end();
const half = (response) => response.writeHead(200, { 'content-length': TEXT.length }).write('hel');
const cutShort = (response) => half(response) && setTimeout(() => response.destroy(), 200);

test.each([{ gitBlob }, { sha256: hash('sha256', TEXT) }])(
  'a download is checked, reports progress and is not repeated (%#)',
  async (expected) => {
    const { asked, fetchIt, text } = await serving((response) => response.end(TEXT));
    const progress = [];
    for (const _ of [1, 2]) await fetchIt({ hash: expected, onProgress: (...both) => progress.push(both) });
    expect([text(), progress, asked.length]).toEqual([TEXT, [[6, 6]], 1]);
  },
);

test.each([
  ['its hash is not the expected one', [(response) => response.end('other')], 1],
  ['the server answered 404', [status(404)], 1],
  ['429, and asks to wait 60 minutes', [status(429, '3600')], 1],
  ['503, and asks to wait', [status(503, new Date(Date.now() + 3.6e6).toUTCString())], 1],
  ['the server answered 500', Array(9).fill(status(500, '0')), 5],
])('one that fails with "%s" leaves nothing', async (message, answers, tries) => {
  const { asked, fetchIt, left } = await serving(...answers);
  await expect(fetchIt()).rejects.toThrow(message);
  expect([left(), asked.length]).toEqual([[], tries]);
});

test('a busy server is asked again, no sooner than it says', async () => {
  const { asked, fetchIt, text } = await serving(status(429, '1'), status(503));
  await fetchIt();
  expect([text(), asked.length]).toEqual([TEXT, 3]);
  expect(asked[1].at - asked[0].at).toBeGreaterThan(990);
});

test('after a lost connection, only the rest is fetched', async () => {
  const { asked, fetchIt, text, left } = await serving(cutShort, (response) => response.destroy());
  await fetchIt();
  expect([text(), asked.map(({ range }) => range), left()]).toEqual([
    TEXT,
    [undefined, 'bytes=3-', 'bytes=3-'],
    ['file'],
  ]);
});

test('a cancelled download goes on the next time', async () => {
  const { asked, fetchIt, text, left } = await serving(half);
  const controller = new AbortController();
  const onProgress = () => setTimeout(() => controller.abort(new Error('Stopped')), 200);
  await expect(fetchIt({ signal: controller.signal, onProgress })).rejects.toThrow('Stopped');
  expect(left()).toEqual(['file.part']);
  await fetchIt();
  expect([text(), asked[1].range, left()]).toEqual([TEXT, 'bytes=3-', ['file']]);
});

test.each([
  ['of another file', []],
  ['where the server takes no ranges', [(response) => response.end(TEXT)]],
  ['that is too long', [status(416)]],
])('a part %s is not built on', async (_, answers) => {
  const { file, fetchIt, text } = await serving(...answers);
  writeFileSync(`${file}.part`, 'xyz');
  await fetchIt();
  expect(text()).toBe(TEXT);
});

test('what a killed download left is built on', async () => {
  const { asked, file, fetchIt, text, left } = await serving();
  const part = `${file}.${randomUUID()}.part`;
  writeFileSync(part, 'hel');
  utimesSync(part, 0, 0);
  await fetchIt();
  expect([text(), asked[0].range, left()]).toEqual([TEXT, 'bytes=3-', ['file']]);
});

test('a mirror without the pinned revision gives the next', async () => {
  const { origin, asked, fetchIt } = await serving(status(404));
  await fetchIt({ urls: [`${origin}/pinned`, `${origin}/main`] });
  expect(asked.map(({ url }) => url)).toEqual(['/pinned', '/main']);
});

test.each([
  ['', 1],
  ['127.0.0.1', 0],
])('with NO_PROXY="%s", %i go through the proxy', async (exempt, count) => {
  const [target, proxy] = [await serving(), await serving()];
  let tunnels = 0;
  proxy.server.on('connect', (_request, client) => {
    tunnels++;
    const onward = connect(target.server.address().port, '127.0.0.1', () => {
      client.write('HTTP/1.1 200 OK\r\n\r\n');
      client
        .on('error', () => {})
        .pipe(onward.on('error', () => {}))
        .pipe(client);
    });
  });
  for (const name of ['http_proxy', 'HTTP_PROXY']) vi.stubEnv(name, proxy.origin);
  for (const name of ['no_proxy', 'NO_PROXY']) vi.stubEnv(name, exempt);
  await target.fetchIt();
  expect([target.text(), tunnels + proxy.asked.length]).toEqual([TEXT, count]);
});

test('HTTPS_PROXY is asked for a secure address, and its refusal is reported', async () => {
  const [target, proxy] = [await serving(), await serving()];
  const wanted = [];
  proxy.server.on(
    'connect',
    ({ url }, client) => wanted.push(url) && client.end('HTTP/1.1 403 Forbidden\r\n\r\n'),
  );
  for (const name of ['https_proxy', 'HTTPS_PROXY']) vi.stubEnv(name, proxy.origin);
  for (const name of ['no_proxy', 'NO_PROXY']) vi.stubEnv(name, '');
  await expect(target.fetchIt({ urls: [`${target.origin.replace('http', 'https')}/file`] })).rejects.toThrow(
    'Cannot download',
  );
  expect(wanted).toEqual([new URL(target.origin).host]);
});
