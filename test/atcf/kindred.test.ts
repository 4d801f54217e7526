// What Kindred promises beyond the contract of all recommenders.
import { afterAll, expect, test } from 'vitest';
import { kindredChances } from '../../src/main/engine/recommend/recommenders/kindred.ts';
import { recommenders } from '../../src/main/engine/recommend/recommenders/index.ts';
import { poisStage } from '../../src/main/engine/corpus/places/mining.ts';
import { openStudy } from '../../src/main/engine/recommend/study.ts';
import { descendingOrder } from '../../src/main/methods/math/lists.ts';
import { Random } from '../../src/main/methods/math/random.ts';
import { findCity, listCities } from '../../src/main/workspace/cities.ts';
import { paramsSchema } from '../../src/shared/parameters/index.ts';
import { sightAt, SIGHTS, TOWN_PARAMS, townEngine, townPhotos } from '../support/town.ts';

const engines = [];
const engineWith = (photos) => engines[engines.push(townEngine(photos, 1)) - 1];
afterAll(() => Promise.all(engines.map((engine) => engine.close())));

const params = paramsSchema.parse({ ...TOWN_PARAMS, mining: 'm3' });
const towns = engineWith(townPhotos());

/** Scores and lifts in Brill, by sight rather than by POI. */
const chancesOf = (engine, { seen = [], ...traveller }, changes = {}) =>
  engine.run(async (job) => {
    const [city, own] = [findCity(listCities(job.workspace), 'Brill'), { ...params, ...changes }];
    const { lat, lon } = await job.get(poisStage(city, own));
    const poiAt = (there) =>
      lat.findIndex((_, poi) => Math.hypot(lat[poi] - there.lat, lon[poi] - there.lon) < 0.001);
    const pois = Array.from({ length: SIGHTS }, (_, sight) => poiAt(sightAt('Brill', sight)));
    const { scores, lifts } = await kindredChances(job, city, own, {
      ...traveller,
      seen: seen.map((sight) => pois[sight]),
    });
    const bySight = (values) => pois.map((poi) => values[poi]);
    return { scores: bySight(scores), tags: bySight(lifts.tags), company: bySight(lifts.company) };
  });

test('it beats popularity where taste is real, in a new city and on the trip', async () => {
  for (const seen of [0, 1]) {
    const { methods } = await towns.call('lab.evaluate', {
      params: { ...params, seen },
      methods: ['po', 'kindred'],
    });
    expect(methods.kindred.map).toBeGreaterThan(methods.po.map + 0.05);
  }
});

test('tags are trusted only where they foretell visits', async () => {
  const noisy = townPhotos().map((photo) =>
    photo.city === 'Brill'
      ? photo
      : {
          ...photo,
          tags: [
            `art${new Random(1, photo.user).below(4)}`,
            `sight${new Random(2, photo.user).below(SIGHTS)}`,
          ],
        },
  );
  const [telling, idle] = await Promise.all(
    [towns, engineWith(noisy)].map((engine) => chancesOf(engine, { user: 'u7' })),
  );
  const range = ({ tags }) => Math.max(...tags) / Math.min(...tags);
  expect(range(telling)).toBeGreaterThan(1.5);
  expect(range(idle)).toBeLessThan(1.25);
});

test('a newcomer gets what they ask for, even in a corpus of one city', async () => {
  const alone = engineWith(townPhotos().filter(({ city }) => city === 'Brill'));
  for (const engine of [towns, alone]) {
    const { scores } = await chancesOf(engine, { tags: ['ART1', 'art2', 'no such tag'] });
    const { scores: untold } = await chancesOf(engine, {});
    expect(scores.map((score, sight) => score > untold[sight])).toEqual(
      scores.map((_, sight) => sight % 2 === 1),
    );
    expect(descendingOrder(scores)[0] % 2).toBe(1);
  }
});

test('a seen POI raises those that are visited with it', async () => {
  const { company } = await chancesOf(towns, { seen: [4, 6] });
  const [even, odd] = [
    [0, 2, 8, 10],
    [1, 3, 9, 11],
  ].map((sights) => sights.reduce((all, sight) => all * company[sight], 1));
  expect(even).toBeGreaterThan(2 * odd);
});

test('no score moves with the asker’s tags, dates, count or shared points in the target city', async () => {
  const others = townPhotos()
    .filter(({ user, city }) => user !== 'u7' || city !== 'Brill')
    .map((photo, at) => ({ ...photo, time: 1e9 + at * 1e5 }));
  // Pins make every habit vary, and the asker's photos join the clusters themselves.
  for (const photo of others) if (photo.user.endsWith('3')) Object.assign(photo, sightAt(photo.city, 0));
  const inBrill = others.filter(({ city }) => city === 'Brill');
  const withTrip = (copied, tags) =>
    engineWith([
      ...others,
      ...copied.map((photo) => ({ ...photo, id: `own-${photo.id}`, user: 'u7', tags })),
    ]);
  const [first, second] = [
    withTrip(inBrill.slice(0, 7), ['art1']),
    withTrip(inBrill.slice(30, 200), ['park2', 'new']),
  ];
  for (const share of [1, 0.5]) {
    const [a, b] = await Promise.all(
      [first, second].map((engine) => chancesOf(engine, { user: 'u7' }, { share })),
    );
    expect(a.scores).toEqual(b.scores.map((score) => expect.closeTo(score, 12)));
  }
  const [a, b] = await Promise.all([first, second].map((engine) => chancesOf(engine, { user: 'u8' })));
  expect(a.scores).not.toEqual(b.scores.map((score) => expect.closeTo(score, 12)));
});

test('N_s, the metric and N_z recompute nothing', () =>
  towns.run(async (job) => {
    const keyOf = async (changes) =>
      recommenders.kindred.rank(await openStudy(job, { ...params, ...changes })).key;
    expect(await keyOf({ ns: 3, metric: 'hamming', nz: 9 })).toBe(await keyOf({}));
    expect(await keyOf({ epsilon: 0.002 })).not.toBe(await keyOf({}));
  }));
