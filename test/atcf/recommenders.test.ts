// The contract that every recommender in the table meets.
import { afterAll, describe, expect, test } from 'vitest';
import { recommenders } from '../../src/main/engine/recommend/recommenders/index.ts';
import { openStudy } from '../../src/main/engine/recommend/study.ts';
import { listAt } from '../../src/main/methods/math/lists.ts';
import { paramsSchema } from '../../src/shared/parameters/index.ts';
import { sightAt, TOWN_PARAMS, townEngine, townPhotos } from '../support/town.ts';

/** One traveller's photos in Brill lie near these sights: within ε, but outside the clusters, which so stay fixed. */
const withVisits = (sights) => [
  ...townPhotos().filter(({ user, city }) => user !== 'u7' || city !== 'Brill'),
  ...Array.from({ length: 6 + sights.length }, (_, shot) => {
    const sight = sights[shot % sights.length];
    const { lat, lon } = sightAt('Brill', sight);
    return {
      city: 'Brill',
      id: `own-${shot}`,
      user: 'u7',
      lat: lat + 0.003,
      lon,
      time: 1e9 * sight,
      tags: [`sight${sight}`, `art${sight % 4}`],
    };
  }),
];

const engines = {
  first: townEngine(withVisits([0, 1])),
  other: townEngine(withVisits([5, 8, 10, 11])),
  single: townEngine(withVisits([0, 1]).reverse(), 1),
};
afterAll(() => Promise.all(Object.values(engines).map((engine) => engine.close())));

const listsOf = (engine, method, changes = {}, pair = undefined) =>
  engine.run(async (job) => {
    const study = await openStudy(job, paramsSchema.parse({ ...TOWN_PARAMS, ...changes }), pair);
    const [queries, rankings] = await Promise.all([
      job.get(study.queries),
      job.get(recommenders[method].rank(study)),
    ]);
    return queries.flatMap(({ asking, users, seen, truth, poiCount }, at) =>
      Array.from(asking, (voter, query) => ({
        pair: `${study.pairs[at].source.name}>${study.pairs[at].target.name}`,
        user: users[voter],
        poiCount,
        seen: [...listAt(seen, query)],
        truth: [...listAt(truth, query)],
        list: [...listAt(rankings[at], query)],
      })),
    );
  });

const ownQueries = async (...given) =>
  (await listsOf(...given)).filter(({ user, pair }) => user === 'u7' && pair.endsWith('Brill'));

describe.each(Object.keys(recommenders))('%s', (method) => {
  test.each([0, 1])('ranks each POI once, less the %i seen', async (seen) => {
    const queries = await listsOf(engines.first, method, { seen });
    expect(queries.length).toBeGreaterThan(200);
    for (const query of queries) {
      expect(query.seen).toHaveLength(seen);
      expect([...query.list, ...query.seen].sort((a, b) => a - b)).toEqual([...Array(query.poiCount).keys()]);
    }
  });

  test.each([{}, { ns: 500 }, { metric: 'hamming', share: 0.5 }, { popularity: 'pair', mining: 'm2' }])(
    'recommends the same whatever the asker did in the target city, with %o',
    async (changes) => {
      const [first, other] = await Promise.all(
        [engines.first, engines.other].map((engine) => ownQueries(engine, method, changes)),
      );
      expect(first).toHaveLength(2);
      expect(first[0].truth).not.toEqual(other[0].truth);
      expect(first.map(({ list }) => list)).toEqual(other.map(({ list }) => list));
    },
  );

  test('gives the same lists on one thread, from rows in another order', async () => {
    expect(await listsOf(engines.single, method)).toEqual(await listsOf(engines.first, method));
  });

  test('gives a pair the same lists alone as among all', async () => {
    const among = (await listsOf(engines.first, method)).filter(({ pair }) => pair === 'Corfe>Alton');
    expect(await listsOf(engines.first, method, {}, { source: 'corfe', target: 'Alton' })).toEqual(among);
  });
});

test('the leak check would catch a user who is their own neighbour', async () => {
  const [first, other] = await Promise.all(
    [engines.first, engines.other].map((engine) => ownQueries(engine, 'cf', { selfNeighbour: true })),
  );
  expect(first.map(({ list }) => list)).not.toEqual(other.map(({ list }) => list));
});
