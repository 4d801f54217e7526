import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeFolder, writeOut } from '../../src/main/export/write.ts';
import { openWorkspace } from '../../src/main/workspace/workspace.ts';
import { csv, fileOf, folderOf, HEADER, imported, photoRows } from '../import/support.ts';
import { projectRoot, scratchFolder } from '../support/scratch.ts';

const textOf = (...path) => readFileSync(join(...path), 'utf8');

test('a write that the system cuts short fails, and leaves the old file', () => {
  const folder = folderOf({ 'scores.csv': 'old' });
  const code = `await (await import('./src/main/export/write.ts')).writeOut(process.argv[1], 'x'.repeat(2e6))`;
  const limited = [
    '-c',
    'ulimit -f 200; exec "$@"',
    'sh',
    process.execPath,
    '--input-type=module',
    '-e',
    code,
  ];
  const { stderr } = spawnSync('sh', [...limited, join(folder, 'scores.csv')], {
    cwd: projectRoot,
    encoding: 'utf8',
  });
  expect(stderr).toMatch(/Cannot write .*scores\.csv: file too large/);
  expect([readdirSync(folder), textOf(folder, 'scores.csv')]).toEqual([['scores.csv'], 'old']);
});

test('a folder gets every file or none, and keeps its others', async () => {
  const folder = folderOf({ 'a.txt': 'old', 'mine.txt': 'mine' });
  function* failing() {
    yield 'half';
    throw new Error('Cancelled.');
  }
  await expect(
    writeFolder(folder, Object.entries({ 'a.txt': 'new', 'x/y/b.txt': failing() })),
  ).rejects.toThrow('Cancelled.');
  expect([readdirSync(folder), textOf(folder, 'a.txt')]).toEqual([['a.txt', 'mine.txt'], 'old']);
  await writeFolder(folder, Object.entries({ 'a.txt': '', 'x/y/b.txt': ['in ', Buffer.from('pieces')] }));
  expect(['a.txt', 'mine.txt', 'x/y/b.txt'].map((name) => textOf(folder, name))).toEqual([
    '',
    'mine',
    'in pieces',
  ]);
});

test('a link is written through, and a private file stays private', async () => {
  const folder = folderOf({ 'real.csv': 'old' });
  chmodSync(join(folder, 'real.csv'), 0o600);
  symlinkSync('real.csv', join(folder, 'link.csv'));
  await writeOut(join(folder, 'link.csv'), 'new');
  expect([textOf(folder, 'real.csv'), statSync(join(folder, 'real.csv')).mode & 0o777]).toEqual([
    'new',
    0o600,
  ]);
});

test('no output replaces a workspace under any name, or its log', async () => {
  const file = join(scratchFolder(), 'work.csv');
  openWorkspace(file, { create: true }).close();
  symlinkSync(file, `${file}.json`);
  for (const path of [file, `${file}-wal`, `${file}.json`])
    await expect(writeOut(path, 'x')).rejects.toThrow('it is a workspace');
  expect(existsSync(`${file}-wal`)).toBe(false);
  openWorkspace(file).close();
});

test('no output replaces a file that was imported, even once it is moved, but its old name is free', async () => {
  const source = fileOf('crawl.csv', csv([HEADER, ...photoRows(3)]));
  const { file } = await imported(source);
  await expect(writeOut(source, 'x')).rejects.toThrow('it is a file that was imported');
  const moved = join(scratchFolder(), 'crawl.csv');
  renameSync(source, moved);
  const workspace = openWorkspace(file);
  await expect(writeOut(moved, 'x')).rejects.toThrow('it is a file that was imported');
  workspace.close();
  rmSync(moved);
  for (const text of ['one', 'two']) expect(textOf(await writeOut(source, text))).toBe(text);
});
