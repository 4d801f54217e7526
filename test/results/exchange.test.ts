import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { afterAll, expect, test } from 'vitest';
import { readTrecRuns } from '../../src/main/import/trec-run.ts';
import { markSynthetic } from '../../src/main/workspace/settings.ts';
import { SYNTHETIC_NOTE } from '../../src/shared/figure.ts';
import { workedTable } from '../../src/shared/figures/statistics.ts';
import { scratchFolder } from '../support/scratch.ts';
import { sightAt, SIGHTS, TOWN_PARAMS as params, townEngine, townPhotos, TOWNS } from '../support/town.ts';

const engine = townEngine(townPhotos().map((photo) => ({ ...photo, user: `=a b/${photo.user}` })));
markSynthetic(engine.workspace);
afterAll(() => engine.close());

const methods = ['po', 'cf'];
const folder = scratchFolder();
const fields = (file, separator = ' ') =>
  readFileSync(file, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => line.split(separator));
const exported = async (what, name) =>
  (await engine.call('exports.data', { what, out: join(folder, name), params, methods })).files;
const compare = (changes = {}) => engine.call('statistics.compare', { params, methods, ...changes });

function saved(text) {
  const file = join(scratchFolder(), 'mine.run');
  writeFileSync(file, text);
  return file;
}

test('the TREC files give the scores that are reported', async () => {
  const [qrels, , cf] = await exported('trec', 'trec');
  const relevant = new Set(fields(qrels).map(([query, , poi]) => `${query} ${poi}`));
  const lists = [...Map.groupBy(fields(cf), ([query]) => query).values()];
  const reciprocal = lists.map(
    (list) => 1 / list.find(([query, , poi]) => relevant.has(`${query} ${poi}`))[3],
  );
  expect(lists[0][0].slice(5)).toEqual(['cf-synthetic']);
  expect(reciprocal.reduce((a, b) => a + b) / lists.length).toBeCloseTo((await compare()).methods.cf.mrr, 12);
});

test('an imported run is scored beside ours, and missing queries count as misses', async () => {
  const [, , file] = await exported('trec', 'trec');
  await engine.call('statistics.importRun', { file, params });
  const whole = await compare({ against: 'cf-synthetic' });
  expect(whole.methods['trec:cf-synthetic']).toEqual(whole.methods.cf);
  expect(whole.tests.map(({ significant }) => significant)).toEqual([true, false]);

  const first = fields(file)
    .slice(0, SIGHTS)
    .map((line) => line.join(' '));
  await engine.call('statistics.importRun', { file: saved(first.join('\n')), params });
  const part = await compare();
  expect(part.methods['trec:cf-synthetic'].mrr).toBeLessThanOrEqual(1 / part.queries);
  expect(part.notes.at(-1)).toContain(`no list for ${part.queries - 1} of ${part.queries} queries`);

  const remined = await compare({ params: { ...params, bandwidth: 0.0001 } });
  expect(Object.keys(remined.methods)).toEqual(methods);
  expect(remined.notes.at(-1)).toMatch(/^Not scored: .* under bandwidth=0.0005, not bandwidth=0.0001/);

  await engine.call('statistics.forgetRun', { name: 'cf-synthetic' });
  await expect(
    engine.call('statistics.importRun', { file: saved('q1 Q0 d1 1 2 other'), params }),
  ).rejects.toThrow('answers none');
  expect(await engine.call('statistics.importedRuns', {})).toEqual([]);
});

test.each([
  'q Q0 b 2 0.5 mine\nq Q0 a 1 1.5 mine',
  'My run\r\nquery\tQ0\tdoc\trank\tscore\ttag\r\n\r\nq\tQ0\tb\t0\t0,5\tmine\r\nq\tQ0\ta\t0\t1,5\tmine\r\n',
  '\ufeff"q","Q0","b",2,0.5,"mine"\n"q","Q0","a",1,1.5,"mine"\n,,,,,',
  'q;0;b;2;1;mine\n# tied\nq;0;a;1;1;mine',
])('a run is read as it was saved: %j', async (text) => {
  expect(await readTrecRuns({ file: saved(text) })).toEqual([
    { name: 'mine', lists: new Map([['q', ['a', 'b']]]) },
  ]);
});

test.each([
  ['q Q0 a 1 1 mine\nq Q0 b 2 NaN mine', 'Line 2'],
  ['q Q0 a 1 1 mine\nq Q0 a 2 0 mine', 'twice'],
  ['q Q0 a 1 0.1 mine\nq Q0 b 2 0.7 mine', 'scores rise'],
  ['', 'no line'],
])('a broken run is refused: %j', (text, cause) =>
  expect(readTrecRuns({ file: saved(text) })).rejects.toThrow(cause),
);

test('per-user scores average to the reported mean', async () => {
  const [file] = await exported('scores', 'scores.csv');
  const { data } = Papa.parse(readFileSync(file, 'utf8'), {
    header: true,
    dynamicTyping: true,
    skipEmptyLines: true,
  });
  const own = data.filter((row) => row.Method === 'cf').map((row) => row['nDCG@10']);
  expect(own.reduce((a, b) => a + b) / own.length).toBeCloseTo((await compare()).methods.cf['ndcg@10'], 12);
  expect(data[0]).toMatchObject({ User: "'=a b/u0", Notes: expect.stringContaining(SYNTHETIC_NOTE) });
  await expect(exported('scores', 'Test.cicerone')).rejects.toThrow('should end in .csv');
});

test('GeoJSON and RecBole files hold every POI, under the same ids', async () => {
  const { features, notes } = JSON.parse(readFileSync((await exported('pois', 'pois.geojson'))[0], 'utf8'));
  expect(features).toHaveLength(TOWNS.length * SIGHTS);
  expect(notes).toContain(SYNTHETIC_NOTE);
  for (const { geometry, properties } of features) {
    const { lat, lon } = sightAt(properties.city, Number(properties.name.replace('Sight', '')));
    expect(geometry.coordinates).toEqual([expect.closeTo(lon, 3), expect.closeTo(lat, 3)]);
  }
  const item = (await exported('recbole', 'towns')).find((file) => file.endsWith('fold-1.item'));
  expect(
    fields(item, '\t')
      .slice(1)
      .map(([id]) => id),
  ).toEqual(features.map(({ id }) => id).sort());
});

test('the worked example adds up to the score', async () => {
  for (const n of [undefined, 20]) {
    const list = await engine.call('statistics.explain', { params, method: 'cf', query: 7, n });
    const precisions = workedTable(list).rows.map((row) => row.at(-1));
    expect(precisions).toHaveLength(n ?? list.visited);
    expect(precisions.reduce((a, b) => a + b) / precisions.length).toBeCloseTo(list.score, 12);
  }
});
