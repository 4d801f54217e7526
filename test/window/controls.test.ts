// A parameter that a view does not offer must not move it.
import { afterAll, expect, test } from 'vitest';
import { defaultParams, parameterNames } from '../../src/shared/parameters/index.ts';
import { isIdle, MOVED_BY } from '../../src/shared/parameters/moving.ts';
import { usualValues } from '../../src/shared/parameters/text.ts';
import { csv, fileOf } from '../import/support.ts';
import { openEngine } from '../support/engine.ts';
import { sightAt, TOWN_PARAMS, townEngine, townPhotos } from '../support/town.ts';

const engine = townEngine(townPhotos({ users: 40 }));
afterAll(() => engine.close());

const OTHER = { cutoff: '2001', cases: 'none.csv', pairUsers: 1000, casePois: 1, cityCases: 1000 };

const moved = (params, names) => ({
  ...params,
  ...Object.fromEntries(
    names.map((name) => [
      name,
      OTHER[name] ?? usualValues(name).findLast((value) => value !== params[name]) ?? params[name],
    ]),
  ),
});

async function expectUnmoved(call, input, settings, isOffered, on = engine) {
  const params = { ...defaultParams, ...TOWN_PARAMS, ...settings };
  const others = parameterNames.filter((name) => !isOffered(name, params));
  const [before, after] = await Promise.all(
    [params, moved(params, others)].map((each) => on.call(call, { ...input, params: each })),
  );
  expect({ ...after, provenance: null, notes: null }).toEqual({ ...before, provenance: null, notes: null });
}

test.each([
  { task: 'pairs', split: 'loo' },
  { task: 'pairs', split: 'folds', folds: 2 },
  { task: 'away', split: 'loo', cityCases: 5, casePois: 2 },
  { task: 'away', split: 'folds', folds: 2, cityCases: 5, casePois: 2, popularity: 'pair' },
])('the Lab under %j', (settings) =>
  expectUnmoved(
    'lab.evaluate',
    {},
    settings,
    (name, params) => MOVED_BY.trial.includes(name) && !isIdle(name, params),
  ),
);

test.each([
  ['corpus', 'corpus.summary', {}],
  ['places', 'places.city', { city: 'Alton' }],
  ['topics', 'topics.report', { city: 'Alton' }],
])('the view of the %s', (view, call, input) =>
  expectUnmoved(call, input, {}, (name) => MOVED_BY[view].includes(name)),
);

test('the Lab on check-ins', async () => {
  const rows = townPhotos({ users: 30 }).map(({ user, city, tags: [, sight] }, at) => {
    const { lat, lon } = sightAt(city, Number(sight.slice('sight'.length)));
    return [user, `${city} ${sight}`, city, lat + 0.001 * (at % 3), lon, 1e9 + 1e4 * at];
  });
  const log = openEngine();
  await log.call('imports.run', {
    paths: [fileOf('check-ins.csv', csv([['user', 'poi', 'city', 'lat', 'lon', 'time'], ...rows]))],
  });
  expect((await log.call('workspace.info', {})).checkIns).toBe(true);
  const scoresOnly = { call: async (...asked) => ({ methods: (await log.call(...asked)).methods }) };
  const settings = { epsilon: 0.0001, minPhotos: 1, minUsers: 1 };
  await expectUnmoved(
    'lab.evaluate',
    {},
    settings,
    (name, params) => !isIdle(name, params, true),
    scoresOnly,
  );
  await log.close();
});
