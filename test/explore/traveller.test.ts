import { afterAll, expect, test } from 'vitest';
import { votesFor } from '../../src/shared/figures/traveller.ts';
import { ciceroneJson } from '../support/engine.ts';
import { TOWN_PARAMS as params, townEngine, townPhotos } from '../support/town.ts';

const atHome = Array.from({ length: 8 }, (_, shot) => ({
  city: 'Alton',
  id: `home-${shot}`,
  user: 'homebody',
  tags: [`art${shot % 4}`, 'sight1'],
}));
const engine = townEngine([...townPhotos(), ...atHome]);
afterAll(() => engine.close());

const journey = { params, from: 'Alton', city: 'Brill' };
const ask = (request, on = engine) => on.call('traveller.recommend', { ...journey, ...request });
const listOf = ({ lists }, method) => lists.find((list) => list.method === method);
/** Odd sights are art, and even ones parks. */
const artAmong = (result, method) =>
  listOf(result, method)
    .ranking.slice(0, 4)
    .filter((poi) => Number(result.pois[poi - 1].name.slice(5)) % 2).length;

test.each([{}, { seen: 1, metric: 'cityblock' }])(
  'the lists are the evaluation’s own, and the neighbours account for them: %o',
  async (changes) => {
    const changed = { ...params, ...changes };
    const { both } = await engine.call('traveller.users', journey);
    const all = await Promise.all(both.map((user) => ask({ user, top: 5, params: changed })));
    const results = all.filter(({ notes }) => notes.includes('From Alton to Brill.'));
    const { methods, queries } = await engine.call('lab.evaluate', {
      params: changed,
      pair: { source: 'Alton', target: 'Brill' },
    });
    expect(results).toHaveLength(queries);
    for (const [method, means] of Object.entries(methods)) {
      expect(results.reduce((sum, result) => sum + listOf(result, method).score, 0) / queries).toBeCloseTo(
        means['map@5'],
        9,
      );
    }
    for (const result of results) {
      for (const { reason, ranking } of ['cf', 'lda', 'atcf'].map((method) => listOf(result, method))) {
        expect(reason.neighbours.map(({ user }) => user)).not.toContain(result.user);
        const votes = result.pois
          .filter(({ number }) => !result.seen.includes(number))
          .map(({ number }) => votesFor(reason, number));
        expect(ranking.map((poi) => votesFor(reason, poi))).toEqual(votes.sort((a, b) => b - a).slice(0, 5));
      }
    }
  },
);

test('typed tags steer the list, however they are spelt', async () => {
  const art = await ask({ from: undefined, tags: ['Art 0', 'ART1 art2', 'zebra'] });
  const parks = await ask({ tags: ['park0', 'park1', 'park2'] });
  expect(artAmong(art, 'atcf')).toBeGreaterThan(2);
  expect(artAmong(parks, 'atcf')).toBeLessThanOrEqual(2);
  expect(art.notes).toContain('LDA, ATCF: not among the tags of Brill: zebra.');
  expect(art.truth).toBeUndefined();
  expect((await ask({ from: undefined, tags: ['art2', 'art1', 'art0'] })).lists).toEqual(
    art.lists.map((list) => ({ ...list, signals: list.signals && expect.any(Array) })),
  );
});

test('tags that the city does not know give popularity, and say so', async () => {
  const result = await ask({ tags: ['zebra'] });
  expect(listOf(result, 'atcf').ranking).toEqual(listOf(result, 'po').ranking);
  expect(result.notes.join(' ')).toMatch(/LDA, ATCF: none of .* so the list is popularity’s/);
});

test.each([{ tags: ['zebra'] }, { tags: ['art0'] }, { user: 'homebody', from: undefined }])(
  'a list is said to be popularity’s only where it is: %o',
  async (request) => {
    const result = await ask(request);
    const said = result.notes
      .filter((note) => note.includes('popularity’s'))
      .flatMap((note) => note.split(':')[0].split(', '));
    expect(said).toContain('CF');
    for (const label of said)
      expect(listOf(result, label.toLowerCase()).ranking).toEqual(listOf(result, 'po').ranking);
  },
);

test('photos with no position still give a user a profile', async () => {
  const result = await ask({ user: 'homebody', from: undefined });
  expect(result.from).toBe('Alton');
  expect(artAmong(result, 'atcf')).toBeGreaterThan(2);
  expect(listOf(result, 'cf').ranking).toEqual(listOf(result, 'po').ranking);
  expect(result.notes).toContain('CF: the traveller has no visits to compare, so the list is popularity’s.');
});

test('a user who is in no pair gets the same lists whatever they did in the target city', async () => {
  const listsAfter = async (sight) => {
    const { lat, lon } = townPhotos().find(
      ({ city, tags }) => city === 'Brill' && tags.includes(`sight${sight}`),
    );
    const trip = { city: 'Brill', id: 'trip', user: 'homebody', lat, lon, tags: [`sight${sight}`] };
    const other = townEngine([...townPhotos(), ...atHome, trip], 1);
    const { truth, pois, lists } = await ask({ user: 'homebody', top: 4 }, other).finally(() =>
      other.close(),
    );
    expect(truth.map((poi) => pois[poi - 1].name)).toEqual([`Sight${sight}`]);
    return lists.map(({ ranking }) => ranking.map((poi) => pois[poi - 1].name));
  };
  expect(await listsAfter(11)).toEqual(await listsAfter(0));
});

test('cities that are no pair still have an example', async () => {
  const result = await ask({ params: { ...params, pairUsers: 500 } });
  expect(result).toMatchObject({ user: 'u0', from: 'Alton', city: 'Brill', truth: expect.any(Array) });
  expect(listOf(result, 'cf').reason.candidates).toBe(69);
});

test('a topic has the number, and a POI the name, that they have elsewhere', async () => {
  const [{ key }] = (await engine.call('places.list', { params, city: 'Corfe' })).pois;
  await engine.call('places.rename', { params, city: 'Corfe', poi: key, name: 'The Keep' });
  const result = await ask({ city: 'Corfe' });
  expect(result.pois[0].name).toBe('The Keep');
  const { topics } = await engine.call('topics.report', { params, city: 'Alton', top: 6 });
  const { profile } = listOf(result, 'atcf').reason;
  expect(profile.topics.length).toBeGreaterThan(1);
  expect(profile.topics.map(({ tags }) => tags)).toEqual(
    profile.topics.map(({ number }) => topics[number - 1].tags),
  );
});

test.each([
  [{ user: 'nobody' }, 'There is no user "nobody".'],
  [{ user: 'u1', tags: ['art0'] }, 'not both'],
  [{ from: 'brill' }, 'must differ'],
  [{ user: 'homebody', from: 'Corfe' }, 'homebody has no photos in Corfe.'],
  [{ params: { ...params, minUsers: 500 }, tags: ['art0'] }, 'Brill has no POIs'],
])('%o is refused', (request, message) => expect(ask(request)).rejects.toThrow(message));

test('`recommend` needs no arguments', () => {
  const result = ciceroneJson(
    'recommend',
    '--workspace',
    engine.workspace.name,
    '--set',
    'iterations=5',
    '--methods',
    'po',
  );
  expect(result).toMatchObject({ from: 'Alton', city: 'Brill', user: expect.any(String) });
  expect(result.lists[0].names).toEqual(result.lists[0].ranking.map((poi) => result.pois[poi - 1].name));
});
