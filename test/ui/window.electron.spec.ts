import { execFileSync } from 'node:child_process';
import { readFileSync, renameSync } from 'node:fs';
import { townWorkspace } from '../support/town.ts';
import { expect, test } from './fixtures.ts';

test('the desktop window is confined to its own page', async ({ open }) => {
  const { page, app } = await open(await townWorkspace());
  await expect(page.getByRole('row', { name: /^ATCF 0\.\d{4}/ })).toBeVisible();
  expect(await page.evaluate(() => [typeof require, typeof process, window.open('about:blank')])).toEqual([
    'undefined',
    'undefined',
    null,
  ]);
  const policy = await page.evaluate(async () =>
    (await fetch(location.href)).headers.get('Content-Security-Policy'),
  );
  expect(policy).toContain("default-src 'self'");
  expect(app.windows()).toHaveLength(1);
});

test('the window says when the engine dies, and goes on with a new one', async ({ open }) => {
  const { page, pid, type, settled } = await open(await townWorkspace());
  await settled();
  process.kill(Number(execFileSync('pgrep', ['-P', String(pid), '-f', 'process.js'])), 'SIGKILL');
  await expect(page.getByText('The engine stopped and was started again')).toBeVisible();
  await type('Similar users', 100);
  await expect(page.getByText(/Everyone votes in all 6 pairs/)).toBeVisible();
});

test('the application ends only after its engine has closed the workspace', async ({ open }) => {
  const file = await townWorkspace();
  const { app, pid, settled, close } = await open(file);
  await settled();
  const engine = Number(execFileSync('pgrep', ['-P', String(pid), '-f', 'process.js']));
  await app.evaluate((_electron, workspace) => {
    const fs = process.mainModule.require('fs');
    electron.app.on('quit', () =>
      fs.writeFileSync(`${workspace}.txt`, `log: ${fs.existsSync(`${workspace}-wal`)}`),
    );
  }, file);
  process.kill(engine, 'SIGSTOP');
  setTimeout(() => process.kill(engine, 'SIGCONT'), 1500);
  await close();
  expect(readFileSync(`${file}.txt`, 'utf8')).toBe('log: false');
});

test('the window says when its workspace is moved, and offers another', async ({ open }) => {
  const file = await townWorkspace();
  const { page, settled } = await open(file);
  await settled();
  renameSync(file, `${file}.moved`);
  await expect(
    page.getByRole('alert').filter({ hasText: 'was moved or deleted while it was open' }).first(),
  ).toBeVisible();
  await page.getByRole('button', { name: 'Open the demo' }).click();
  await expect(page.getByRole('button', { name: 'Workspace: Demo' })).toBeVisible();
});

test('the desktop window goes back and forward', async ({ open }) => {
  const { page, show } = await open(await townWorkspace());
  await show('Datasets');
  await page.getByRole('button', { name: 'Go back' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Import');
  await page.keyboard.press('Alt+ArrowRight');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Datasets');
});
