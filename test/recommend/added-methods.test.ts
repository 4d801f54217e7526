// A user's own method: a command that runs once a fold.
import { spawn, spawnSync } from 'node:child_process';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { openEngine } from '../support/engine.ts';
import { listsOf } from '../support/lists.ts';
import { methodFile, POPULARITY } from '../support/own-method.ts';
import { projectRoot, scratchFolder } from '../support/scratch.ts';
import { townEngine } from '../support/town.ts';
import { casesFile, TOUR_PARAMS, tourCases, tourPhotos } from './tour.ts';

// Other test files must not find these methods.
process.env.CICERONE_HOME = scratchFolder();

const engine = townEngine(tourPhotos());
const params = { ...TOUR_PARAMS, task: 'away', split: 'folds', folds: 2 };
afterAll(() => engine.close());
afterEach(async () => {
  for (const { name } of await engine.call('methods.list', {})) await engine.call('methods.remove', { name });
});

async function add(code, fields) {
  const file = methodFile(code, fields);
  await engine.call('methods.add', { file });
  return (name) => join(dirname(file), name);
}
const evaluate = (changes = {}, options = {}, on = engine) =>
  on.call('lab.evaluate', { params: { ...params, ...changes }, methods: ['po', 'mine'] }, options);
const linesOf = (file) => (existsSync(file) ? readFileSync(file, 'utf8').trimEnd().split('\n') : []);
const LOGGED = `fs.appendFileSync('calls.log', JSON.stringify(params) + '\\n'); ${POPULARITY}`;

describe('its lists', () => {
  const given = tourCases().filter(({ user, isHome }) => !isHome && user.length === 2);
  test.each([
    { seen: 1 },
    { task: 'pairs', ties: 'chance' },
    { split: 'time' },
    { split: 'given', cases: casesFile(given) },
  ])('are PO’s when it counts visitors, under %o', async (protocol) => {
    await add(POPULARITY);
    const [mine, po] = await Promise.all(
      ['mine', 'po'].map((name) => listsOf(engine, name, { ...params, ...protocol })),
    );
    expect(mine.length).toBeGreaterThan(5);
    expect(mine).toEqual(po);
  });

  test('follow scores of any size, and put POIs with none after the others but before minus infinity', async () => {
    await add(`write(queries.flatMap(({ query, city }) => {
      const sight = (at) => pois.find((poi) => poi.city === city && poi.name === 'Sight' + at);
      return [[0, '-inf'], [5, -1e-30], [6, 1e-30], [7, 2e-30], [8, 'Inf']].map(([at, score]) => [query, sight(at).poi, score]);
    }));`);
    const [{ list }] = await listsOf(engine, 'mine', params);
    expect([...list.slice(0, 4), list.at(-1)]).toEqual([8, 7, 6, 5, 0]);
  });

  test('come with a note if some queries have no score', async () => {
    await add(`queries.pop(); ${POPULARITY}`);
    const { notes, queries } = await evaluate();
    expect(notes).toContainEqual(expect.stringContaining(`mine gave no score for 2 of ${queries} queries`));
  });

  test('come with a note where histories are thinned', async () => {
    await add(POPULARITY);
    const axes = [{ name: 'share', values: [0.5] }];
    const { notes } = await engine.call('experiments.sweep', { params, methods: ['po', 'mine'], axes });
    expect(notes).toContainEqual(expect.stringContaining('mine also loses the thinned visits'));
  });

  const lacksNumpy = spawnSync('python3', ['-c', 'import numpy']).status !== 0;
  test.skipIf(lacksNumpy && !process.env.CI)('are UserKNN’s in the NumPy example', async () => {
    await engine.call('methods.add', { file: join(projectRoot, 'docs/examples/knn.json') });
    const both = { ...params, 'knn.k': 1000, 'userknn.k': 0 };
    const lists = await listsOf(engine, 'knn', both);
    expect(lists).toEqual(await listsOf(engine, 'userknn', both));
    expect(lists).not.toEqual(await listsOf(engine, 'po', both));
  });
});

test('it is given the files of "export split", and no answer', async () => {
  const beside = await add(
    `fs.cpSync(fold, 'seen-' + fs.readdirSync('.').length, { recursive: true }); ${POPULARITY}`,
  );
  await evaluate();
  const out = scratchFolder();
  await engine.call('exports.data', { what: 'split', out, params, methods: ['mine'] });
  const contents = (folder) =>
    Object.fromEntries(readdirSync(folder).map((name) => [name, linesOf(join(folder, name))]));
  expect([beside('seen-2'), beside('seen-3')].map(contents)).toEqual(
    ['fold-1', 'fold-2'].map((name) => contents(join(out, name))),
  );
  expect(readdirSync(beside('seen-2'))).toEqual([
    'params.json',
    'pois.csv',
    'queries.csv',
    'tags.csv',
    'train.csv',
  ]);
});

test('a command that rewrites a file that it names runs once a fold', async () => {
  const beside = await add(LOGGED, { command: [process.execPath, 'mine.mjs', 'calls.log'] });
  writeFileSync(beside('calls.log'), '');
  await evaluate();
  expect(linesOf(beside('calls.log'))).toHaveLength(2);
});

test('results are cached by its parameters and by the content of its code, imported files included', async () => {
  const beside = await add(`import './parts/helper.mjs'; ${LOGGED}`);
  mkdirSync(beside('parts'));
  writeFileSync(beside('parts/helper.mjs'), '');
  const newCalls = async (work) => {
    rmSync(beside('calls.log'), { force: true });
    await work;
    return linesOf(beside('calls.log')).map((line) => JSON.parse(line));
  };
  expect(await newCalls(evaluate())).toEqual(Array(2).fill({ k: 2, seed: 1 }));
  expect(await newCalls(evaluate({ 'mine.k': 3 }))).toEqual(Array(2).fill({ k: 3, seed: 1 }));

  writeFileSync(beside('mine.mjs'), readFileSync(beside('mine.mjs')));
  writeFileSync(beside('unrelated.mjs'), '');
  const reopened = openEngine(engine.workspace.name);
  expect(await newCalls(evaluate({ ns: 7 }, {}, reopened))).toEqual([]);
  await reopened.close();
  expect(
    await newCalls(engine.call('statistics.compare', { params, methods: ['po', 'mine'], measure: 'mrr' })),
  ).toEqual([]);

  for (const file of ['mine.mjs', 'parts/helper.mjs', 'mine.json']) {
    appendFileSync(beside(file), '\n');
    expect(await newCalls(evaluate()), file).toHaveLength(2);
  }
});

test('its parameters are checked, offered as controls and swept', async () => {
  const parameters = {
    k: { default: 2, grid: [1, 2], integer: true },
    loss: { default: 'a', grid: ['a', 'b'] },
    on: { default: true },
  };
  const beside = await add(LOGGED, { parameters });
  expect(await engine.call('lab.parameters', {})).toMatchObject({
    'mine.k': { kind: 'number', stops: [1, 2] },
    'mine.loss': { kind: 'choice' },
    'mine.on': { kind: 'flag' },
  });
  await expect(evaluate({ 'mine.k': 1.5 })).rejects.toThrow(/mine.k must be a whole number/);
  const { points } = await engine.call('experiments.sweep', {
    params,
    methods: ['po'],
    axes: [{ name: 'mine.loss', values: ['a', 'b'] }],
  });
  expect(points.map(({ methods }) => methods.mine.map)).toEqual(points.map(({ methods }) => methods.po.map));
  expect(
    linesOf(beside('calls.log'))
      .map((line) => JSON.parse(line).loss)
      .sort(),
  ).toEqual(['a', 'a', 'b', 'b']);
});

const FIRST = 'const [{ query, city }] = queries, { poi } = pois.find((each) => each.city === city);';
test.each([
  [
    'throw new Error("no GPU today")',
    {},
    /exited with code 1. It last printed: mine.mjs:.*Error: no GPU today/,
  ],
  ['console.log("epoch 1"); process.kill(process.pid, "SIGKILL")', {}, /ended by SIGKILL.*epoch 1/],
  ['setInterval(() => {}, 1000)', { timeout: 0.2 }, /stopped after 0.2 s/],
  ['', { command: ['python3 mine.py'] }, /no program "python3 mine.py".*without a shell/],
  ['', { command: ['./mine.mjs'] }, /could not be started \(EACCES\)/],
  ['', {}, /wrote no scores.csv/],
  ['write([])', {}, /no score for a POI/],
  ['fs.writeFileSync(fold + "/scores.csv", "query,poi\\n")', {}, /no column for score/],
  [`${FIRST} write([[query, poi, NaN]])`, {}, /line 2: score "NaN" is not a number/],
  [`${FIRST} write([[query, 7, 1]])`, {}, /line 2: poi "7" is not in pois.csv/],
  [`${FIRST} write([[7, poi, 1]])`, {}, /line 2: query "7" is not in queries.csv/],
  [`${FIRST} write([[query, poi, 1], [query, poi, 2]])`, {}, /line 3: .* already/],
  [`fs.appendFileSync('mine.mjs', ' '); ${POPULARITY}`, {}, /mine.mjs changed while it ran/],
])('a fault gives its own text and stops no other method: %s %j', async (code, fields, text) => {
  await add(code, fields);
  const { methods, leftOut } = await evaluate();
  expect(Object.keys(methods)).toEqual(['po']);
  expect(leftOut.mine).toMatch(text);
});

test('it is left out under the paper’s split, and when its file is spoilt', async () => {
  const beside = await add(POPULARITY);
  expect((await evaluate({ split: 'loo' })).leftOut.mine).toMatch(/Set “Split” \(split\) to folds/);
  rmSync(beside('mine.json'));
  expect((await evaluate()).leftOut.mine).toMatch(/There is no file/);
});

describe('all its processes end, and its folder goes,', () => {
  const FAMILY = `import { spawn } from 'node:child_process';
    const start = (detached) => spawn('sleep', ['60'], { detached }).pid;
    process.on('SIGTERM', () => {});
    fs.writeFileSync('family', [fold, process.pid, start(false), start(true)].join('\\n'));`;
  // A process that has ended may linger as a zombie.
  const isAlive = (pid) =>
    /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout.trim());
  async function expectEndedBy(beside, stop) {
    await expect.poll(() => linesOf(beside('family')), { timeout: 60_000 }).toHaveLength(4);
    const [folder, ...pids] = linesOf(beside('family'));
    expect(pids.filter(isAlive)).toEqual(pids);
    stop();
    await expect
      .poll(() => [...pids.filter(isAlive), ...[folder].filter(existsSync)], { timeout: 20_000 })
      .toEqual([]);
  }

  test('on Cancel', async () => {
    const [beside, cancel] = [await add(FAMILY), new AbortController()];
    const refused = expect(evaluate({}, { signal: cancel.signal })).rejects.toThrow();
    await expectEndedBy(beside, () => cancel.abort());
    await refused;
  });

  test('even if Cicerone is killed', async () => {
    const beside = await add(FAMILY);
    const settings = Object.entries(params).flatMap(([name, value]) => ['--set', `${name}=${value}`]);
    const words = [
      'src/main/cli/main.ts',
      'evaluate',
      '--methods',
      'mine',
      '--workspace',
      engine.workspace.name,
      ...settings,
    ];
    const cli = spawn(process.execPath, words, { cwd: projectRoot });
    await expectEndedBy(beside, () => cli.kill('SIGKILL'));
  });
});

test.each([
  [{ name: 'EASE' }, /taken by a built-in/],
  [{ name: '../mine' }, /name must start with a letter/],
  [{ label: 'PO' }, /labelled "PO"/],
  [{ command: 'python3 mine.py' }, /command must be a list of words/],
  [{ params: {} }, /unknown field "params"/],
  [{ parameters: { k: 50 } }, /parameters.k must look like/],
  [{ parameters: { k: { default: 1, grid: [1, 'x'] } } }, /parameters.k has the value "x"/],
  [{ parameters: { seed: { default: 1 } } }, /always has the seed/],
])('a file with %j is refused', (fields, text) =>
  expect(engine.call('methods.add', { file: methodFile('', fields) })).rejects.toThrow(text),
);

test('a name is never taken over without a word, and a file may have a byte order mark', async () => {
  const beside = await add('');
  await expect(add('')).rejects.toThrow(/is added as "mine" already/);
  writeFileSync(beside('mine.json'), `\ufeff${readFileSync(beside('mine.json'), 'utf8')}`, 'utf16le');
  expect(await engine.call('methods.add', { file: beside('mine.json') })).toMatchObject({
    files: ['mine.json', 'mine.mjs'],
  });
});

test('neither a workspace nor a recipe holds its command, and a recipe runs only the very same code', async () => {
  const beside = await add(LOGGED);
  const { id } = await engine.call('runs.save', { result: await evaluate() });
  const file = join(scratchFolder(), 'recipe.json');
  await engine.call('exports.recipe', { id, file });
  for (const held of [readFileSync(file), engine.workspace.serialize()])
    expect(held.includes('mine.mjs')).toBe(false);
  const rerun = () => engine.call('runs.rerunRecipe', { file });
  expect((await rerun()).same).toBe(true);

  rmSync(beside('calls.log'));
  appendFileSync(beside('mine.mjs'), '\n');
  await expect(rerun()).rejects.toThrow(/has other code/);
  await engine.call('methods.remove', { name: 'mine' });
  await expect(rerun()).rejects.toThrow(/not installed here/);
  expect(existsSync(beside('calls.log'))).toBe(false);
});
