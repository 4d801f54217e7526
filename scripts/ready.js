// Installs and builds whatever is missing or out of date: `node scripts/ready.js [kernels|engine]`.
// Runs on Node 20 with nothing installed, and keeps standard output free for the command that follows.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundledNode, exitOn, installProblem, machineProblem, nodePackage } from '../bin/runtime.js';

const root = fileURLToPath(new URL('..', import.meta.url));
process.chdir(root);
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const modified = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const outdated = (product, sources) => modified(product) <= Math.max(...sources.map(modified));
const filesIn = (...folders) =>
  folders.flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)));

function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/** npm writes its hidden lock file last, so an install that was interrupted has none. */
function installed() {
  const holds = ([folder, { version, optional }]) =>
    existsSync(join(folder, 'package.json'))
      ? readJson(join(folder, 'package.json')).version === version
      : optional;
  return (
    existsSync('node_modules/.package-lock.json') &&
    bundledNode(root) &&
    Object.entries(readJson('package-lock.json').packages).every(holds)
  );
}

/** A build counts once its mark is written, so one that was interrupted is made again. */
function build(folder, sources, command) {
  const mark = join(folder, '.built');
  if (!outdated(mark, sources)) return;
  run(command);
  writeFileSync(mark, '');
}

exitOn(machineProblem());
// No package needs its install script. Some would download CUDA or compiler headers.
// The other flags undo what a surrounding `npm install --global` passes down.
const flags = '--ignore-scripts --global=false --prefix=. --loglevel=error';
if (!installed()) run(`npm ci --include=dev --include=optional ${flags}`);
exitOn(installProblem(root));
// npm 10 removes this link along with the other platforms' packages, which name the same one.
if (!existsSync('node_modules/.bin/node')) run(`npm rebuild ${nodePackage} ${flags}`);

const kernels = filesIn('src/main/methods').filter((file) => file.endsWith('.as.ts'));
for (const kernel of kernels.filter((file) => !basename(file).startsWith('_'))) {
  const parts = kernels.filter((file) => basename(file).startsWith('_'));
  if (outdated(kernel.replace(/as\.ts$/, 'wasm.ts'), [kernel, ...parts]))
    run(`node scripts/compile-kernel.js ${kernel}`);
}

const target = process.argv[2] ?? 'window';
if (target !== 'kernels') {
  const sources = [...filesIn('bin', 'src/main', 'src/shared'), 'package.json'];
  build('out/engine', sources, 'vite build --config vite.engine.config.ts --logLevel warn');
}
if (target === 'window') {
  const sources = filesIn('bin', 'src/renderer', 'src/preload', 'src/shared', 'src/main/desktop');
  build('out/renderer', sources, 'electron-vite build --logLevel warn');
}
