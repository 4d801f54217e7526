// On a Node or a system that would crash it, the command line says so in one line.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cliEntry } from '../support/engine.ts';
import { projectRoot } from '../support/scratch.ts';

const launcher = join(projectRoot, 'bin/cicerone.js');
const startAfter = (code, entry) =>
  spawnSync(process.execPath, ['--import', `data:text/javascript,${code}`, entry, '--version'], {
    encoding: 'utf8',
  });
const nodeIs = (version) => `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
const glibcIs = (version) =>
  `process.report.getReport = () => ({ header: { glibcVersionRuntime: ${JSON.stringify(version)} } })`;

test.each(['20.20.2', '24.4.0', '26.0.0'])(
  'Node %s is refused, and the launcher leaves it for our own',
  (version) => {
    const { status, stderr } = startAfter(nodeIs(version), cliEntry);
    expect(status).toBe(1);
    expect(stderr).toBe(
      `error: Cicerone runs on its own Node ${process.versions.node}, and this is Node ${version}. Run ${launcher} instead.\n`,
    );
    expect(startAfter(nodeIs(version), launcher).status).toBe(0);
  },
);

test.runIf(process.platform === 'linux').each([cliEntry, launcher, join(projectRoot, 'scripts/ready.js')])(
  '%s refuses an old glibc, or none',
  (entry) => {
    for (const version of ['2.4', '2.31', undefined]) {
      const { status, stderr } = startAfter(glibcIs(version), entry);
      expect(status).toBe(1);
      expect(stderr).toMatch(
        new RegExp(`^error: Cicerone needs glibc 2.34 .* has ${version ?? 'another C library'}.\n$`),
      );
    }
  },
);

test('glibc 2.34 is enough', () => {
  expect(startAfter(glibcIs('2.34'), cliEntry).status).toBe(0);
});
