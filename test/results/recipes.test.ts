import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { cicerone } from '../support/engine.ts';
import { scratchFolder } from '../support/scratch.ts';
import { TOWN_PARAMS, townEngine, townPhotos } from '../support/town.ts';
import { fixtures, format1Engine } from './format-1.ts';

async function recipeOf({ call }, id) {
  const file = join(scratchFolder(), 'recipe.json');
  await call('exports.recipe', { id, file });
  return file;
}

function elsewhere(photos) {
  const engine = townEngine(photos, 1);
  onTestFinished(() => engine.close());
  return engine;
}

function edited(change) {
  const file = join(scratchFolder(), 'edited.json');
  writeFileSync(file, typeof change === 'string' ? change : JSON.stringify({ ...recipe, ...change }));
  return { file };
}

const author = townEngine();
afterAll(() => author.close());
const result = await author.call('lab.evaluate', { params: TOWN_PARAMS, methods: ['po', 'atcf'] });
const file = await recipeOf(author, (await author.call('runs.save', { result })).id);
const recipe = JSON.parse(readFileSync(file, 'utf8'));

test('a recipe gives the same numbers in another workspace, and fails if one is altered', () => {
  const workspace = ['--workspace', elsewhere(townPhotos().reverse()).workspace.name];
  expect(recipe.expected['methods.atcf.map']).toBe(result.methods.atcf.map);
  expect(cicerone('runs', 'rerun', file, ...workspace)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('values are the same'),
  });
  const altered = edited({ expected: { ...recipe.expected, 'methods.atcf.map': 0.9 } });
  expect(cicerone('runs', 'rerun', altered.file, ...workspace)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('methods.atcf.map'),
  });
});

test('on other data it names the cities that differ', async () => {
  const photos = townPhotos()
    .slice(12)
    .filter(({ city }) => city !== 'Corfe');
  const { same, verdict } = await elsewhere(photos).call('runs.rerunRecipe', { file });
  expect(same).toBe(false);
  expect(verdict).toContain('Missing: city Corfe. Different: city Alton.');
  await expect(elsewhere([]).call('runs.rerunRecipe', { file })).rejects.toThrow('Missing: city Alton');
});

test('a method that is not installed is named, and not added', async () => {
  const before = await author.call('lab.methods', {});
  const foreign = edited({
    versions: { mine: 'abc' },
    input: { ...recipe.input, methods: ['mine'] },
    methods: [{ name: 'mine', command: ['python3', 'mine.py'] }],
  });
  await expect(author.call('runs.rerunRecipe', foreign)).rejects.toThrow(
    'the method "mine", which is not installed',
  );
  expect(await author.call('lab.methods', {})).toEqual(before);
});

test.each([
  [{ call: 'methods.add' }, 'not an experiment'],
  [{ ciceroneRecipe: 2 }, 'newer Cicerone'],
  [{ expected: {} }, '"expected" is missing or wrong'],
  ['{ "ciceroneRecipe": 1,', 'not whole JSON'],
  ['null', 'not a recipe'],
])('%j is refused', (change, cause) =>
  expect(author.call('runs.rerunRecipe', edited(change))).rejects.toThrow(cause),
);

test('recipes of every kind hold no path, user or position, and files are found beside them', async () => {
  const engine = format1Engine();
  onTestFinished(() => engine.close());
  const runs = await engine.call('runs.list', {});
  for (const { id } of runs)
    expect(readFileSync(await recipeOf(engine, id), 'utf8')).not.toMatch(/"\/|\bu\d+\b|author \d|\.lat"/);
  const onFiles = await recipeOf(engine, runs.find(({ files }) => files.length > 0).id);
  await expect(author.call('runs.rerunRecipe', { file: onFiles })).rejects.toThrow('needs the file pois.csv');
  cpSync(fixtures, dirname(onFiles), { recursive: true });
  expect(await author.call('runs.rerunRecipe', { file: onFiles })).toMatchObject({ same: true });
});

test('a file of test cases goes by its name and content', async () => {
  const cases = (folder, users) => {
    writeFileSync(
      join(folder, 'cases.csv'),
      `user,city\n${users.map((user) => `u${user},Brill\n`).join('')}`,
    );
    return join(folder, 'cases.csv');
  };
  const params = { ...TOWN_PARAMS, split: 'given', cases: cases(scratchFolder(), [1, 2, 3]) };
  const { id } = await author.call('runs.save', {
    result: await author.call('lab.evaluate', { params, methods: ['po'] }),
  });
  const given = await recipeOf(author, id);
  expect(JSON.parse(readFileSync(given, 'utf8')).input.params.cases).toBe('cases.csv');
  cases(dirname(given), [1, 2, 3]);
  expect(await author.call('runs.rerunRecipe', { file: given })).toMatchObject({ same: true });
  cases(dirname(params.cases), [1, 2]);
  expect((await author.call('runs.rerun', { id })).verdict).toContain('The file of test cases has changed');
});
