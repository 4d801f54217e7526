import { spawnSync } from 'node:child_process';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { cicerone, ciceroneJson, cliEntry, openEngine } from '../support/engine.ts';
import { scratchFolder } from '../support/scratch.ts';
import { TOWN_PARAMS, townWorkspace } from '../support/town.ts';

const folder = scratchFolder();
const untouched = await townWorkspace();
const elsewhere = openEngine();
afterAll(() => elsewhere.close());

function saved(name, content) {
  writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  return join(folder, name);
}

function copy(name) {
  copyFileSync(untouched, join(folder, name));
  return join(folder, name);
}

const plan = saved('sweep.json', {
  vary: { ns: '2:10:4', nz: [2, 4] },
  set: TOWN_PARAMS,
  methods: ['cf', 'atcf'],
  seeds: 2,
});
const sweep = (workspace, ...more) =>
  ciceroneJson('sweep', '--file', plan, '--workspace', workspace, ...more);
const numbers = ({ run: _run, synthetic: _synthetic, ...result }) => result;
const merge = (...files) => elsewhere.call('runs.merge', { files });

const whole = numbers(sweep(copy('whole.cicerone')));
const workspaces = [copy('1.cicerone'), copy('2.cicerone')];
const outputs = workspaces.map((workspace, at) => sweep(workspace, '--shard', `${at + 1}/2`));
const [first, second] = outputs.map((output, at) => saved(`${at + 1}.json`, output));

test('shards’ outputs and workspaces give what one machine gives', async () => {
  expect(whole.points).toHaveLength(6);
  const lines = saved('both.jsonl', outputs.map((output) => JSON.stringify(output)).join('\n'));
  for (const files of [[second, first], workspaces, [workspaces[1], first, first], [lines]]) {
    const { run, result: merged } = await merge(...files);
    expect(merged).toEqual(whole);
    expect(run).toMatchObject({
      command: 'sweep --vary ns=2,6,10 --vary nz=2,4 --seeds 2 --methods cf,atcf'.split(' '),
      corpusHash: outputs[0].run.corpusHash,
    });
  }
});

const noParallel = spawnSync('parallel', ['--version']).error && !process.env.CI;

test.skipIf(noParallel)(
  'shards that GNU parallel runs on one workspace merge, and re-run to the same numbers',
  () => {
    const workspace = copy('shared.cicerone');
    const shard = [
      process.execPath,
      cliEntry,
      'sweep',
      '--file',
      plan,
      '--workspace',
      workspace,
      '--threads',
      '1',
      '--shard',
      '{}/3',
    ];
    expect(spawnSync('parallel', ['--quote', '--jobs', '3', ...shard, ':::', '1', '2', '3']).status).toBe(0);
    const merged = ciceroneJson('runs', 'merge', '--workspace', workspace);
    expect(numbers(merged)).toEqual(whole);
    expect(cicerone('runs', 'rerun', String(merged.run.id), '--workspace', workspace)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('are the same'),
    });
  },
);

test('a missing, foreign or unfinished shard is named', async () => {
  const foreign = saved('foreign.json', { ...outputs[1], run: { ...outputs[1].run, corpusHash: 'other' } });
  await expect(merge(first)).rejects.toThrow('missing: 2');
  await expect(merge(first, foreign)).rejects.toThrow('"corpus" differs');
  await expect(merge(first, untouched)).rejects.toThrow('no finished shard');
  await expect(merge(first, saved('cut.json', JSON.stringify(outputs[1]).slice(0, 100)))).rejects.toThrow(
    'Did that shard finish?',
  );
});

test('a shard with no point, or none that can be scored, still finishes and merges', () => {
  const workspace = copy('sparse.cicerone');
  const grid = ['--vary', 'pairUsers=2,1000', '--vary', 'ns=2'];
  for (const index of [1, 2, 3]) sweep(workspace, ...grid, '--shard', `${index}/3`);
  const merged = ciceroneJson('runs', 'merge', '--workspace', workspace);
  expect(merged.points.map(({ problem }) => problem !== undefined)).toEqual([false, true]);
  expect(numbers(merged)).toEqual(numbers(sweep(workspace, ...grid)));
});
