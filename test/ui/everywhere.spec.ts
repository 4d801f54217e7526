// What must hold on every view and in every export.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataExports, itemFormats } from '../../src/shared/api/exports.ts';
import { TRIP_FORMATS } from '../../src/shared/api/trip.ts';
import { demoCopy, openEngine } from '../support/engine.ts';
import { projectRoot, scratchFolder } from '../support/scratch.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

function watchedNetwork() {
  const log = join(scratchFolder(), 'network.log');
  writeFileSync(log, '');
  const env = {
    NETWORK_LOG: log,
    NODE_OPTIONS: `--import="${join(projectRoot, 'test/support/watch-network.js')}"`,
  };
  return { env, attempts: () => readFileSync(log, 'utf8') };
}

test('the watch on the engine sees a request from a worker', () => {
  const { env, attempts } = watchedNetwork();
  const request = `new (require('node:worker_threads').Worker)(new URL('data:text/javascript,fetch("http://127.0.0.1:4000").catch(() => {})'))`;
  spawnSync(process.execPath, ['-e', request], { env: { ...process.env, ...env } });
  expect(attempts()).toContain('4000');
});

test('every view is accessible, fits the window and is labelled synthetic, and nothing uses the network', async ({
  open,
}) => {
  test.slow();
  const engine = openEngine(demoCopy());
  const workspace = engine.workspace.name;
  const kept = { pair: { source: 'Rome', target: 'Paris' }, repeats: 1 };
  await engine.call('workspace.operate', { do: 'set', values: { iterations: 10, nz: 10 } });
  for (const [name, value] of Object.entries(kept))
    await engine.call('workspace.operate', { do: 'keep', name, value });
  await engine.close();

  const { env, attempts } = watchedNetwork();
  const { page, show, titles, settled, saveAs } = await open(workspace, env);
  const outside = [];
  const note = (url) =>
    /^(https?|wss?):/.test(url) && new URL(url).host !== new URL(page.url()).host && outside.push(url);
  page.on('request', (request) => note(request.url())).on('websocket', (socket) => note(socket.url()));
  // What the content security policy stops never becomes a request, but it was still attempted.
  await page.exposeFunction('noteBlocked', note);
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', (event) => window.noteBlocked(event.blockedURI)),
  );
  await page.reload();

  for (const title of await titles()) {
    await show(title);
    for (const colorScheme of ['dark', 'light']) {
      await page.emulateMedia({ colorScheme });
      await settled();
      await expectAccessible(page, `${title}, ${colorScheme}`);
    }
    await expect.soft(page.getByRole('banner').getByText('Synthetic data')).toBeVisible();
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth - innerWidth), { message: title })
      .toBeLessThanOrEqual(0);
    expect.soft(await page.getByRole('button', { name: 'Try again' }).count(), title).toBe(0);
  }

  const folder = scratchFolder();
  const exported = async (name, menu, item) => {
    await saveAs(join(folder, name), menu, item);
    await expect.poll(() => existsSync(join(folder, name))).toBe(true);
  };
  await show('Lab');
  for (const [format, { title }] of Object.entries(itemFormats))
    await exported(`figure.${format}`, 'Export MAP@n', new RegExp(`^${title}$`));
  await show('Statistics');
  for (const [what, { title, extension }] of Object.entries(dataExports))
    await exported(extension ? `${what}.${extension}` : what, 'Export data', title);
  await show('Trip');
  for (const [format, title] of Object.entries(TRIP_FORMATS))
    await exported(`trip.${format}`, 'Take it along', title);

  for (const name of [
    'figure.svg',
    'figure.csv',
    'figure.json',
    'figure.tex',
    'scores.csv',
    'pois.geojson',
    'trip.html',
    'trip.gpx',
  ]) {
    expect.soft(readFileSync(join(folder, name), 'utf8'), name).toMatch(/synthetic/i);
  }
  expect(outside).toEqual([]);
  expect(attempts()).toBe('');
});
