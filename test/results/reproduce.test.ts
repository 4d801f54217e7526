import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { beatsClaim } from '../../src/main/engine/experiments/reproduce/item.ts';
import { compareScores } from '../../src/main/methods/evaluate/statistics.ts';
import { addCorpus } from '../../src/main/workspace/write-photos.ts';
import { PAPER_TOPICS } from '../../src/shared/parameters/atcf.ts';
import { dataPath, noData } from '../support/data.ts';
import { openEngine } from '../support/engine.ts';
import { scratchFolder } from '../support/scratch.ts';
import { sightAt, SIGHTS, TOWN_PARAMS as params, townEngine, townPhotos, TOWNS } from '../support/town.ts';

async function reproduce(engine, settings = params, only = ['atcf']) {
  onTestFinished(() => engine.close());
  const reproduction = await engine.call('reproduce.run', { params: settings, only });
  return { reproduction, items: Object.fromEntries(reproduction.items.map((item) => [item.id, item])) };
}

const lacking = (items) => Object.keys(items).filter((id) => items[id].lacks);
const verdicts = ({ claims }) => Object.fromEntries(claims.map(({ claim, verdict }) => [claim, verdict]));

test('every table and figure is made, and the report needs no other file', async () => {
  const engine = townEngine(
    townPhotos({ users: 150 }).map((photo) => ({ ...photo, city: `<i>${photo.city}` })),
  );
  const { reproduction, items } = await reproduce(engine);
  const numbered = (kind, from, to) =>
    Array.from({ length: to - from + 1 }, (_, at) => `${kind}-${from + at}`);
  expect(Object.keys(items)).toEqual(
    expect.arrayContaining([...numbered('table', 1, 6), ...numbered('figure', 5, 13)]),
  );
  expect(lacking(items)).toEqual(['figure-8']);
  expect(items['figure-8'].lacks).toContain('reference POIs');
  expect(items['table-1'].shown[0].rows.at(-1)).toEqual(['Total', 450, 36, 5400]);
  expect(items['table-6'].shown[1].rows.at(-1)).toEqual(['AP@10', '0.5704', '0.6878', '0.8073', '0.8875']);

  const { methods } = await engine.call('lab.evaluate', { params: { ...params, ...PAPER_TOPICS } });
  const rows = items['table-2'].shown[0].rows.map(([name, map]) => [name, map]);
  expect(rows).toEqual(
    expect.arrayContaining([
      ['ATCF', methods.atcf.map],
      ['ATCF, published', 0.4225],
    ]),
  );
  // These travellers have two tastes, which their tags give away.
  expect(verdicts(items['table-2'])['ATCF beats popularity.']).toBe('holds');

  const shortened = {
    ...reproduction,
    params: { selfNeighbour: true },
    items: ['table-1', 'figure-5', 'figure-8'].map((id) => items[id]),
  };
  const { files } = await engine.call('exports.report', { reproduction: shortened, folder: scratchFolder() });
  expect(files.map((file) => basename(file))).toEqual(
    expect.arrayContaining(['report.html', 'table-1-a.tex', 'figure-5.pdf', 'claims.csv']),
  );
  const report = readFileSync(files[0], 'utf8');
  expect(report).toContain('&lt;i&gt;Alton');
  expect(report).toContain('LEAKY');
  expect(report).toContain('This corpus cannot support it.');
  expect(report).not.toMatch(/<i>|<script|<link|url\(|(src|href)="(?!data:|#)/);
});

test('a PDF in a script that the fonts lack is named, and costs no other file', async () => {
  const engine = townEngine(townPhotos().map((photo) => ({ ...photo, city: `ก${photo.city}` })));
  const { reproduction } = await reproduce(engine, params, ['figure-5']);
  const { files, skipped } = await engine.call('exports.report', { reproduction, folder: scratchFolder() });
  expect(skipped).toEqual([expect.stringMatching(/^figure-5.pdf was not written.*"ก"/)]);
  expect(files.map((file) => basename(file))).toEqual(
    expect.arrayContaining(['report.html', 'figure-5.svg']),
  );
});

test('Figure 8 scores merging against a reference list', async () => {
  // Each sight is photographed from two spots, and the list takes the two spots of sight 0 for different POIs.
  const apart = 0.002;
  const photos = townPhotos().map((photo, at) => ({ ...photo, lat: photo.lat + (at % 12 < 6 ? apart : 0) }));
  const referencePois = TOWNS.flatMap((city) =>
    [
      ...Array.from({ length: SIGHTS }, (_, sight) => ({ ...sightAt(city, sight), name: `${sight}` })),
      { ...sightAt(city, 0), lat: sightAt(city, 0).lat + apart, name: 'annexe' },
    ].map((poi) => ({ ...poi, city, category: '' })),
  );
  const engine = openEngine();
  addCorpus(engine.workspace, 'towns', { photos, referencePois });
  const { items } = await reproduce(engine, { ...params, minPhotos: 5 }, ['figure-8']);
  const [precision, recall] = items['figure-8'].shown[0].series.map(({ y }) => y[7]);
  expect([precision, recall]).toEqual([expect.closeTo(11 / 12, 12), 1]);
});

test('a claim holds or fails only beyond chance', () => {
  const base = Array.from({ length: 30 }, (_, at) => at / 30);
  const comparison = compareScores({ A: base, B: base.map((score) => score - 0.1), C: base.toReversed() });
  const verdict = (winner, ...losers) => beatsClaim('', comparison, winner, losers).verdict;
  expect([verdict('A', 'B'), verdict('B', 'A', 'C'), verdict('A', 'B', 'C')]).toEqual([
    'holds',
    'fails',
    'unclear',
  ]);
});

test('in an empty workspace every item says what it lacks', async () => {
  const engine = openEngine();
  const { items } = await reproduce(engine, {}, ['atcf', 'crowdtravel']);
  expect(lacking(items)).toEqual(Object.keys(items));
  await expect(engine.call('reproduce.run', { only: ['table-9'] })).rejects.toThrow('no item "table-9"');
});

test.skipIf(noData)('a visit log supports all but the items on mining and on tags', async () => {
  const engine = openEngine();
  const paths = ['Buda', 'Vien'].flatMap((city) => [`POI-${city}.csv`, `userVisits-${city}-allPOI.csv`]);
  await engine.call('imports.run', { paths: paths.map((file) => dataPath('city-visits', file)) });
  const { items } = await reproduce(engine, { iterations: 5, nz: 5 });
  expect(lacking(items)).toEqual(['figure-7', 'figure-8', 'figure-9', 'table-3', 'table-5', 'figure-13']);
  expect(items.differences.reasons.join()).toContain('only tag is its POI’s category');
});

test('one sparse traveller is not tested against everyone', async () => {
  // All but u0 saw every sight.
  const photos = townPhotos().map((photo, at) =>
    photo.user === 'u0' ? photo : { ...photo, ...sightAt(photo.city, at % SIGHTS) },
  );
  const { items } = await reproduce(townEngine(photos), params, ['figure-12']);
  expect(items['figure-12'].claims[0]).toMatchObject({
    verdict: 'unclear',
    evidence: expect.stringContaining('tell: 1,'),
  });
});
