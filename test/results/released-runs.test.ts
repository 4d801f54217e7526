// A stored run repeats to its numbers, or says which method's version changed.
import { afterAll, expect, test } from 'vitest';
import { methodVersions } from '../../src/main/engine/experiments/provenance/versions.ts';
import { format1Engine } from './format-1.ts';

const engine = format1Engine();
afterAll(() => engine.close());
const runs = (await engine.call('runs.list', {})).toReversed();
const versions = await methodVersions();

test.each(runs)('run $id, $name, repeats', async ({ id, versions: used }) => {
  const { same, verdict, differences } = await engine.call('runs.rerun', { id });
  expect(verdict).not.toContain('corpus has changed');
  if (used.kindred && versions.kindred > 1) {
    expect(verdict).toContain(`The version of Kindred has changed, from 1 to ${versions.kindred}.`);
    expect(verdict).toContain('All other methods’ values are the same.');
  } else expect([same, differences.rows]).toEqual([true, []]);
});

test('a run that named no methods meant the six of its day', () => {
  expect(runs).toHaveLength(14);
  expect(runs[0].input.methods).toEqual(['po', 'cf', 'lda', 'atcf', 'kindred', 'random']);
});

test('the stored seed still mines the same POIs, and a new seed leaves them alone', async () => {
  const { params } = (await engine.call('workspace.info', {})).state;
  const { result, input } = await engine.call('runs.get', { id: 3 });
  const popularity = async (changes) => {
    const request = {
      params: { ...input.params, miningSeed: params.miningSeed, ...changes },
      methods: ['po'],
    };
    return (await engine.call('lab.evaluate', request)).methods.po.map;
  };
  const bySeed = result.points.map(({ scores }) => scores.po.mean);
  expect(bySeed[2]).not.toBeCloseTo(bySeed[3], 2);
  expect(await popularity({ seed: 3 })).toBeCloseTo(bySeed[2], 10);
  expect(await popularity({ seed: 4 })).toBeCloseTo(bySeed[2], 10);
  expect(await popularity({ miningSeed: 4 })).toBeCloseTo(bySeed[3], 10);
});

test('a changed version is named, and so is a changed number of any other method', async () => {
  const { id } = runs[1];
  const edit = (column, path, value) =>
    engine.workspace
      .prepare(`UPDATE runs SET ${column} = json_set(${column}, ?, json(?)) WHERE id = ?`)
      .run(path, JSON.stringify(value), id);
  const { result, shown: _shown, ...summary } = await engine.call('runs.get', { id });
  edit('summary', '$', { ...summary, versions: { ...summary.versions, cf: 0 } });
  edit('outcome', '$.result.methods.cf.map', 0.1);
  expect((await engine.call('runs.rerun', { id })).verdict).toMatch(
    /1 of \d+ values differ. The version of CF has changed, from 0 to 1. All other/,
  );
  edit('outcome', '$.result.methods.po.map', result.methods.po.map + 1e-6);
  const { verdict, differences } = await engine.call('runs.rerun', { id });
  expect(verdict).not.toContain('All other');
  expect(differences.rows.map(([name]) => name)).toEqual(['methods.po.map', 'methods.cf.map']);
});
