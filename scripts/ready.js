// Installs and builds whatever is missing or out of date: `node scripts/ready.js [kernels|engine]`.
// Runs on Node 20 with nothing installed, and keeps standard output free for the command that follows.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const modified = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const outdated = (product, sources) => modified(product) <= Math.max(...sources.map(modified));
const filesIn = (...folders) =>
  folders.flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)));

function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

function installed() {
  const { packages } = readJson('package-lock.json');
  return Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies }).every((name) => {
    const folder = `node_modules/${name}`;
    const manifest = `${folder}/package.json`;
    return existsSync(manifest) && readJson(manifest).version === packages[folder].version;
  });
}

// Only Node's own package needs its install script. The others would download CUDA or compiler headers.
// The flags undo what a surrounding `npm install --global` passes down.
const here = '--global=false --prefix=. --loglevel=error';
if (!installed()) run(`npm ci --include=dev --ignore-scripts ${here} && npm rebuild node ${here}`);

const kernels = filesIn('src/main/methods').filter((file) => file.endsWith('.as.ts'));
for (const kernel of kernels.filter((file) => !basename(file).startsWith('_'))) {
  const parts = kernels.filter((file) => basename(file).startsWith('_'));
  if (outdated(kernel.replace(/as\.ts$/, 'wasm.ts'), [kernel, ...parts]))
    run(`node scripts/compile-kernel.js ${kernel}`);
}

const target = process.argv[2] ?? 'window';
if (
  target !== 'kernels' &&
  outdated('out/engine/cli.js', [...filesIn('src/main', 'src/shared'), 'package.json'])
) {
  run('vite build --config vite.engine.config.ts --logLevel warn');
}
const windowSources = () => filesIn('src/renderer', 'src/preload', 'src/shared', 'src/main/desktop');
if (target === 'window' && outdated('out/renderer/index.html', windowSources())) {
  run('electron-vite build --logLevel warn');
}
