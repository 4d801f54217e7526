// What is said when something cannot start.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { whyNoRuntime } from '../../src/main/engine/corpus/vision/network.ts';
import { cicerone, cliEntry } from '../support/engine.ts';
import { scratchFolder } from '../support/scratch.ts';
import { townWorkspace } from '../support/town.ts';

test('more threads than the machine can use are refused', () => {
  const { status, stderr } = cicerone('evaluate', '--threads', '5000');
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^error: This machine can use up to \d+ threads, not 5000.\n$/),
  ]);
});

test('where the sandbox is forbidden, `open` says how to allow it and serves the browser', async () => {
  const folder = scratchFolder();
  const electron = join(folder, 'electron');
  const fatal =
    'FATAL:setuid_sandbox_host.cc(163)] The SUID sandbox helper binary was found, but is not configured correctly.';
  writeFileSync(electron, `#!/bin/sh\necho '${fatal}' >&2\nkill -TRAP $$\n`, { mode: 0o755 });
  const opened = spawn(process.execPath, [cliEntry, 'open', '--workspace', await townWorkspace([])], {
    env: { ...process.env, DISPLAY: ':0', ELECTRON_EXECUTABLE: electron },
  });
  const printed = opened.stderr.setEncoding('utf8').toArray();
  expect(String(await once(opened.stdout, 'data'))).toContain('Cicerone is at http://127.0.0.1');
  opened.kill();
  expect((await printed).join('')).toContain(`sudo chmod 4755 "${join(folder, 'chrome-sandbox')}"`);
});

test('on Windows, a library that ONNX Runtime cannot load is named', () => {
  expect(whyNoRuntime({ code: 'ERR_DLOPEN_FAILED' }, 'win32-x64')).toContain('Visual C++');
  expect(whyNoRuntime({ code: 'ERR_MODULE_NOT_FOUND' }, 'win32-x64')).toContain('Reinstall');
});
