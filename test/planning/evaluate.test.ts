import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readTable } from '../../src/main/import/table/table.ts';
import { readTrajectories } from '../../src/main/import/trajectories.ts';
import { testable } from '../../src/main/methods/routes/planning/leave-one-out.ts';
import { dataPath, noData } from '../support/data.ts';
import { ciceroneJson, openEngine } from '../support/engine.ts';
import { folderOf } from '../support/spot.ts';

const POIS = 'poiID,poiLat,poiLon\n1,50,0\n2,50,0.01\n3,50,0.02\n4,50.02,0.01\n';
const visits = (walks) =>
  `userID,trajID,poiID,startTime\n${walks.flatMap((walk, id) => walk.map((poi, at) => `u${id},${id},${poi},${1.4e9 + 600 * at}`)).join('\n')}`;
const filesOf = (pois, trajectories) => {
  const folder = folderOf({ 'pois.csv': pois, 'visits.csv': trajectories });
  return [join(folder, 'pois.csv'), join(folder, 'visits.csv')];
};

test('the command scores every method, as real data', () => {
  const [pois, trajectories] = filesOf(POIS, visits([...Array(30).fill([1, 4, 3]), [2]]));
  const result = ciceroneJson('routes', 'evaluate', '--pois', pois, '--trajectories', trajectories);
  expect(result).toMatchObject({ default: 'consensus', queries: 30, synthetic: false });
  expect(result.methods.consensus).toMatchObject({ f1: 1, pairsF1: 1 });
  expect(result.methods.nearest.pairsF1).toBeCloseTo(1 / 3);
  const words = ['export', 'run', `${result.run.id}`, '--format', 'csv', '--out', folderOf({})];
  expect(ciceroneJson(...words).synthetic).toBe(false);
});

test('a file as a spreadsheet saves it reads like the clean one', async () => {
  const walks = visits([
    [1, 4, 3],
    [2, 1],
  ]);
  const [header, ...rows] = walks.split('\n');
  const untidy = filesOf(
    'Places\n\nPOI ID;Longitude;Latitude\n1;0;50\n2;0,01;50\n\n3;0,02;50\n4;0,01;50,02\n',
    [header.toUpperCase(), rows[2], rows[0], '', rows[4], rows[1], rows[3]]
      .join('\r\n')
      .replaceAll(',', '\t'),
  );
  expect(await readTrajectories(...untidy)).toEqual(await readTrajectories(...filesOf(POIS, walks)));
});

test('a visit to an unlisted POI names its line', () =>
  expect(readTrajectories(...filesOf(POIS, visits([[1, 9]])))).rejects.toThrow(
    'visits.csv, line 3: POI "9" is not in the POI file.',
  ));

describe.skipIf(noData)('on the trajectories of Chen, Ong and Xie', () => {
  const CITIES = ['Edin', 'Glas', 'Melb', 'Osak'];
  const files = (city) => ({
    pois: dataPath('trajectories', `poi-${city}.csv`),
    trajectories: dataPath('trajectories', `traj-${city}.csv`),
  });
  const results = {};
  let engine;
  beforeAll(async () => {
    engine = openEngine();
    const published = dataPath('trajectories', 'published-recommendations.csv');
    for (const city of CITIES)
      results[city] = await engine.call('trajectories.evaluate', { ...files(city), published });
  });
  afterAll(() => engine.close());

  test('the protocol tests as many trajectories as theirs', async () => {
    const all = await Promise.all(CITIES.map((city) => readTrajectories(...Object.values(files(city)))));
    expect(all.map(({ trajectories }) => testable(trajectories).length)).toEqual([634, 112, 442, 47]);
    expect(CITIES.map((city) => results[city].queries)).toEqual([630, 111, 393, 47]);
  });

  test('the published table follows from the published recommendations', async () => {
    const { rows } = await readTable(dataPath('trajectories', 'published-results.csv'), {
      metric: [],
      method: [],
      city: [],
      mean: [],
    });
    expect(rows).toHaveLength(72);
    for (const row of rows) {
      const scores = results[row.text('city')].published[row.text('method')];
      expect(row.text('metric') === 'F1' ? scores.f1 : scores.pairsF1, row.cells.join()).toBeCloseTo(
        row.number('mean'),
        3,
      );
    }
  });

  test.each(['f1', 'pairsF1'])('our mean %s over the cities is above every other method’s', (measure) => {
    const meanOf = (kind, method) =>
      CITIES.reduce((sum, city) => sum + results[city][kind][method][measure] / 4, 0);
    const others = ['methods', 'published'].flatMap((kind) =>
      Object.keys(results.Edin[kind]).flatMap((method) =>
        method === 'consensus' ? [] : meanOf(kind, method),
      ),
    );
    expect(meanOf('methods', 'consensus')).toBeGreaterThan(Math.max(...others) + 0.01);
  });
});
