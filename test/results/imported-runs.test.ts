import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { addCorpus } from '../../src/main/workspace/write-photos.ts';
import { scratchFolder } from '../support/scratch.ts';
import { TOWN_PARAMS, townEngine, townPhotos } from '../support/town.ts';

function town() {
  const engine = townEngine(undefined, 1);
  onTestFinished(() => engine.close());
  const { call } = engine;
  return {
    engine,
    call,
    compare: (changes) =>
      call('statistics.compare', { params: { ...TOWN_PARAMS, ...changes }, methods: ['po'], measures: [] }),
    /** One of our methods' lists, as the user's own. */
    async bring(method, name, changes) {
      const [params, out] = [{ ...TOWN_PARAMS, ...changes }, scratchFolder()];
      await call('exports.data', { what: 'trec', out, params, methods: [method] });
      const file = join(out, 'own.run');
      writeFileSync(file, readFileSync(join(out, `${method}.run`), 'utf8').replaceAll(/\S+$/gm, name));
      return (await call('statistics.importRun', { file, params }))[0];
    },
  };
}

test.each([
  [{ seen: 2 }, { seen: 0 }, 'seen=2, not seen=0'],
  [{}, { split: 'folds' }, 'split=loo, not split=folds'],
  [{ split: 'folds' }, { seed: 2 }, 'seed=1, not seed=2'],
  [{}, { history: 'all' }, 'history=source, not history=all'],
  [{}, { task: 'away' }, 'task=pairs, not task=away'],
])('a run imported under %j is not scored under %j', async (bound, other, cause) => {
  const { bring, compare } = town();
  await bring('cf', 'mine', bound);
  expect((await compare({ ...bound, ns: 3, ties: 'size' })).methods).toHaveProperty(['trec:mine']);
  const { methods, notes } = await compare({ ...bound, ...other });
  expect(Object.keys(methods)).toEqual(['po']);
  expect(notes.at(-1)).toContain(cause);
});

test('nor on other photos', async () => {
  const { engine, bring, compare } = town();
  await bring('cf', 'mine');
  addCorpus(engine.workspace, 'more', { photos: townPhotos({ users: 71 }) });
  expect((await compare()).notes.at(-1)).toContain('have changed since the run "mine" was imported');
});

test('a recorded run keeps the imported runs that it used, and no later one', async () => {
  const { call, bring, compare } = town();
  expect(await bring('cf', 'mine')).toMatchObject({ replaces: false });
  const result = await compare();
  const { id } = await call('runs.save', { result });
  expect(await bring('random', 'mine')).toMatchObject({ replaces: true });
  await bring('cf', 'later');
  expect((await compare()).methods['trec:mine'].map).not.toBe(result.methods['trec:mine'].map);
  expect((await call('runs.rerun', { id })).verdict).toMatch(/values are the same.$/);
  await call('statistics.forgetRun', { name: 'mine' });
  await expect(call('runs.rerun', { id })).rejects.toThrow(
    'the imported run "mine", which this workspace lacks',
  );
});
