// What the built command line runs first. SQLite's binary crashes an older Node, so it loads only after the check.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundledNode, exitOn, installProblem } from '../../../bin/runtime.js';

// This file is built as out/engine/cli.js.
const root = fileURLToPath(new URL(/* @vite-ignore */ '../..', import.meta.url));
exitOn(installProblem(root));

const { version } = bundledNode(root)!;
if (process.versions.node !== version) {
  const launcher = join(root, 'bin/cicerone.js');
  exitOn(
    `Cicerone runs on its own Node ${version}, and this is Node ${process.versions.node}. Run ${launcher} instead.`,
  );
}

void import('./main.ts');
