#!/usr/bin/env node
// Runs the command line on the Node 24 that is installed with Cicerone, whichever Node started it.
import { spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const cli = new URL('../out/engine/cli.js', import.meta.url);

if (process.versions.node.startsWith('24.')) {
  await import(cli);
} else {
  const manifest = createRequire(import.meta.url).resolve('node/package.json');
  const node = join(dirname(manifest), 'bin', process.platform === 'win32' ? 'node.exe' : 'node');
  const child = spawn(node, [fileURLToPath(cli), ...process.argv.slice(2)], { stdio: 'inherit' });
  // The terminal sends Ctrl+C to both processes. A scheduler sends its signal to this one alone.
  process.on('SIGINT', () => {}).on('SIGTERM', () => child.kill());
  child.on('exit', (code) => process.exit(code ?? 1));
}
