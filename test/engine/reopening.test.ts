import { expect, onTestFinished, test, vi } from 'vitest';
import { openEngine } from '../support/engine.ts';
import { TOWN_PARAMS, townEngine } from '../support/town.ts';

test('the scores that a live control ended on come back after a restart, with no photo read', async () => {
  const scoresIn = async (engine, changes) =>
    (await engine.call('lab.evaluate', { params: { ...TOWN_PARAMS, ...changes }, draft: true })).methods;
  const first = townEngine();
  const file = first.workspace.name;
  await scoresIn(first, {});
  const last = await scoresIn(first, { ns: 11 });
  await first.close();

  const again = openEngine(file);
  onTestFinished(() => again.close());
  const kernels = [];
  const workFor = again.pool.workFor.bind(again.pool);
  vi.spyOn(again.pool, 'workFor').mockImplementation((signal) => {
    const { work, workOnEach } = workFor(signal);
    return {
      workOnEach,
      work: (area, kernel, ...rest) => (kernels.push(kernel), work(area, kernel, ...rest)),
    };
  });
  expect(await scoresIn(again, { ns: 11 })).toEqual(last);
  expect(kernels).toEqual([]);
  await scoresIn(again, { ns: 12 });
  expect(kernels).toContain('readCity');
});
