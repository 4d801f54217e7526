// Tasks and splits against counts made straight from the generated cases.
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { methods } from '../../src/main/methods/recommend/index.ts';
import { scorerAfresh } from '../../src/main/methods/recommend/run-method.ts';
import { caseOf } from '../../src/main/methods/recommend/training.ts';
import { trainingStage } from '../../src/main/engine/recommend/folds.ts';
import { userNumbersStage } from '../../src/main/engine/recommend/numbering.ts';
import { listAt } from '../../src/main/methods/math/lists.ts';
import { listCities } from '../../src/main/workspace/cities.ts';
import { paramsSchema } from '../../src/shared/parameters/index.ts';
import { listsOf } from '../support/lists.ts';
import { SIGHTS, townEngine } from '../support/town.ts';
import { casesFile, CUTOFF, TOUR_PARAMS, tourCases, tourPhotos } from './tour.ts';

const cases = tourCases();
const away = cases.filter(({ isHome }) => !isHome);
const photos = tourPhotos();
const engine = townEngine(photos);
afterAll(() => engine.close());

// The locals' photos number the POIs as the sights are.
const queriesUnder = (changes) => listsOf(engine, 'po', { ...TOUR_PARAMS, task: 'away', ...changes });
const evaluate = (changes, more) =>
  engine.call('lab.evaluate', {
    params: { ...TOUR_PARAMS, task: 'away', ...changes },
    methods: ['po'],
    ...more,
  });
const named = (stays) => stays.map(({ user, city, target = city }) => `${user} ${target}`).sort();
const stayOf = ({ user, target }) => cases.find((stay) => stay.user === user && stay.city === target);
const rising = (sights) => sights.toSorted((a, b) => a - b);

function byPopularity(city, isKnown) {
  const visitors = (sight) =>
    new Set(
      photos
        .filter((photo) => photo.city === city && photo.tags[0] === `sight${sight}` && isKnown(photo))
        .map(({ user }) => user),
    ).size;
  const counts = Array.from({ length: SIGHTS }, (_, sight) => visitors(sight));
  return [...counts.keys()].sort((a, b) => counts[b] - counts[a] || a - b);
}

test('away from home, each other city is asked for once, from the home', async () => {
  const queries = await queriesUnder({});
  expect(named(queries)).toEqual(named(away));
  for (const query of queries) {
    expect(query.truth).toEqual(rising(stayOf(query).sights));
    expect(stayOf({ user: query.user, target: query.source }).isHome).toBe(true);
  }
  expect(named(await queriesUnder({ casePois: 5 }))).toEqual(
    named(away.filter(({ sights }) => sights.length >= 5)),
  );
  await expect(evaluate({ cityCases: 31 })).rejects.toThrow('No city has 31 visitors from elsewhere');
});

test('a user’s cases go to different folds, and popularity counts what a fold leaves', async () => {
  const queries = await queriesUnder({ split: 'folds' });
  expect(named(queries)).toEqual(named(away));
  expect(new Set(queries.map(({ user, fold }) => `${user} ${fold}`)).size).toBe(queries.length);
  for (const { fold, target, list } of queries.filter((_, at) => at % 9 === 0)) {
    const hidden = queries
      .filter((query) => query.fold === fold && query.target === target)
      .map(({ user }) => user);
    expect(list).toEqual(byPopularity(target, ({ user }) => !hidden.includes(user)));
  }
  const other = await queriesUnder({ split: 'folds', seed: 2 });
  expect(other.map(({ fold }) => fold)).not.toEqual(queries.map(({ fold }) => fold));
});

test('a query whose source city is hidden too is left out and counted', async () => {
  // Three cases in two folds: two of each user's share one, which takes two of their six queries.
  const { queries, notes } = await evaluate({ task: 'pairs', split: 'folds', folds: 2 });
  expect(queries).toBe(45 * 4);
  expect(notes).toContain('Left out, since their source city is hidden too: 90 queries.');
});

test('split by time, training is the past and the queries begin after it', async () => {
  const queries = await queriesUnder({ split: 'time' });
  expect(named(queries)).toEqual(named(away.filter(({ start }) => start > CUTOFF)));
  for (const { target, list } of [queries[0], queries.at(-1)])
    expect(list).toEqual(byPopularity(target, ({ time }) => time < CUTOFF));
  expect(named(await queriesUnder({ split: 'time', future: true }))).toEqual(named(queries));

  const { notes } = await evaluate({ split: 'time', cutoff: '', cityCases: 1 });
  const cutoff = Date.parse(/The cut-off is (.*)\./.exec(notes.join('\n'))[1]) / 1000;
  expect(photos.filter(({ time }) => time < cutoff).length / photos.length).toBeCloseTo(0.8, 2);
});

test('given cases are the queries, however the file is saved', async () => {
  const given = away.filter((_, at) => at % 7 === 0);
  const shouted = given.map(({ user, city }) => ({ user, city: city.toUpperCase() }));
  for (const file of [casesFile(given), casesFile([...shouted, shouted[0]], 'My test cases\n\nUser ID,City')])
    expect(named(await queriesUnder({ split: 'given', cases: file }))).toEqual(named(given));
  await expect(
    evaluate({ split: 'given', cases: casesFile([given[0], { user: 'u1', city: 'Oz' }]) }),
  ).rejects.toThrow(/line 3.*no city "Oz"/);
  await expect(evaluate({ split: 'given' })).rejects.toThrow('Name a file of test cases');
});

test('during the trip the POIs seen are the first ones, unless chance is asked for', async () => {
  const isInOrder = (query) => query.seen.join() === stayOf(query).sights.slice(0, 2).join();
  expect((await queriesUnder({ seen: 2 })).every(isInOrder)).toBe(true);
  expect((await evaluate({ seen: 2 })).notes).toContain('The POIs seen are the first ones.');
  expect((await queriesUnder({ seen: 2, seenOrder: 'chance' })).filter(isInOrder).length).toBeLessThan(
    away.length / 3,
  );

  const undated = townEngine(
    photos.map((photo) => (photo.user === 'u1' ? { ...photo, time: undefined } : photo)),
    1,
  );
  const { notes } = await undated
    .call('lab.evaluate', { params: { ...TOUR_PARAMS, task: 'away', seen: 2 }, methods: ['po'] })
    .finally(() => undated.close());
  expect(notes.join(' ')).toContain('by chance in the 2 of 90 queries where times do not tell');
});

test('a few dates of upload among dates taken count as no dates', async () => {
  const changing = async (change) => {
    const other = townEngine(
      photos.map((photo) => (photo.user === 'u1' ? { ...photo, ...change } : photo)),
      1,
    );
    onTestFinished(() => other.close());
    const settings = [{ seen: 2 }, { split: 'time' }];
    return Promise.all(settings.map((own) => listsOf(other, 'po', { ...TOUR_PARAMS, task: 'away', ...own })));
  };
  expect(await changing({ isUploadTime: true })).toEqual(await changing({ time: undefined }));
});

test.each(['loo', 'folds'])(
  'under split=%s, a limit on users drops their queries and moves no list',
  async (split) => {
    const under = (fewerThan) => listsOf(engine, 'kindred', { ...TOUR_PARAMS, split, fewerThan });
    const sparse = (await under(0)).filter(
      ({ user, source }) => stayOf({ user, target: source })?.sights.length < 5,
    );
    expect(sparse.length).toBeGreaterThan(20);
    expect(await under(5)).toEqual(sparse);
  },
);

test('the protocol check shows what the home town and the future are worth', async () => {
  const { variants } = await engine.call('experiments.protocol', {
    params: TOUR_PARAMS,
    methods: ['po', 'cf'],
  });
  const [all, visiting, past, future] = [variants[0], ...variants.slice(-3)];
  expect([all.queries, visiting.queries]).toEqual([45 * 6, 45 * 4]);
  expect(future).toMatchObject({ against: past.label, queries: past.queries });
  expect(future.scores.po).not.toBe(past.scores.po);
});

test.each(['folds', 'time'])(
  'sweeps, sparsity and statistics agree with the Lab under split=%s',
  async (split) => {
    const request = { params: { ...TOUR_PARAMS, task: 'away', split }, methods: ['po', 'cf', 'ials'] };
    const { methods: lab } = await engine.call('lab.evaluate', request);
    const sweep = await engine.call('experiments.sweep', {
      ...request,
      axes: [{ name: 'ns', values: [TOUR_PARAMS.ns] }],
    });
    const { thinned } = await engine.call('experiments.sparsity', { ...request, repeats: 1 });
    const statistics = await engine.call('statistics.compare', request);
    for (const found of [sweep.points[0], thinned.points.at(-1), statistics])
      for (const name of request.methods) expect(found.methods[name].map).toBeCloseTo(lab[name].map, 12);
  },
);

test('a method that is run afresh gets all the data but the traveller’s case', async () => {
  const params = paramsSchema.parse(TOUR_PARAMS);
  const cities = listCities(engine.workspace);
  const other = townEngine(
    photos.map((photo) =>
      photo.user === 'u7' && photo.city === 'Brill' ? { ...photo, lat: photo.lat + 0.3 } : photo,
    ),
    1,
  );
  const dataOf = (each) =>
    each.run(({ get }) => get(trainingStage({ cities: listCities(each.workspace) }, params)));
  const [data, expected] = await Promise.all([dataOf(engine), dataOf(other).finally(() => other.close())]);
  const user = (await engine.run(({ get }) => get(userNumbersStage(cities, params)))).all.get('u7');
  let given;
  await scorerAfresh({ ...methods.po, scorer: (training) => (given = training.data) }, { data }, 1, { user });
  expect(listAt(data.visits, user).length - listAt(given.visits, user).length).toBe(8);
  expect(new Set(caseOf(given, user, 1)).size).toBe(1);
  const plain = (value) => JSON.parse(JSON.stringify(value));
  expect(plain(given)).toEqual(plain(expected));
});

test('a city that cannot be mined is named as it is called now', async () => {
  const other = townEngine(photos, 1);
  onTestFinished(() => other.close());
  const run = () =>
    other.call('lab.evaluate', { params: { ...TOUR_PARAMS, descriptor: 'sift' }, methods: ['po'] });
  await expect(run()).rejects.toThrow('No photo in the clusters of Alton has an image');
  other.workspace.exec("UPDATE cities SET name = 'Avon' WHERE key = 'Alton'");
  await expect(run()).rejects.toThrow('No photo in the clusters of Avon has an image');
});
