import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { addVectors } from '../../src/main/workspace/imported-vectors.ts';
import { addToSpot } from '../../src/main/workspace/write-spot.ts';
import { dataPath, noData } from '../support/data.ts';
import { ciceroneJson, openEngine } from '../support/engine.ts';
import { scratchFolder } from '../support/scratch.ts';
import { parkEngine } from './park.ts';

// With no image model, selection rests on visual words.
process.env.CICERONE_MODELS = scratchFolder();

describe('in a spot with pictures', () => {
  const params = { r: 3 };
  let engine;
  beforeAll(() => void (engine = parkEngine()));
  afterAll(() => engine.close());

  test('galleries come from the context, which is relaxed only when it must be', async () => {
    const inWinter = (r) =>
      engine.call('selection.galleries', { attraction: 'old_mill', context: { month: 2 }, params: { r } });
    const strict = await inWinter(3);
    expect(strict).toMatchObject({ candidates: 4, notes: [] });
    expect(strict.galleries.map(({ photos }) => photos.length)).toEqual([3, 3, 3, 3, 3, 3]);
    for (const { sourceId } of strict.galleries.flatMap(({ photos }) => photos))
      expect(sourceId).toMatch(/^Old Mill [0-3]$/);
    expect(await inWinter(5)).toMatchObject({
      candidates: 12,
      notes: [expect.stringMatching(/season ignored/)],
    });
  });

  test('photos that cannot be seen fill no context, and make no ballot', async () => {
    const other = parkEngine();
    const add = (spot, more) => {
      const albumPhotos = ['a', 'b', 'c', 'd'].map((sourceId) => ({
        attraction: 'Old Mill',
        sourceId,
        text: '',
        ...more(sourceId),
      }));
      addToSpot(other.workspace, { spot, label: 'more' }, { attractions: [], albumPhotos, travelogues: [] });
    };
    add('Park', () => ({ time: Date.UTC(2020, 3, 5) / 1000 }));
    const inSpring = { context: { month: 4 }, methods: ['order'], params };
    expect(await other.call('selection.galleries', inSpring)).toMatchObject({
      candidates: 12,
      notes: [expect.stringMatching(/season ignored/), expect.stringMatching(/^4 photos have no/)],
    });
    add('Gone', (name) => ({ file: join(scratchFolder(), `${name}.jpg`) }));
    await expect(other.call('selection.ballot', { spot: 'Gone', voter: 'a', params })).rejects.toThrow(
      'No photo of Old Mill',
    );
    await other.close();
  });

  test('without ground truth, evaluation says which columns it needs', () =>
    expect(engine.call('selection.evaluate', {})).rejects.toThrow(/relevant and diversity_cluster/));

  test('the study starts with no votes, hides the methods and counts what was chosen', async () => {
    expect(await engine.call('selection.tally', { params })).toMatchObject({ voters: 0, votes: [] });
    const idsOf = (photos) =>
      photos
        .map(({ sourceId }) => sourceId)
        .sort()
        .join();
    const places = new Set();
    for (const voter of ['a', 'b', 'c', 'd', 'e', 'f']) {
      const progress = await engine.call('selection.ballot', { voter, params });
      expect(JSON.stringify({ ...progress, provenance: undefined, study: undefined })).not.toMatch(
        /rank|cluster|method/i,
      );
      const { id, attraction, galleries } = progress.ballot;
      const known = await engine.call('selection.galleries', { attraction, methods: ['crowdrank'], params });
      const choice = galleries.map(idsOf).indexOf(idsOf(known.galleries[0].photos));
      places.add(choice);
      await engine.call('selection.vote', { voter, ballot: id, choice, params });
      await expect(engine.call('selection.vote', { voter, ballot: id, choice, params })).rejects.toThrow(
        /not counted/,
      );
    }
    expect(places.size).toBeGreaterThan(1);
    const { votes, methods, comparison } = await engine.call('selection.tally', { params });
    expect(votes.map(({ chosen }) => chosen.includes('crowdrank'))).toEqual(Array(6).fill(true));
    expect(methods).toContainEqual({ method: 'crowdrank', votes: 6, share: 1 });
    expect(comparison.groups).toBe(6);
    expect((await engine.call('selection.tally', { params: { studyOurs: true } })).votes).toEqual([]);
  });

  test('a study keeps its settings, undoes a vote once, and is reset without losing its votes', async () => {
    const other = parkEngine();
    const call = (name, input) =>
      other.call(`selection.${name}`, { voter: 'ann', params: { r: 5 }, ...input });
    const { key } = await call('start', { params: { r: 3, rankOn: 'plain' } });
    for (const _ of ['Old Mill', 'Stone Gate']) {
      const { ballot } = await call('ballot');
      expect(ballot.galleries[0]).toHaveLength(3);
      await call('vote', { ballot: ballot.id, choice: 0 });
    }
    const { lastVote: vote } = await call('ballot');
    await call('unvote', { vote });
    await expect(call('unvote', { vote })).rejects.toThrow('none was taken back');

    const { ballot } = await call('ballot');
    expect(await call('reset')).toBe(key);
    await expect(call('vote', { study: key, ballot: ballot.id, choice: 0 })).rejects.toThrow('has ended');
    expect((await call('tally')).votes).toEqual([]);
    expect((await call('tally', { study: key })).votes).toHaveLength(1);
    expect(await call('start')).toMatchObject({ key: key + 1, settings: { r: 5 }, votes: 0 });
    await other.close();
  });

  test('the command line votes, takes a vote back and exports the tally', () => {
    const select = (...words) =>
      ciceroneJson(
        'photos',
        'select',
        ...words,
        '--workspace',
        engine.workspace.name,
        '--set',
        'r=3',
        '--set',
        'studyOurs=true',
      );
    const { ballot } = select('ballot', '--voter', 'Zoe');
    expect(select('vote', '--voter', 'ZOE', '--ballot', ballot.id, '--choice', 'b').done).toBe(1);
    const file = join(scratchFolder(), 'ballots.csv');
    const [vote] = select('tally', '--ballots', file).votes;
    expect(vote.chosen).toEqual(vote.shown[1].methods);
    expect(readFileSync(file, 'utf8')).toContain(`zoe,${ballot.attraction}`);
    select('unvote', '--voter', 'zoe');
    const { study } = select('reset');
    expect(select('tally', '--study', `${study}`)).toMatchObject({ votes: [], study: { withOurs: true } });
  });
});

test.skipIf(noData)(
  'on Div150Cred, Flickr’s order scores as its makers say, and ours reaches 0.55',
  async () => {
    const engine = openEngine();
    await engine.call('travelogues.import', {
      spot: 'Landmarks',
      paths: ['photos.csv.gz', 'descriptors'].map((name) => dataPath('landmarks', name)),
    });
    const { methods } = await engine.call('selection.evaluate', { methods: ['order', 'coverage'] });
    await engine.close();
    const near = (value) => expect.closeTo(value, 3);
    expect(methods.order).toMatchObject({
      precision: near(0.833),
      clusterRecall: near(0.345),
      f1: near(0.477),
    });
    expect(methods.coverage.f1).toBeGreaterThan(0.55);
  },
);

test('imported vectors stand in for visual words where the image files have gone', async () => {
  const engine = openEngine();
  const ids = ['a', 'b', 'c', 'd'];
  const albumPhotos = ids.map((sourceId) => ({
    attraction: 'Mill',
    sourceId,
    text: '',
    file: join(scratchFolder(), `${sourceId}.jpg`),
  }));
  addToSpot(
    engine.workspace,
    { spot: 'Park', label: 'albums' },
    { attractions: [], albumPhotos, travelogues: [] },
  );
  addVectors(engine.workspace, {
    name: 'v.csv',
    width: 2,
    ids,
    values: Float32Array.of(1, 0, 0, 1, -1, 0, 0, -1),
  });
  const { galleries } = await engine.call('selection.galleries', {
    methods: ['clustering'],
    params: { r: 3 },
  });
  await engine.close();
  expect(galleries[0]).toMatchObject({ source: 'imported vectors', photos: { length: 3 } });
});
