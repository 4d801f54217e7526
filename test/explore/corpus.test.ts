import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { yearsFigure } from '../../src/shared/figures/corpus.ts';
import { parsePeriod } from '../../src/shared/period.ts';
import { TOWN_PARAMS, townEngine, townPhotos } from '../support/town.ts';

const seconds = (text) => Date.parse(`${text}Z`) / 1000;

async function summarise(photos, params) {
  const engine = townEngine(
    photos.map((photo, id) => ({
      city: 'Alton',
      id: String(1000 + id),
      user: 'ann',
      lat: 1,
      lon: 1,
      tags: ['pier'],
      ...photo,
    })),
  );
  return engine.call('corpus.summary', { params }).finally(() => engine.close());
}

test.each([
  ['2012', '2012-01-01', '2013-01-01'],
  ['2012-12', '2012-12-01', '2013-01-01'],
  [' 2012/2/29 ', '2012-02-29', '2012-03-01'],
])('"%s" is a whole period', (text, start, end) => {
  expect(parsePeriod(text)).toEqual({ start: seconds(start), end: seconds(end) });
});

test.each(['2013-02-29', '2012-13', '2012-00', '2012-06-00', '03/04/2012', 'June'])(
  '"%s" is refused',
  async (since) => {
    await expect(summarise([], { since })).rejects.toThrow('since must be a year, month or day');
  },
);

test('each photo is dropped by the first filter that applies, and the dates include both ends', async () => {
  const june = seconds('2012-06-15');
  const photos = [
    { lat: undefined, lon: undefined, tags: [] },
    { tags: [] },
    { user: 'bob' },
    { time: seconds('2012-05-31T23:59:59'), accuracy: 3 },
    { time: seconds('2012-07-01') },
    { time: june, accuracy: 11 },
    { time: seconds('2012-06-01'), accuracy: 12 },
    { time: seconds('2012-06-30T23:59:59') },
    ...Array.from({ length: 5 }, () => ({ time: june, user: 'cat' })),
  ];
  const { cities, users } = await summarise(photos, {
    since: '2012-06',
    until: '2012-06',
    minAccuracy: 12,
    userCap: 2,
  });
  expect(cities[0].dropped).toEqual({ unplaced: 1, untagged: 1, undated: 1, dates: 2, accuracy: 1, cap: 3 });
  expect(cities[0]).toMatchObject({ stored: 13, photos: 4, storedUsers: 3, users: 2, mostByOneUser: 2 });
  expect(users).toBe(2);
  await expect(summarise(photos, { since: '2013', until: '2012' })).rejects.toThrow(
    'since 2013 and until 2012',
  );
});

test('a cap leaves each user the lesser of it and what they had', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1, maxLength: 5 }),
      fc.integer({ min: 1, max: 30 }),
      async (counts, userCap) => {
        const photos = counts.flatMap((count, user) => Array(count).fill({ user: `u${user}` }));
        const [city] = (await summarise(photos, { userCap })).cities;
        expect(city.photos).toBe(counts.reduce((all, count) => all + Math.min(count, userCap), 0));
        expect(city.photos + city.dropped.cap).toBe(photos.length);
      },
    ),
    { seed: 1, numRuns: 12 },
  ));

test('a corpus with no tags at all keeps its photos, and lacks only topics', async () => {
  const engine = townEngine(townPhotos().map((photo) => ({ ...photo, tags: [] })));
  const request = { params: TOWN_PARAMS, city: 'Alton' };
  expect((await engine.call('places.list', request)).pois).toHaveLength(12);
  expect(
    (await engine.call('traveller.recommend', request)).lists.find(({ method }) => method === 'cf').hits,
  ).toBeGreaterThan(0);
  await expect(engine.call('topics.report', request)).rejects.toThrow('Alton has no tags');
  await engine.close();
});

test('the chart of years leaves out unset clocks, and says so', async () => {
  const figure = yearsFigure(
    await summarise(
      [{ time: seconds('1864-01-01') }, ...Array(1500).fill({ time: seconds('2012-01-01') })],
      {},
    ),
  );
  expect(figure.series[0]).toMatchObject({ x: ['2012'], y: [1500] });
  expect(figure.notes[0]).toMatch(/Not shown: 1 /);
});

test('the filters reach the experiments', async () => {
  const engine = townEngine();
  const { pairs } = await engine.call('corpus.summary', { params: { userCap: 8 } });
  expect(pairs).toHaveLength(3);
  expect(pairs[0]).toEqual({ cities: ['Alton', 'Brill'], users: 70, photos: [560, 560] });
  await expect(engine.call('lab.evaluate', { params: { ...TOWN_PARAMS, userCap: 5 } })).rejects.toThrow(
    'No two cities share',
  );
  await engine.close();
});
