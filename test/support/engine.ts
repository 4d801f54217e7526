import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { Engine } from '../../src/main/engine/engine.ts';
import { projectRoot, scratchFolder } from './scratch.ts';

export const cliEntry = join(projectRoot, 'out/engine/cli.js');

export const newWorkspaceFile = () => join(scratchFolder(), 'Test.cicerone');

/** An engine on a workspace, new unless one is named. Close it when done. */
export function openEngine(file = newWorkspaceFile(), threads = 2) {
  const engine = new Engine(threads);
  engine.open(file, { create: true });
  return engine;
}

/** Runs the built command line. */
export const cicerone = (...words) =>
  spawnSync(process.execPath, [cliEntry, ...words], { encoding: 'utf8', maxBuffer: 2 ** 28 });

export function ciceroneJson(...words) {
  const { status, stdout, stderr } = cicerone(...words, '--json');
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

/** A copy of the demo workspace that a test may change. */
export function demoCopy() {
  const code = "console.log(await (await import('./src/main/engine/corpus/demo/demo-file.ts')).demoFile())";
  const demo = execFileSync(process.execPath, ['--input-type=module', '-e', code], {
    cwd: projectRoot,
    encoding: 'utf8',
  });
  const copy = join(scratchFolder(), 'Demo.cicerone');
  copyFileSync(demo.trim(), copy);
  return copy;
}
