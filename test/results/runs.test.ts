import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { corpusHash } from '../../src/main/engine/experiments/provenance/corpus-hash.ts';
import { addVectors } from '../../src/main/workspace/imported-vectors.ts';
import { addRun } from '../../src/main/workspace/runs.ts';
import { markSynthetic } from '../../src/main/workspace/settings.ts';
import { readStageResult, writeStageResult } from '../../src/main/workspace/stage-results.ts';
import { addCorpus } from '../../src/main/workspace/write-photos.ts';
import { SYNTHETIC_NOTE } from '../../src/shared/figure.ts';
import { scratchFolder } from '../support/scratch.ts';
import { TOWN_PARAMS, townEngine, townPhotos } from '../support/town.ts';

function town(photos) {
  const engine = townEngine(photos);
  onTestFinished(() => engine.close());
  const evaluate = async (changes = {}) => {
    const input = { params: { ...TOWN_PARAMS, ...changes }, methods: ['po', 'atcf'] };
    const result = await engine.call('lab.evaluate', input);
    const run = await engine.call('runs.save', { name: 'Try', result });
    return { ...run, result };
  };
  return { engine, evaluate };
}

test('runs are kept with their provenance, and can be named, compared, exported and deleted', async () => {
  const { engine, evaluate } = town();
  markSynthetic(engine.workspace);
  const [first, second] = [await evaluate({ seed: 7 }), await evaluate({ seed: 7, ns: 3 })];
  expect(first).toMatchObject({
    seed: 7,
    input: { params: { epsilon: 0.01 } },
    appVersion: expect.stringMatching(/^\d/),
  });
  await engine.call('runs.rename', { id: second.id, name: 'it\'s "few"' });
  expect((await engine.call('runs.list', {})).map(({ name }) => name)).toEqual(['it\'s "few"', 'Try']);

  const [settings, results] = await engine.call('runs.compare', { ids: [first.id, second.id] });
  const [before, after] = [first, second].map(({ result }) => result.methods.atcf.map);
  expect(settings.rows).toEqual([['ns', '10', '3']]);
  expect(results.rows).toContainEqual(['ATCF · MAP', before, after, after - before]);

  const { files } = await engine.call('exports.run', {
    id: first.id,
    folder: scratchFolder(),
    formats: ['csv'],
  });
  expect(files.map((file) => readFileSync(file, 'utf8').includes(SYNTHETIC_NOTE))).toEqual([true, true]);

  await expect(engine.call('runs.delete', { ids: [first.id, 99] })).rejects.toThrow('no run 99');
  await engine.call('runs.delete', { ids: [second.id] });
  expect((await engine.call('runs.list', {})).map(({ id }) => id)).toEqual([first.id]);
  expect((await evaluate()).id).toBeGreaterThan(second.id);
});

test('the corpus hash follows the photos, not the order in which they came', async () => {
  const hashOf = async (photos) => (await town(photos).evaluate()).corpusHash;
  const hash = await hashOf(townPhotos());
  expect(await hashOf(townPhotos().reverse())).toBe(hash);
  expect(await hashOf(townPhotos().slice(1))).not.toBe(hash);
});

test('the corpus hash follows imported vectors', () => {
  const engine = townEngine([]);
  onTestFinished(() => engine.close());
  const hashWith = (value) => {
    addVectors(engine.workspace, { name: 'v.csv', width: 1, ids: ['a'], values: Float32Array.of(value) });
    return corpusHash(engine.workspace);
  };
  const [first, other, again] = [1, 2, 1].map(hashWith);
  expect([first === other, first === again]).toEqual([false, true]);
});

test('a re-run uses no stored stage, and says when and why the numbers differ', async () => {
  const { engine, evaluate } = town();
  const { id } = await evaluate();
  const { workspace } = engine;
  const keys = workspace.prepare('SELECT key FROM stage_results').pluck().all();
  const models = keys
    .map((key) => [key, readStageResult(workspace, key)])
    .filter(([, value]) => value?.authorTopics);
  expect(models).toHaveLength(3);
  workspace.exec('DELETE FROM stage_results');
  for (const [key, model] of models)
    writeStageResult(workspace, key, { ...model, authorTopics: model.authorTopics.fill(1) });
  expect(await engine.call('runs.rerun', { id })).toMatchObject({ same: true, differences: { rows: [] } });

  addCorpus(workspace, 'more', { photos: townPhotos({ users: 80 }) });
  const { same, verdict, differences } = await engine.call('runs.rerun', { id });
  expect(same).toBe(false);
  expect(verdict).toContain('The corpus has changed');
  expect(differences.rows).toContainEqual(['queries', 420, 480]);
});

test('a run that is no experiment is not repeated', async () => {
  const { engine } = town();
  const file = join(scratchFolder(), 'table.json');
  const input = { item: { title: '', columns: [], rows: [], notes: [] }, file };
  const { id } = addRun(engine.workspace, {
    call: 'exports.item',
    input,
    dataNotes: [],
    result: null,
    shown: [],
  });
  await expect(engine.call('runs.rerun', { id })).rejects.toThrow('not an experiment');
  expect(existsSync(file)).toBe(false);
});

test('a re-run names a method that can no longer run, and why', async () => {
  const { engine, evaluate } = town();
  const { id } = await evaluate();
  const stopAll = townPhotos().flatMap(({ tags }) => tags);
  engine.workspace
    .prepare("UPDATE runs SET summary = json_set(summary, '$.input.params.stopTags', ?)")
    .run([...new Set(stopAll)].join());
  expect((await engine.call('runs.rerun', { id })).verdict).toMatch(/atcf is left out this time. .*tags/i);
});
