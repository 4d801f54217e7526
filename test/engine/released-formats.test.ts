// A workspace stored by any release must open, whole, in this one.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { newWorkspaceFile, openEngine } from '../support/engine.ts';
import { startStudy } from '../../src/main/workspace/studies.ts';
import { votesBy } from '../../src/main/workspace/gallery-votes.ts';
import { readAttractions } from '../../src/main/workspace/spots.ts';
import { addToSpot } from '../../src/main/workspace/write-spot.ts';

const fixtures = join(import.meta.dirname, '../fixtures');
const SPOT_SUMMARY =
  '{"imported":3,"pois":2,"duplicates":0,"rejected":0,"geotagged":0,"cities":[],"files":[]}';
const schemaOf = (database) => database.prepare('SELECT name, sql FROM sqlite_schema ORDER BY name').all();

/** Tables whose rows a later format keeps in another form. The last test follows their content. */
const RESHAPED = ['poi_names', 'settings', 'gallery_votes'];

function restore(name) {
  const file = newWorkspaceFile();
  return { file, stored: new Database(file).exec(readFileSync(join(fixtures, name), 'utf8')) };
}

test.each(readdirSync(fixtures).filter((name) => name.startsWith('workspace-')))(
  '%s opens whole',
  async (name) => {
    const { file, stored } = restore(name);
    const tables = stored
      .prepare("SELECT name FROM sqlite_schema WHERE type = 'table'")
      .pluck()
      .all()
      .filter((table) => !RESHAPED.includes(table));
    // Tables that count their ids only in a later format have no counter to compare.
    const only = { sqlite_sequence: "WHERE name NOT IN ('studies', 'gallery_votes')" };
    const rowsIn = (database) =>
      tables.map((table) => database.prepare(`SELECT * FROM "${table}" ${only[table] ?? ''}`).all());
    // Imports into spots join the one history, and are numbered after those of photos.
    stored.exec(`
      PRAGMA foreign_keys = OFF;
      BEGIN;
      INSERT INTO imports SELECT id + 1, label, time, '${SPOT_SUMMARY}' FROM spot_imports;
      UPDATE spot_imports SET id = id + 1;
      ALTER TABLE spot_imports DROP COLUMN label;
      ALTER TABLE spot_imports DROP COLUMN time;
      ${['travelogues', 'spot_photos', 'attraction_listings'].map((table) => `UPDATE ${table} SET import = 2;`).join('')}`);
    const before = rowsIn(stored);
    stored.exec('ROLLBACK');
    stored.close();

    const [engine, fresh] = [openEngine(file), openEngine()];
    onTestFinished(() => Promise.all([engine.close(), fresh.close()]));
    expect(rowsIn(engine.workspace)).toMatchObject(before);
    // This fails if a released migration is edited rather than followed by another.
    expect(schemaOf(engine.workspace)).toEqual(schemaOf(fresh.workspace));

    const [run] = await engine.call('runs.list', {});
    const { result } = await engine.call('runs.get', { id: run.id });
    const again = await engine.call('lab.evaluate', run.input);
    expect(again.methods.po.map).toBeCloseTo(result.methods.po.map, 10);
    expect(await engine.call('travelogues.spots', {})).toMatchObject([{ name: 'Garden' }]);
  },
);

test('format 1’s marks, names, votes and pins survive, and then outlast new names', async () => {
  const { file, stored } = restore('workspace-1.sql');
  const settings = (database) =>
    Object.fromEntries(
      database
        .prepare('SELECT name, value FROM settings')
        .raw()
        .all()
        .map(([name, json]) => [name, JSON.parse(json)]),
    );
  const {
    kept: { 'trip.marks.Alton': _marks, ...kept },
    ...others
  } = settings(stored);
  stored.close();
  const engine = openEngine(file);
  onTestFinished(() => engine.close());
  expect(settings(engine.workspace)).toMatchObject(others);
  await engine.call('imports.renameCity', { city: 'Alton', to: 'Alton Green' });
  await engine.call('travelogues.rename', { spot: 'Garden', to: 'Rose Garden' });

  const { state } = await engine.call('workspace.info', {});
  expect(state.kept).toEqual(kept);
  expect(state.kept['pinned evaluation'].result.methods.po.map).toBeGreaterThan(0);
  expect(state.params.stopTags).toBe('walk');

  const marked = (kind) =>
    state.marks.filter((mark) => mark.city === 'Alton' && mark.kind === kind).map(({ place }) => place);
  const request = { city: 'Alton', params: state.params, ranker: 'po', hours: 8 };
  const day = await engine.call('trip.plan', {
    ...request,
    start: marked('start')[0],
    done: marked('done'),
    dropped: marked('dropped'),
  });
  expect(day).toMatchObject({
    city: 'Alton Green',
    stops: [
      { lat: expect.closeTo(51.17), done: false },
      { name: 'Old Mill', lat: expect.closeTo(51.15), done: true },
    ],
    others: [{ lat: expect.closeTo(51.19), dropped: true }],
  });
  const mill = day.located[marked('done')[0]];
  await engine.call('places.rename', { city: 'Alton', params: state.params, poi: mill, name: 'New Mill' });
  expect((await engine.call('trip.plan', { ...request, done: [mill] })).stops[0]).toMatchObject({
    name: 'New Mill',
    done: true,
  });

  const vote = { voter: 'ann', attraction: 'Gate', chosen: ['crowdrank'] };
  expect(await engine.call('selection.tally', { spot: 'Garden' })).toMatchObject({
    spot: 'Rose Garden',
    votes: [vote],
  });
  const [{ id }] = readAttractions(engine.workspace, 1);
  const [study] = await engine.call('selection.studies', { spot: 'Garden' });
  expect(study).toMatchObject({ votes: 1, settings: null, ended: null });
  expect(votesBy(engine.workspace, study, 'ann')).toMatchObject([{ attractionId: id }]);
  expect(startStudy(engine.workspace, { id: 1, name: 'Garden' }, { studyOurs: false, r: 2 })).toMatchObject({
    key: study.key,
    votes: 1,
    settings: { r: 2 },
  });
  // The other vote is of a spot that had been removed.
  addToSpot(
    engine.workspace,
    { spot: 'Gone', label: 'new' },
    { attractions: [{ name: 'Gate', aliases: [] }], albumPhotos: [], travelogues: [] },
  );
  expect((await engine.call('selection.tally', { spot: 'Gone' })).votes).toEqual([]);
});
