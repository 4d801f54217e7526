import { afterAll, expect, test } from 'vitest';
import { DEMO_SPOT } from '../../src/main/engine/corpus/demo/garden.ts';
import { addDemoSpot } from '../../src/main/engine/corpus/demo/spot.ts';
import { readTable } from '../../src/main/import/table/table.ts';
import { Random } from '../../src/main/methods/math/random.ts';
import { heldOutScores } from '../../src/main/methods/routes/context-evaluation.ts';
import { daysOut } from '../../src/main/methods/routes/photo-streams.ts';
import { packTrajectories } from '../../src/main/methods/routes/packed-trajectories.ts';
import { addToSpot } from '../../src/main/workspace/write-spot.ts';
import {
  contextVerdict,
  describeDifference,
  FIGURE_5_CONTEXTS,
  routesTable,
  routeText,
} from '../../src/shared/figures/routes.ts';
import { dataPath, noData } from '../support/data.ts';
import { cicerone, ciceroneJson, newWorkspaceFile, openEngine } from '../support/engine.ts';
import { seededRoutes } from '../support/routes.ts';
import { scratchFolder } from '../support/scratch.ts';
import { TOWN_PARAMS, townEngine, townPhotos } from '../support/town.ts';
import { folderOf } from '../support/spot.ts';

// With no image model at hand, photos are chosen on SIFT.
process.env.CICERONE_MODELS = scratchFolder();
const engine = openEngine(undefined, 1);
addDemoSpot(engine.workspace, 1);
afterAll(() => engine.close());

test('titles name as the context only what was used, and a stop is said to be a route’s, not a context’s', async () => {
  const ask = async (params) =>
    (await engine.call('routes.recommend', { spot: DEMO_SPOT, contexts: FIGURE_5_CONTEXTS, params })).advice;
  const advice = await ask({ contextTrips: 1 });
  expect(routesTable(advice[0]).title).toMatch(/: With the elderly · October · Daytime$/);
  expect(describeDifference(advice)).toMatch(/^The route for “With the elderly.*, which the other lacks/);
  const [relaxed] = await ask({ contextTrips: advice[0].trips + 1 });
  expect(routesTable(relaxed).title).toMatch(/: With the elderly · Daytime \(ignored: October\)$/);
});

test('the demo’s planted preferences are found', async () => {
  const { advice } = await engine.call('routes.recommend', { spot: DEMO_SPOT, contexts: FIGURE_5_CONTEXTS });
  const [elderly, children] = advice.map(({ routes }) => routes.map(routeText).join());
  expect(elderly).toMatch(/Willow Teahouse/);
  expect(elderly).not.toMatch(/Water Screen|Puppet Theatre/);
  expect(children).toMatch(/Water Screen/);
  expect(children).not.toMatch(/Willow Teahouse|Craft Bazaar/);
});

test('Figure 5 is reproduced with a photo for each stop', async () => {
  // The interface test covers CrowdRank, which has to train a model first.
  const params = { routeSelector: 'coverage' } as const;
  const [figure] = (await engine.call('reproduce.run', { only: ['crowdtravel-figure-5'], params })).items;
  expect(figure.claims.map(({ verdict }) => verdict)).toEqual(['holds', 'holds']);
  expect(figure.galleries.map(({ photos }) => photos.length)).toEqual([5, 5]);
});

test('the evaluation finds that context helps where it was planted, and not where it is noise', async () => {
  const random = new Random(1);
  const travelogues = seededRoutes(400, 20).map((route, id) => ({
    sourceId: `${id}`,
    title: '',
    text: '',
    photos: [],
    days: [route.map(String)],
    month: 1 + random.below(12),
  }));
  addToSpot(
    engine.workspace,
    { spot: 'Noise', label: '' },
    { attractions: [], albumPhotos: [], travelogues },
  );
  expect(contextVerdict(await engine.call('routes.study', { spot: DEMO_SPOT }))).toMatch(/^Context improves/);
  expect(contextVerdict(await engine.call('routes.study', { spot: 'Noise' }))).not.toMatch(
    /^Context improves/,
  );
});

test('a held-out traveller’s own trips never predict them', () => {
  // Traveller 19 repeats one route 41 times, and nobody else passes its stops.
  const own = Array.from({ length: 60 }, (_, at) => Math.min(at, 19)).map((who) => ({
    stops: [who, 20 + who],
    context: {},
    user: `${who}`,
  }));
  const settings = { routeStops: 2, routeSupport: 1, contextTrips: 1, seed: 1 };
  const total = (trips) =>
    Object.values(heldOutScores(packTrajectories(trips, 40), settings).f1)
      .flatMap((scores) => [...scores])
      .reduce((a, b) => a + b);
  expect(total(own)).toBe(0);
  expect(total(own.map((trip, at) => ({ ...trip, user: `${at}` })))).toBeGreaterThan(0);
});

test('a day of photos runs from dawn to dawn, in order of time', () => {
  const at = (day, hour) => Date.UTC(2018, 6, day, hour) / 1000;
  const photos = [
    [0, at(2, 1), 3],
    [0, at(1, 22), 1],
    [0, at(1, 21), 2],
    [0, at(1, 23), -1],
    [0, at(2, 9), 1],
    [0, NaN, 2],
    [1, at(1, 10), 1],
    [1, at(1, 10), 2],
  ];
  const column = (index) => photos.map((photo) => photo[index]);
  const time = Float64Array.from(column(1));
  const city = {
    user: Int32Array.from(column(0)),
    users: ['u1', 'u2'],
    time,
    localTime: time,
    isUploadTime: new Uint8Array(time.length),
  };
  expect(daysOut(city as never, Int32Array.from(column(2)), true)).toEqual([
    { stops: [2, 1, 3], context: { season: 'winter', daytime: 'evening' }, user: 'u1' },
    { stops: [1], context: { season: 'winter', daytime: 'day' }, user: 'u1' },
    { stops: [1], context: { season: 'winter', daytime: 'day' }, user: 'u2' },
  ]);
});

test.for([
  { apart: 1200, uploaded: false },
  { apart: 2, uploaded: true },
])('photos $apart s apart are taken for uploads: $uploaded', async ({ apart, uploaded }) => {
  const morning = Date.UTC(2018, 6, 1, 9) / 1000;
  const town = townEngine(townPhotos().map((photo, at) => ({ ...photo, time: morning + apart * (at % 12) })));
  const { advice } = await town.call('routes.recommend', {
    city: 'Alton',
    params: TOWN_PARAMS,
    contexts: [{ daytime: 'day' }],
  });
  await town.close();
  expect(advice[0].caveats[0].includes('upload')).toBe(uploaded);
  expect(advice[0].relaxed.includes('daytime')).toBe(uploaded);
});

test('the command line imports, recommends, says what it relaxed, and its run repeats', () => {
  const workspace = ['--workspace', newWorkspaceFile()];
  const rows = [
    ...Array(4).fill('kids,May,A>Zoo>C'),
    ...Array(3).fill('parents,Oct,A>Tea>C'),
    'parents,Jan,C>A',
  ];
  ciceroneJson(
    'spots',
    'import',
    folderOf({ 'r.csv': ['with,month,route', ...rows].join('\n') }),
    '--spot',
    'Park',
    ...workspace,
  );
  const words = [
    'routes',
    'recommend',
    '--context',
    'children,april',
    '--context',
    'elderly,july',
    '--set',
    'contextTrips=3',
    ...workspace,
  ];
  const { advice, run } = ciceroneJson(...words);
  expect(
    advice.map(({ trips, relaxed, routes }) => [trips, relaxed, routeText(routes[0]), routes[0].support]),
  ).toEqual([
    [4, [], 'A → Zoo → C', 4],
    [4, ['season'], 'A → Tea → C', 3],
  ]);
  expect(ciceroneJson('runs', 'rerun', String(run.id), ...workspace).same).toBe(true);
  expect(cicerone('routes', 'recommend', '--spot', 'Zoo', ...workspace).stderr).toBe(
    'error: There is no scenic spot "Zoo". The spots are: Park.\n',
  );
});

test.skipIf(noData)(
  'Beijing’s supports equal a direct count, and every trip of two stops is held out once',
  async () => {
    await engine.call('travelogues.import', { paths: [dataPath('beijing', 'routes.csv')], spot: 'Beijing' });
    const { rows } = await readTable(dataPath('beijing', 'routes.csv'), {
      companions: [],
      route: ['route_json'],
    });
    const trips = rows
      .map((row) => ({
        with: row.text('companions'),
        stops: [...new Set(Object.values(JSON.parse(row.text('route'))).flat())],
      }))
      .filter(({ stops }) => stops.length > 1);
    const [{ routes }] = (
      await engine.call('routes.recommend', { spot: 'Beijing', contexts: [{ companions: 'children' }] })
    ).advice;
    expect(routes).toHaveLength(5);
    for (const { stops, support } of routes) {
      const names = stops.map(({ name }) => name);
      const follows = (trip) => String(trip.stops.filter((stop) => names.includes(stop))) === String(names);
      expect(trips.filter((trip) => trip.with === '亲子' && follows(trip))).toHaveLength(support);
    }
    expect((await engine.call('routes.study', { spot: 'Beijing' })).trips).toBe(trips.length);
    // By day, any filter beats none, so the verdict must rest on the control.
    const byDay = await engine.call('routes.study', {
      spot: 'Beijing',
      params: { routeByDay: true, routeStops: 2 },
    });
    expect(contextVerdict(byDay)).toMatch(/no better than a wrong one/);
  },
);
