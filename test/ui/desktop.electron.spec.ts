// The system's own dialogs, typed into with xdotool, and what a second start does.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { projectRoot, scratchFolder } from '../support/scratch.ts';
import { townWorkspace } from '../support/town.ts';
import { executables } from '../support/window.ts';
import { expect, test } from './fixtures.ts';

const lacks = (program) => !process.env.CI && Boolean(spawnSync(program, ['-help']).error);

test('a save dialog adds the extension, asks before it replaces, and remembers its folder', async ({
  open,
}) => {
  test.skip(lacks('xdotool') || lacks('Xvfb'), 'No xdotool or Xvfb to type in a dialog with.');
  // A screen of its own, so that no other test's window takes the keys.
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1400x900x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const env = { DISPLAY: `:${String(await once(screen.stdout, 'data')).trim()}` };
  const xdotool = (...words) =>
    execFileSync('xdotool', words, {
      env: { ...process.env, ...env },
      encoding: 'utf8',
      timeout: 40_000,
    }).trim();
  const { page, settled, close } = await open(await townWorkspace(), env);
  const focus = async (title) => {
    xdotool(
      'windowfocus',
      '--sync',
      xdotool('search', '--sync', '--onlyvisible', '--name', title).split('\n')[0],
    );
    await sleep(1500);
  };
  /** The system's question has no title. Nor has the list of completions, which is one line high. */
  const isAsking = () =>
    xdotool('search', '--onlyvisible', '--name', '^$', 'getwindowgeometry', '--shell', '%@')
      .match(/(?<=HEIGHT=)\d+/g)
      .some((height) => height > 80 && height < 400);
  const save = async (name) => {
    await page
      .getByRole('button', { name: /^Export/ })
      .first()
      .click();
    await page.getByRole('menuitem', { name: 'CSV' }).click();
    await focus('^Export as');
    xdotool('key', 'ctrl+a');
    xdotool('type', '--delay', '30', name);
    await sleep(500);
    xdotool('key', 'Return');
  };
  try {
    await settled();
    const folder = scratchFolder();
    await save(join(folder, 'first'));
    await expect.poll(() => existsSync(join(folder, 'first.csv'))).toBe(true);

    const taken = join(folder, 'taken.csv');
    writeFileSync(taken, 'mine');
    await save('taken');
    await focus('^Replace the file');
    expect(readFileSync(taken, 'utf8')).toBe('mine');
    xdotool('key', 'Tab', 'Return');
    await expect.poll(() => readFileSync(taken, 'utf8')).toContain('ATCF');

    // With its extension typed, the system's dialog asks by itself.
    writeFileSync(taken, 'mine');
    await save('taken.csv');
    // A window can go while it is measured, which fails the call.
    await expect(() => expect(isAsking()).toBe(true)).toPass({ timeout: 120_000 });
    expect(readFileSync(taken, 'utf8')).toBe('mine');
    xdotool('key', 'alt+r');
    await expect.poll(() => readFileSync(taken, 'utf8')).toContain('ATCF');
  } finally {
    await close();
    screen.kill();
  }
});

test('a workspace has one window, however often it is opened', async ({ open }) => {
  const [first, second] = [await townWorkspace([]), await townWorkspace([])];
  const env = { XDG_CONFIG_HOME: scratchFolder() };
  const { app, pick } = await open(first, env);
  const start = (workspace) =>
    once(
      spawn(executables.electron, [projectRoot, '--no-sandbox', workspace], {
        env: { ...process.env, ...env },
        stdio: 'ignore',
      }),
      'exit',
    );
  const windows = () => app.evaluate(() => electron.BrowserWindow.getAllWindows().length);
  expect([await start(first), await windows()]).toEqual([[0, null], 1]);

  const [other] = await Promise.all([app.waitForEvent('window'), start(second)]);
  await other.getByRole('button', { name: /^Workspace:/ }).click();
  expect(await windows()).toBe(2);
  // The window may close before it has told of the click.
  await pick(first, () =>
    other
      .getByRole('menuitem', { name: 'Open workspace…' })
      .click({ noWaitAfter: true })
      .catch(({ message }) => expect(message).toContain('closed')),
  );
  await expect.poll(windows).toBe(1);
  await expect.poll(() => other.isClosed()).toBe(true);
});
