import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { stage } from '../../src/main/engine/core/stage.ts';
import { defaultParams } from '../../src/shared/parameters/index.ts';
import { openEngine } from '../support/engine.ts';
import { TOWN_PARAMS, townEngine } from '../support/town.ts';

function closing(engine) {
  onTestFinished(() => engine.close());
  return engine;
}

function chain(changes, log) {
  const params = { ...defaultParams, ...changes };
  const logged = (name, inputs, persist) =>
    stage({ name, params, inputs, persist, compute: (_inputs, own) => log.push(name) && own });
  return logged('votes', { modes: logged('modes', {}, true) }, false);
}

test('a change recomputes only what lies downstream, and costly stages outlive the engine', async () => {
  const log = [];
  const engine = openEngine();
  const file = engine.workspace.name;
  for (const changes of [{}, {}, { nz: 5 }, { ns: 5 }, { bandwidth: 0.1 }])
    await engine.run((job) => job.get(chain(changes, log)));
  expect(log.splice(0)).toEqual(['modes', 'votes', 'votes', 'modes', 'votes']);
  await engine.close();
  await closing(openEngine(file)).run((job) => job.get(chain({}, log)));
  expect(log).toEqual(['votes']);
});

test('work that two jobs share goes on until the last of them is cancelled', async () => {
  const engine = closing(openEngine());
  const signals = [];
  const endless = stage({
    name: 'endless',
    params: defaultParams,
    inputs: {},
    compute: (_inputs, _params, { signal }) => signals.push(signal) && sleep(60_000, 0, { signal }),
  });
  const controllers = [new AbortController(), new AbortController()];
  const jobs = Promise.allSettled(
    controllers.map(({ signal }) => engine.run((job) => job.get(endless), { signal })),
  );
  await expect.poll(() => signals.length).toBe(1);
  controllers[0].abort();
  await sleep(300);
  expect(signals[0].aborted).toBe(false);
  controllers[1].abort();
  expect((await jobs).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
});

test('cancelling stops a kernel in its worker, and the engine works on', async () => {
  const engine = closing(townEngine());
  const controller = new AbortController();
  const endless = { params: { ...TOWN_PARAMS, iterations: 100_000, nz: 1000 } };
  const onProgress = ({ label }) => label.startsWith('Learning') && controller.abort();
  await expect(
    engine.call('lab.evaluate', endless, { signal: controller.signal, onProgress }),
  ).rejects.toThrow(/Cancelled/);
  expect((await engine.call('lab.evaluate', { params: TOWN_PARAMS })).pairs).toBe(6);
});

test('a draft comes first, marked, and the result is that of a plain run', async () => {
  const engine = closing(townEngine());
  const request = {
    params: TOWN_PARAMS,
    pair: { source: 'Alton', target: 'Brill' },
    methods: ['lda', 'atcf'],
  };
  // A quick result is sent whole, so this one is made too long to finish, and is stopped at its draft.
  const seen = new AbortController();
  const endless = engine.call(
    'lab.evaluate',
    { ...request, params: { ...TOWN_PARAMS, iterations: 100_000, nz: 200 }, draft: true },
    {
      signal: seen.signal,
      onPartial: ({ provisional, methods }) =>
        provisional.includes('lda') && methods.lda.map > 0 && seen.abort(),
    },
  );
  await endless.catch(() => {});
  expect(seen.signal.aborted).toBe(true);
  const drafted = await engine.call('lab.evaluate', { ...request, draft: true });
  expect(drafted).toEqual(await closing(townEngine()).call('lab.evaluate', request));
});
