// Every figure, table and file says what it rests on.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { corpusHash } from '../../src/main/engine/experiments/provenance/corpus-hash.ts';
import { traced } from '../../src/main/engine/experiments/provenance/trace.ts';
import { markSynthetic } from '../../src/main/workspace/settings.ts';
import { addCorpus } from '../../src/main/workspace/write-photos.ts';
import { formatsOf } from '../../src/shared/api/exports.ts';
import { experiments } from '../../src/shared/experiments.ts';
import { cutsFigure, evaluationTable } from '../../src/shared/figures/evaluation.ts';
import { abovePinned, overPinned } from '../../src/shared/figures/pinned.ts';
import { runsTable } from '../../src/shared/figures/runs.ts';
import { workedTable } from '../../src/shared/figures/statistics.ts';
import { bestTable, sweepCurves, sweepShown } from '../../src/shared/figures/sweep.ts';
import { listsTable, neighboursTable } from '../../src/shared/figures/traveller.ts';
import { withProvenance } from '../../src/shared/provenance.ts';
import { ciceroneJson } from '../support/engine.ts';
import { scratchFolder } from '../support/scratch.ts';
import { townPhotos } from '../support/town.ts';
import { fixtures, format1Engine } from './format-1.ts';

const QUICK = {
  nz: 4,
  iterations: 10,
  ns: 10,
  minPhotos: 5,
  minUsers: 3,
  casePois: 2,
  cityCases: 5,
  epochs: 1,
  lstmSize: 8,
  embeddingSize: 8,
  featureSize: 16,
};
const pair = { source: 'Alton', target: 'Brill' };
const trial = { pair, methods: ['po', 'cf'] };
const axes = [
  { name: 'ns', values: [3, 10] },
  { name: 'metric', values: ['cosine', 'hamming'] },
];

/** Each call, its input, and whether users can be their own neighbours in it. */
const CASES = [
  ['lab.evaluate', trial, true],
  ['experiments.sweep', { ...trial, axes, seeds: 2 }, true],
  ['experiments.sweep', { task: 'routes', axes: [{ name: 'routeStops', values: [2, 3] }] }, false],
  ['experiments.sparsity', { ...trial, repeats: 1 }, true],
  ['experiments.protocol', trial, 'always'],
  ['statistics.compare', trial, true],
  ['benchmark.run', { methods: trial.methods, budget: 2 }, true],
  ['matching.evaluate', { names: 'masked' }, false],
  ['selection.evaluate', {}, false],
  ['routes.recommend', { contexts: [{}, { month: 10 }] }, false],
  ['routes.study', { city: 'Alton' }, false],
  [
    'trajectories.evaluate',
    { pois: join(fixtures, 'pois.csv'), trajectories: join(fixtures, 'trajectories.csv') },
    false,
  ],
];

function opened() {
  const engine = format1Engine();
  onTestFinished(() => engine.close());
  return engine;
}

/** As text, with lines joined. PDF and PNG are drawn from the SVG. */
async function exported({ call }, item, formats = ['svg', 'csv', 'json', 'tex']) {
  const texts = formatsOf(item)
    .filter((format) => formats.includes(format))
    .map(async (format) => {
      const file = join(scratchFolder(), `item.${format}`);
      await call('exports.item', { item, file });
      const text = readFileSync(file, 'utf8');
      return format === 'svg' ? text.replaceAll(/(<[^>]*>|\s)+/g, ' ') : text;
    });
  return Promise.all(texts);
}

test('every experiment is walked', () =>
  expect(new Set(CASES.map(([call]) => call))).toEqual(new Set(Object.keys(experiments))));

describe.each([
  { condition: 'clean', changes: {} },
  { condition: 'leaky', changes: { selfNeighbour: true } },
  { condition: 'synthetic', changes: { seen: 1 } },
])('$condition', ({ condition, changes }) => {
  const engine = format1Engine();
  afterAll(() => engine.close());
  if (condition === 'synthetic') markSynthetic(engine.workspace);
  const params = { ...QUICK, ...changes };

  function check(text, title, { leaks, onPair, onFiles }) {
    const says = (words) => text.includes(words);
    expect
      .soft(
        {
          leaky: says('LEAKY'),
          synthetic: says('Synthetic data'),
          hash: says(corpusHash(engine.workspace)),
          params: says('nz=4'),
          unfinished: says('Unfinished'),
          paths: says(fixtures),
        },
        title,
      )
      .toEqual({
        leaky: leaks === 'always' || (leaks && condition === 'leaky'),
        synthetic: condition === 'synthetic' && !onFiles,
        hash: !onFiles,
        params: true,
        unfinished: false,
        paths: false,
      });
    if (onPair) expect.soft(text, title).toContain('From Alton to Brill');
    if (onPair && params.seen) expect.soft(text, title).toContain('1 POI seen');
  }

  test.each(CASES)('each item of a run of %s', async (call, input, leaks) => {
    const { id } = await engine.call('runs.save', { result: await engine.call(call, { ...input, params }) });
    const { shown } = await engine.call('runs.get', { id });
    expect(shown.length).toBeGreaterThan(0);
    for (const item of shown)
      for (const text of await exported(engine, item))
        check(text, item.title, { leaks, onPair: input.pair, onFiles: input.pois });
  });

  test('a traveller’s tables, and a worked example', async () => {
    const advice = await engine.call('traveller.recommend', {
      params,
      from: 'Alton',
      city: 'Brill',
      methods: ['cf'],
    });
    const worked = await engine.call('statistics.explain', { params, pair });
    const [list] = advice.lists;
    const items = [
      ...[listsTable(advice), neighboursTable(advice, list, list.reason)].map((table) =>
        withProvenance(table, advice.provenance),
      ),
      withProvenance(workedTable(worked), worked.provenance),
    ];
    for (const item of items)
      for (const text of await exported(engine, item)) check(text, item.title, { leaks: true });
  });

  test('data for other programs', async () => {
    for (const [what, name, leaks] of [
      ['scores', 'a.csv', true],
      ['trec', 'b', true],
      ['pois', 'c.geojson', false],
      ['split', 'e', false],
      ['recbole', 'd', false],
    ]) {
      const { files } = await engine.call('exports.data', {
        ...trial,
        params,
        what,
        out: join(scratchFolder(), name),
      });
      check(readFileSync(files.find((file) => /about-/.test(file)) ?? files[0], 'utf8'), what, { leaks });
    }
  });

  test('a trip’s files', async () => {
    const files = ['html', 'gpx', 'geojson'].map((format) => join(scratchFolder(), `trip.${format}`));
    for (const file of await engine.call('trip.export', { params, city: 'Alton', files }))
      check(readFileSync(file, 'utf8'), file, { leaks: false });
  });

  test('the papers’ tables and figures', async () => {
    const { items } = await engine.call('reproduce.run', { params, only: ['atcf'] });
    const computed = items.flatMap(({ id, shown = [] }) =>
      shown.filter(({ standalone }) => !standalone).map((item) => [id, item]),
    );
    expect(computed.length).toBeGreaterThan(15);
    for (const [id, item] of computed) {
      const [text] = await exported(engine, item, ['csv']);
      const leaks =
        /^(table-2|table-6|differences|figure-(7|9|1[0-3]))$/.test(id) && !/photos in/.test(item.title);
      check(text, `${id}: ${item.title}`, {
        leaks: item.title.includes('under each protocol') ? 'always' : leaks,
      });
    }
  });
});

test('a sweep that was stopped says so in each item, and its best points name their scope', async () => {
  const engine = opened();
  const stop = new AbortController();
  let partial;
  const endless = {
    ...trial,
    params: { ...QUICK, seen: 1 },
    seeds: 2,
    axes: [
      { name: 'ns', values: [3] },
      { name: 'seed', values: [...Array(20_000).keys()] },
    ],
  };
  const onPartial = (sweep) => (partial = sweep) && stop.abort();
  await expect(
    engine.call('experiments.sweep', endless, { signal: stop.signal, onPartial }),
  ).rejects.toThrow();
  const few = { ...partial, axes: [partial.axes[0], { name: 'seed', values: [0, 1] }] };
  for (const item of sweepShown(few))
    expect((await exported(engine, withProvenance(item, partial.provenance), ['csv']))[0]).toContain(
      'Unfinished',
    );
  expect(bestTable(partial).notes.join(' ')).toMatch(
    /Only \d+ of the 20000 points.*From Alton to Brill.*1 POI seen.*2 seeds/,
  );
});

test('leaky points are not averaged with clean ones, and a sweep of routes has none', async () => {
  const { call } = opened();
  const sweep = (more, params = QUICK) =>
    call('experiments.sweep', { ...trial, params, axes: [axes[0], ...more] });
  const [clean, both] = [await sweep([]), await sweep([{ name: 'selfNeighbour', values: [false, true] }])];
  const curves = (result) => sweepCurves(result).series.map(({ y }) => y);
  expect(curves(both)).toEqual(curves(clean));
  expect(runsTable([await call('runs.save', { result: both })]).rows[0][1]).toBe('Sweep (LEAKY)');

  const routes = await call('experiments.sweep', { ...CASES[2][1], params: { selfNeighbour: true } });
  expect(routes.best.length).toBeGreaterThan(0);
});

test('what shows a pinned result too carries both provenances', async () => {
  const engine = opened();
  const params = { ...QUICK, selfNeighbour: true };
  const pinned = { params, result: await engine.call('lab.evaluate', { ...trial, params }) };
  const now = await engine.call('lab.evaluate', { methods: trial.methods, params: QUICK });
  const figuresOf = (result) => [cutsFigure(result)];
  for (const item of [
    overPinned(cutsFigure(now), now, pinned, figuresOf),
    abovePinned(now, pinned, evaluationTable),
  ]) {
    expect(item.notes.join(' ')).toMatch(/All city pairs.*Pinned: LEAKY.*Pinned: From Alton to Brill/);
    const [json] = await exported(engine, withProvenance(item, now.provenance), ['json']);
    expect(JSON.parse(json).provenance.map(({ label, leaky }) => [label, leaky])).toEqual([
      [undefined, false],
      ['Pinned', true],
    ]);
  }
});

test('a result keeps the hash of the corpus that it was computed on', async () => {
  const engine = opened();
  const { workspace } = engine;
  const grow = (seed) =>
    addCorpus(workspace, 'more', {
      photos: townPhotos({ users: 1, seed }).map((photo) => ({ ...photo, id: `${seed} ${photo.id}` })),
    });
  const before = corpusHash(workspace);
  const result = await engine.call('lab.evaluate', { ...trial, params: QUICK });
  grow(1);
  expect((await engine.call('runs.save', { result })).corpusHash).toBe(before);

  const seen = [];
  const answer = async () => {
    const hash = corpusHash(workspace);
    if (seen.push(hash) === 1) grow(2);
    return { hash };
  };
  const { hash, provenance } = await engine.run((job) => traced(job, 'corpus.summary', {}, answer));
  expect([hash, provenance.corpusHash]).toEqual([seen[1], seen[1]]);
  expect(seen[1]).not.toBe(seen[0]);
});

test('runs are compared table by table, and only those on synthetic data are called so', async () => {
  const engine = opened();
  const contexts = [{}, { season: 'winter' }];
  const save = async (routeStops) => {
    const result = await engine.call('routes.recommend', {
      city: 'Alton',
      params: { ...QUICK, routeSupport: 1, contextTrips: 1, routeStops },
      contexts,
    });
    return {
      ...(await engine.call('runs.save', { result })),
      supports: result.advice.map(({ routes }) => routes[0].support),
    };
  };
  const first = await save(2);
  markSynthetic(engine.workspace);
  const second = await save(3);
  const ids = [first.id, second.id];
  const [, { rows, notes }] = await engine.call('runs.compare', { ids });
  const supports = rows.filter(([name]) => name.endsWith('· 1 · Support')).map((row) => row.slice(1, 3));
  expect(supports).toEqual([0, 1].map((at) => [first.supports[at], second.supports[at]]));
  expect(first.supports[0]).not.toBe(first.supports[1]);
  expect(notes.filter((note) => /Synthetic/.test(note))).toEqual([
    expect.stringMatching(`^Run ${second.id}:`),
  ]);

  const listed = runsTable(await engine.call('runs.list', {})).rows;
  expect(listed.filter(([, name]) => name.includes('synthetic')).map(([id]) => Number(id))).toEqual([
    second.id,
  ]);
  const workspace = ['--workspace', engine.workspace.name];
  expect(ciceroneJson('runs', 'list', ...workspace).synthetic).toBe(false);
  expect(ciceroneJson('runs', 'compare', '1', '2', ...workspace).synthetic).toBe(false);
});

test('Reproduce runs the paper’s protocol whatever the controls say', async () => {
  const { call } = opened();
  const table = (changes) => call('reproduce.run', { params: { ...QUICK, ...changes }, only: ['figure-9'] });
  expect(await table({ task: 'away', split: 'folds', history: 'all' })).toEqual(await table({}));
});
