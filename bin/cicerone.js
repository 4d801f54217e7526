#!/usr/bin/env node
// Runs the command line on the Node that is installed with Cicerone, whichever Node started it.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundledNode, exitOn, installProblem } from './runtime.js';

const root = fileURLToPath(new URL('..', import.meta.url));
exitOn(installProblem(root));

const words = [join(root, 'out/engine/cli.js'), ...process.argv.slice(2)];
const child = spawn(bundledNode(root).executable, words, { stdio: 'inherit' });
// The terminal sends Ctrl+C to both processes. A scheduler sends its signal to this one alone.
process.on('SIGINT', () => {}).on('SIGTERM', () => child.kill());
child.on('exit', (code) => process.exit(code ?? 1));
