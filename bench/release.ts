// The first release, built from this repository's history, to time today's code against.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot } from '../test/support/scratch.ts';

export const RELEASE = 'da69f31';

/** Gives its command line's entry. `CICERONE_RELEASE` names a checkout of it that is built already. */
export function buildRelease(): string {
  const folder = process.env.CICERONE_RELEASE ?? join(import.meta.dirname, '.cache', RELEASE);
  const cli = join(folder, 'out/engine/cli.js');
  if (existsSync(cli)) return cli;
  mkdirSync(folder, { recursive: true });
  const input = execFileSync('git', ['archive', RELEASE], { cwd: projectRoot, maxBuffer: 2 ** 28 });
  execFileSync('tar', ['-x'], { cwd: folder, input });
  execFileSync('npm', ['run', '-s', 'build'], { cwd: folder, stdio: ['ignore', 2, 2] });
  return cli;
}
