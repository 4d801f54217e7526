import { afterAll, expect, test } from 'vitest';
import { differenceOf } from '../../src/main/methods/evaluate/estimates.ts';
import { cutsFigure } from '../../src/shared/figures/evaluation.ts';
import { sparsityFigures } from '../../src/shared/figures/sparsity.ts';
import { sweepFigures } from '../../src/shared/figures/sweep.ts';
import { findTest } from '../../src/shared/significance.ts';
import { TOWN_PARAMS as params, townEngine } from '../support/town.ts';

const engine = townEngine();
afterAll(() => engine.close());

test('a paired interval rests on the differences alone, and may lie below 0', () => {
  // The differences are -0.1, -0.2 and -0.3, whose standard error is 0.1 / √3.
  const { mean, low, high } = differenceOf([0, 0.7, 0.2], [0.1, 0.9, 0.5], { groups: ['a', 'b', 'c'] });
  expect([mean, low, high]).toEqual(
    [0, -1, 1].map((side) => expect.closeTo(-0.2 + (side * 0.196) / Math.sqrt(3), 12)),
  );
});

test('the Lab and a sweep draw the differences that the bootstrap of Statistics finds', async () => {
  const request = { params, methods: ['atcf'], against: 'PO' };
  const evaluation = await engine.call('lab.evaluate', request);
  const { mean, low, high } = evaluation.differences.atcf.map;
  expect(mean).toBeCloseTo(evaluation.methods.atcf.map - evaluation.methods.po.map, 12);
  const { difference } = findTest(
    await engine.call('statistics.compare', { params, methods: ['po', 'atcf'] }),
    'ATCF',
    'PO',
  );
  expect((high - low) / (difference.high - difference.low)).toBeCloseTo(1, 1);

  const [po, atcf] = cutsFigure(evaluation).series;
  expect(new Set([...po.y, ...po.low, ...po.high])).toEqual(new Set([0]));
  expect(atcf.y[0]).toBeCloseTo((atcf.low[0] + atcf.high[0]) / 2, 12);

  const sweep = await engine.call('experiments.sweep', {
    ...request,
    axes: [{ name: 'ns', values: [params.ns] }],
  });
  expect(sweepFigures(sweep)[0].series[1]).toMatchObject({ y: [mean], low: [low], high: [high] });
  const [thinned] = sparsityFigures(await engine.call('experiments.sparsity', { ...request, repeats: 1 }));
  expect(thinned.series[1].low.at(-1)).toBeCloseTo(low, 12);
});
