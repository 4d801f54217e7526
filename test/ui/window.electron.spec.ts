import { execFileSync } from 'node:child_process';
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
