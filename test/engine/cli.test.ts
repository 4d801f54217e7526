import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { cicerone, ciceroneJson, cliEntry } from '../support/engine.ts';
import { scratchFolder } from '../support/scratch.ts';
import { TOWN_PARAMS, townWorkspace } from '../support/town.ts';

let towns;
beforeAll(async () => {
  towns = [
    '--workspace',
    await townWorkspace(),
    ...Object.entries(TOWN_PARAMS).flatMap(([name, value]) => ['--set', `${name}=${value}`]),
  ];
});

test('evaluate prints one JSON value with every method', () => {
  const {
    pairs,
    queries,
    methods,
    default: chosen,
    synthetic,
  } = ciceroneJson('evaluate', ...towns, '--measures', 'nDCG@10');
  expect({ pairs, queries, synthetic }).toEqual({ pairs: 6, queries: 420, synthetic: false });
  for (const method of ['po', 'cf', 'lda', 'atcf', chosen]) {
    expect(Object.keys(methods[method])).toEqual(
      expect.arrayContaining(['map', 'map@1', 'map@5', 'map@30', 'ndcg@10']),
    );
  }
});

test('a sweep file gives what the same options give', () => {
  const file = join(scratchFolder(), 'sweep.json');
  writeFileSync(
    file,
    JSON.stringify({ vary: { ns: '10:30:10', metric: ['cosine', 'hamming'] }, set: { epsilon: 0.001 } }),
  );
  const { points } = ciceroneJson('sweep', ...towns, '--file', file);
  expect(points).toHaveLength(6);
  expect(points).toEqual(
    ciceroneJson(
      'sweep',
      ...towns,
      '--vary',
      'ns=10:30:10',
      '--vary',
      'metric=Cosine,hamming',
      '--set',
      'epsilon=0.001',
    ).points,
  );
});

test.each([
  [['evaluate', '--set', 'nS=0'], /ns must be a whole number from 1/],
  [['evaluate', '--set', 'ns='], /ns must be/],
  [['evaluate', '--set', 'neighbours=3'], /Unknown parameter "neighbours"/],
  [['evaluate', '--set', 'N_s=0'], /ns must be a whole number/],
  [['evaluate', '--set', 'ν_t=-1'], /nuT must be a whole number/],
  [['evaluate', '--workspace', '.'], /is a folder/],
  [['evaluate', '--set', 'metric=jaccard'], /one of cosine, cityblock, euclidean, hamming/],
  [['evaluate', '--from', 'Alton', '--to', 'Atlantis'], /no city "Atlantis"/],
  [['evaluate', '--set', 'pairUsers=500'], /No two cities share 500 users/],
  [['evaluate', '--set', 'since=2030'], /loosen the filters \(since\)/],
  [['evaluate', '--methods', 'oracle'], /Unknown method "oracle"/],
  [['sweep', '--vary', 'ns=100:10:10'], /from:to:step/],
  [['sweep', '--vary', 'ns=1,2', '--shard', '3/2'], /no shard 3 of 2/],
  [['sweep'], /what to vary/],
])('%j fails with one line that names the cause', (words, cause) => {
  const { status, stdout, stderr } = cicerone(words[0], ...towns, ...words.slice(1), '--json');
  expect({ status, stdout, lines: stderr.trim().split('\n').length }).toEqual({
    status: 1,
    stdout: '',
    lines: 1,
  });
  expect(stderr).toMatch(cause);
});

test('a missing workspace is named, and not created', () => {
  const file = join(scratchFolder(), 'missing.cicerone');
  expect(cicerone('evaluate', '--workspace', file).stderr).toContain(`no workspace at ${file}`);
  expect(existsSync(file)).toBe(false);
});

test('without Electron, `open` says so in a line and serves the interface', async () => {
  const env = { ...process.env, ELECTRON_EXECUTABLE: join(scratchFolder(), 'absent') };
  const opened = spawn(process.execPath, [cliEntry, 'open', ...towns.slice(0, 2)], { env });
  const [[reason], [address]] = await Promise.all([once(opened.stderr, 'data'), once(opened.stdout, 'data')]);
  expect(String(reason)).toMatch(/^No desktop window: .*\n$/);
  expect(await (await fetch(/http\S+/.exec(address)[0])).text()).toContain('<title>Cicerone</title>');
  opened.kill();
  await once(opened, 'exit');
});
