// A workspace stored by any release must open, whole, in this one.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { newWorkspaceFile, openEngine } from '../support/engine.ts';

const fixtures = join(import.meta.dirname, '../fixtures');
const SPOT_SUMMARY =
  '{"imported":3,"pois":2,"duplicates":0,"rejected":0,"geotagged":0,"cities":[],"files":[]}';
const schemaOf = (database) => database.prepare('SELECT name, sql FROM sqlite_schema ORDER BY name').all();

test.each(readdirSync(fixtures).filter((name) => name.startsWith('workspace-')))(
  '%s opens whole',
  async (name) => {
    const file = newWorkspaceFile();
    const stored = new Database(file).exec(readFileSync(join(fixtures, name), 'utf8'));
    const tables = stored
      .prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'poi_names'")
      .pluck()
      .all();
    const rowsIn = (database) => tables.map((table) => database.prepare(`SELECT * FROM "${table}"`).all());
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
    const { pois } = await engine.call('places.list', { params: run.input.params, city: 'Alton' });
    expect(pois.map((poi) => poi.name)).toContain('Old Mill');
    expect(await engine.call('travelogues.spots', {})).toMatchObject([{ name: 'Garden' }]);
  },
);
