// Against an independent implementation on scikit-learn, with mining=m3.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { PAPER_TOPICS } from '../../src/shared/parameters/atcf.ts';
import { dataPath, noData } from '../support/data.ts';
import { ciceroneJson, newWorkspaceFile, openEngine } from '../support/engine.ts';

describe.skipIf(noData)('on the parks', () => {
  const file = newWorkspaceFile();
  let engine;
  beforeAll(() => {
    ciceroneJson('import', dataPath('parks'), '--workspace', file);
    engine = openEngine(file);
  });
  afterAll(() => engine.close());
  const evaluate = (methods, changes) =>
    engine.call('lab.evaluate', { params: { mining: 'm3', ...PAPER_TOPICS, ...changes }, methods });
  const expectNear = (value, reference, margin) =>
    expect(Math.abs(value - reference)).toBeLessThanOrEqual(margin);

  test('POIs, pairs and queries are counted alike', async () => {
    const { pois } = ciceroneJson('pois', '--workspace', file, '--set', 'mining=m3');
    expectNear(pois.length, 763, 7);
    expect(
      ['jotr', 'pefo', 'sequ', 'hale', 'npsa'].map((park) => pois.filter(({ city }) => city === park).length),
    ).toEqual([69, 57, 47, 39, 0]);
    const { pairs, queries } = await evaluate(['po']);
    expect(pairs).toBe(148);
    expectNear(queries, 4186, 41);
  });

  test.each([
    ['po', {}, [0.4175, 0.4931, 0.4276, 0.3738], 0.002],
    ['cf', {}, [0.4033, 0.4687, 0.4166, 0.3663], 0.002],
    ['atcf', {}, [0.4019, 0.4642, 0.4155, 0.366], 0.01],
    ['po', { popularity: 'pair' }, [0.4031, 0.4654, 0.4167, 0.3668], 0.002],
    ['cf', { ns: 5 }, [0.3797], 0.002],
    ['cf', { ns: 10 }, [0.3926], 0.002],
    ['cf', { selfNeighbour: true }, [0.4676], 0.002],
    ['atcf', { ns: 10 }, [0.3883], 0.01],
  ])('%s scores alike with %o', async (method, changes, references, margin) => {
    const scores = (await evaluate([method], changes)).methods[method];
    references.forEach((reference, at) =>
      expectNear(scores[['map', 'map@1', 'map@5', 'map@10'][at]], reference, margin),
    );
  });
});
