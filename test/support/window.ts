// Opens the workbench as a user would: served to Chromium, or in Electron's own window.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { _electron, chromium } from '@playwright/test';
import { projectRoot, scratchFolder } from './scratch.ts';

export const SIZE = { width: 1280, height: 720 };

const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name));

export const executables = {
  chromium: [
    process.env.CHROMIUM_EXECUTABLE,
    ...['chromium', 'chromium-browser', 'google-chrome'].flatMap(onPath),
    chromium.executablePath(),
  ].find((file) => file && existsSync(file)),
  electron: process.platform !== 'linux' || process.env.DISPLAY ? process.env.ELECTRON_EXECUTABLE : undefined,
};

/** `command` is an installed `cicerone`, in place of the checkout's. */
export async function startServer(workspace, env = {}, command = undefined) {
  const words = [
    ...(command ? [] : ['out/engine/cli.js']),
    'serve',
    '--json',
    ...(workspace ? ['--workspace', workspace] : []),
  ];
  const server = spawn(command ?? process.execPath, words, {
    cwd: projectRoot,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [line] = await once(createInterface(server.stdout), 'line');
  return {
    url: JSON.parse(line).url,
    pid: server.pid,
    stop: () => server.exitCode === null && server.kill() && once(server, 'exit'),
  };
}

async function inChromium({ workspace, env, command }, watch) {
  const [server, browser] = await Promise.all([
    startServer(workspace, env, command),
    chromium.launch({ executablePath: executables.chromium }),
  ]);
  const context = await browser.newContext({
    viewport: SIZE,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const page = await context.newPage();
  watch(page);
  await page.goto(server.url);
  return { page, pid: server.pid, close: () => Promise.all([browser.close(), server.stop()]) };
}

async function inElectron({ workspace, env, command }, watch) {
  const app = await _electron.launch({
    executablePath: command ?? executables.electron,
    args: [...(command ? [] : [projectRoot]), ...(workspace ? [workspace] : [])],
    // One Cicerone runs for each folder of settings, so tests that run side by side have their own.
    env: { ...process.env, XDG_CONFIG_HOME: scratchFolder(), ...env },
  });
  const page = await app.firstWindow();
  watch(page);
  const pid = await app.evaluate((_electron, { width, height }) => {
    // Playwright's own way to Electron's module needs a newer Node than Electron 25 has.
    globalThis.electron = process.mainModule.require('electron');
    electron.BrowserWindow.getAllWindows()[0].setContentSize(width, height);
    return process.pid;
  }, SIZE);
  let closed;
  const close = () =>
    (closed ??= Promise.all([app.evaluate(() => void setTimeout(() => electron.app.quit())), app.close()]));
  return { page, app, pid, close };
}

export async function openWindow({ host = 'chromium', ...options } = {}) {
  const errors = [];
  const watch = (page) => page.on('pageerror', (error) => errors.push(error.message));
  const opened = await (host === 'electron' ? inElectron : inChromium)(options, watch);
  const { page, app } = opened;
  page.setDefaultTimeout(120_000);
  // A menu or dialog that is still fading out would stand beside the next one.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.getByRole('navigation', { name: 'Views' }).waitFor();
  const window = {
    ...opened,
    errors,
    /** Goes to a view by its title. */
    async show(title) {
      const tab = page
        .getByRole('navigation', { name: 'Tabs' })
        .getByRole('link', { name: title, exact: true });
      const section = page
        .getByRole('navigation', { name: 'Views' })
        .getByText(new RegExp(`(^|, )${title}(,|$)`));
      if (!(await tab.isVisible())) await section.click();
      await tab.click();
    },
    /** The titles of all views. */
    async titles() {
      const lists = page.getByRole('navigation', { name: 'Views' }).locator('.mantine-NavLink-description');
      await lists.first().waitFor();
      return (await lists.allInnerTexts()).flatMap((list) => list.split(', '));
    },
    /** Types a number parameter's value, by its label. */
    async type(label, value) {
      const field = page.getByLabel(`${label}, exact value`, { exact: true });
      await field.fill(String(value));
      await field.press('Enter');
    },
    /** Answers the file dialog that `trigger` opens. */
    async pick(path, trigger) {
      await app?.evaluate((_electron, file) => {
        electron.dialog.showOpenDialog = async () => ({ filePaths: [file] });
        electron.dialog.showSaveDialog = async () => ({ filePath: file });
      }, path);
      await trigger();
      if (app) return;
      await page.getByLabel('Path', { exact: true }).fill(path);
      await page.getByLabel('Path', { exact: true }).press('Enter');
    },
    /** Opens a menu, chooses an item, and answers its file dialog. */
    saveAs: (path, menu, item) =>
      window.pick(path, async () => {
        await page.getByRole('button', { name: menu }).first().click();
        await page.getByRole('menuitem', { name: item }).click();
      }),
    /** Waits until no result on screen is being computed. */
    async settled(timeout = 170_000) {
      const idle = () => !document.querySelector('[aria-busy=true]');
      do {
        await page.waitForFunction(idle, null, { timeout });
        await page.waitForTimeout(150);
      } while (!(await page.evaluate(idle)));
    },
  };
  return window;
}
