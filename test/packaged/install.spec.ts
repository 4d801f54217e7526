// Cicerone as a stranger gets it: outside the checkout, from the tarball or as an application folder.
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { projectRoot, scratchFolder } from '../support/scratch.ts';
import { executables, openWindow } from '../support/window.ts';

/** The machine's own Node and npm settings, without what `npm run` adds from this checkout. */
const strangersEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};
const run = (command, words, options = {}) =>
  execFileSync(command, words, {
    cwd: projectRoot,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
    ...options,
  });

async function expectLivePlot(options) {
  const window = await openWindow(options);
  await expect(window.page.getByRole('row', { name: /ATCF 0\.\d{4}/ })).toBeVisible();
  await expect(window.page.getByText('Synthetic data', { exact: true })).toBeVisible();
  await window.close();
  expect(window.errors).toEqual([]);
}

test('the tarball installs, evaluates the demo and opens the workbench', async () => {
  const folder = scratchFolder();
  run('npm', ['pack', '--silent', '--pack-destination', folder]);
  const outside = { cwd: folder, env: strangersEnv };
  run(
    'npm',
    ['install', '--global', '--loglevel=error', '--prefix', folder, join(folder, readdirSync(folder)[0])],
    outside,
  );
  const cicerone = join(folder, 'bin/cicerone');
  const evaluate = ['evaluate', '--json', '--set', 'iterations=5'];
  const { synthetic, methods } = JSON.parse(
    run(cicerone, evaluate, { ...outside, env: { ...strangersEnv, CICERONE_HOME: scratchFolder() } }),
  );
  expect(synthetic).toBe(true);
  expect(methods).toEqual(JSON.parse(run(process.execPath, [cicerone, ...evaluate])).methods);
  await expectLivePlot({ command: cicerone, env: strangersEnv });
});

test('the Linux folder holds only its own binaries, and runs', async () => {
  const [runtime, output] = [scratchFolder(), scratchFolder()];
  cpSync(dirname(executables.electron), runtime, { recursive: true });
  rmSync(join(runtime, 'resources/app'), { recursive: true, force: true });
  run('npx', [
    'electron-builder',
    '--linux',
    'dir',
    `-c.electronDist=${runtime}`,
    `-c.directories.output=${output}`,
  ]);
  const application = join(output, 'linux-unpacked');
  const binaries = readdirSync(join(application, 'resources'), { recursive: true }).filter((file) =>
    /\.(node|dll|dylib|so[.\d]*)$/.test(file),
  );
  expect(binaries.filter((file) => !/linux[-/]x64/.test(file))).toEqual([]);
  expect(binaries.join()).toMatch(/better-sqlite3.*onnxruntime|onnxruntime.*better-sqlite3/);
  await expectLivePlot({ host: 'electron', command: join(application, 'cicerone'), env: { PATH: '' } });
});
