import { copyFileSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readSetting, writeSetting } from '../../src/main/workspace/settings.ts';
import { changeWorkspace, openWorkspace } from '../../src/main/workspace/workspace.ts';
import { csv, fileOf, HEADER, imported, photoRows, storedPhotos } from '../import/support.ts';
import { newWorkspaceFile, openEngine } from '../support/engine.ts';

const photosFile = (count, seed = 1) => fileOf('photos.csv', csv([HEADER, ...photoRows(count, { seed })]));
const change = (engine) => engine.call('places.chooseStreetMap', { file: null });

/** An engine with one import, and a later write that is still in the log. */
async function engineAtWork() {
  const engine = openEngine(undefined, 1);
  onTestFinished(() => engine.close());
  await engine.call('imports.run', { paths: [photosFile(40)] });
  writeSetting(engine.workspace, 'late', true);
  return { engine, file: engine.workspace.name };
}

function contentOf(file) {
  const workspace = openWorkspace(file);
  onTestFinished(() => void workspace.close());
  expect(workspace.pragma('integrity_check', { simple: true })).toBe('ok');
  return { photos: storedPhotos(workspace).length, late: readSetting(workspace, 'late') };
}

test('a copy of an open workspace has every change that was reported as done', async () => {
  const { engine, file } = await engineAtWork();
  await change(engine);
  const copy = newWorkspaceFile();
  copyFileSync(file, copy);
  expect(contentOf(copy)).toEqual({ photos: 40, late: true });
});

test('a workspace that is moved while open takes all with it, and can be opened there', async () => {
  const { engine, file } = await engineAtWork();
  const moved = newWorkspaceFile();
  renameSync(file, moved);
  await expect(change(engine)).rejects.toThrow('was moved or deleted while it was open');
  expect([readdirSync(dirname(file)), contentOf(moved)]).toEqual([[], { photos: 40, late: true }]);
  await engine.call('workspace.open', { file: moved });
  expect(await change(engine)).toBeNull();
});

test('an idle engine tells of a workspace that is deleted', async () => {
  const { engine, file } = await engineAtWork();
  let told = false;
  engine.onChange = () => (told = true);
  rmSync(file);
  await expect.poll(() => told, { timeout: 10_000 }).toBe(true);
  await expect(engine.call('workspace.info', {})).rejects.toThrow('was moved or deleted');
});

test.each([
  ['renamed', renameSync],
  ['copied', copyFileSync],
])('a file that is %s over an open workspace keeps every byte', async (_how, replace) => {
  const { file: other } = await imported(photosFile(3000, 2));
  const bytes = readFileSync(other);
  const { engine, file } = await engineAtWork();
  replace(other, file);
  await expect(change(engine)).rejects.toThrow('was replaced while it was open');
  await engine.close();
  expect(readFileSync(file).equals(bytes)).toBe(true);
  expect(contentOf(file)).toEqual({ photos: 3000, late: undefined });
});

test('a long change is not reported as done if the file went meanwhile', async () => {
  const { file } = await imported(photosFile(5));
  await expect(changeWorkspace(file, () => rmSync(file))).rejects.toThrow('was moved or deleted');
});

test('two engines on one workspace do not take each other’s writes for a replacement', async () => {
  const { engine, file } = await engineAtWork();
  const other = openEngine(file, 1);
  onTestFinished(() => other.close());
  for (const [writer, settler] of [
    [engine, other],
    [other, engine],
  ]) {
    await change(writer);
    writeSetting(writer.workspace, 'late', Math.random());
    await change(settler);
    expect(await change(writer)).toBeNull();
  }
});

test('a reader that holds up the log gives no false alarm', async () => {
  const { engine, file } = await engineAtWork();
  const reader = openWorkspace(file);
  onTestFinished(() => void reader.close());
  reader.exec('BEGIN; SELECT count(*) FROM photos');
  for (let round = 0; round < 3; round++) expect(await change(engine)).toBeNull();
  reader.exec('COMMIT');
  expect(await change(engine)).toBeNull();
});
