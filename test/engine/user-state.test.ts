import { existsSync } from 'node:fs';
import Database from 'better-sqlite3';
import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { stopList } from '../../src/main/methods/topics/stop-tags.ts';
import { formatTags, parseTags } from '../../src/shared/tag-list.ts';
import { openEngine } from '../support/engine.ts';
import { townEngine } from '../support/town.ts';

let one, other;
beforeEach(() => (other = openEngine((one = openEngine()).workspace.name)));
afterEach(() => Promise.all([one.close(), other.close()]));

const operate = (engine, operation, options) => engine.call('workspace.operate', operation, options);
const stateIn = async (engine) => (await engine.call('workspace.info', {})).state;
const stop = (tag, stopped = true) => ({ do: 'stopTag', tag, stopped });
const mark = (kind, place) => ({ do: 'mark', city: 'Alton', kind, place, name: place });
const marksIn = async (engine) => (await stateIn(engine)).marks.map(({ kind, place }) => `${kind} ${place}`);

test('two windows keep each other’s pins, stop tags, ticks and parameters', async () => {
  for (const [engine, word, values] of [
    [one, 'a', { ns: 7 }],
    [other, 'b', { nz: 9 }],
  ]) {
    await operate(engine, stop(word));
    await operate(engine, mark('done', word));
    await operate(engine, { do: 'keep', name: `pinned ${word}`, value: [word] });
    await operate(engine, { do: 'keep', name: 'wishes', field: word, value: 1 });
    await operate(engine, { do: 'set', values });
  }
  expect(await stateIn(one)).toMatchObject({
    params: { stopTags: 'a, b', ns: 7, nz: 9 },
    kept: { 'pinned a': ['a'], 'pinned b': ['b'], wishes: { a: 1, b: 1 } },
  });
  expect(await marksIn(one)).toEqual(['done a', 'done b']);
  await operate(one, { do: 'set', values: { ns: null, nz: 50 } });
  await expect(operate(one, { do: 'set', values: { ns: -1 } })).rejects.toThrow('must be parameters');
  expect((await stateIn(other)).params).toEqual({ stopTags: 'a, b' });
});

test('an operation made during an import is stored at once, and outlasts its engine', async () => {
  const file = one.workspace.name;
  const importing = new Database(file).exec('BEGIN IMMEDIATE');
  for (const operation of [stop('a'), stop('b'), stop('a', false)]) await operate(one, operation);
  await one.close();
  expect((await stateIn(other)).params).toEqual({ stopTags: 'b' });
  importing.exec('COMMIT').close();
  expect((await stateIn(other)).params).toEqual({ stopTags: 'b' });
  expect(existsSync(`${file}-waiting`)).toBe(false);
  expect((await stateIn(other)).params).toEqual({ stopTags: 'b' });
});

test('a tick is stored although its page has gone', async () => {
  await operate(one, mark('done', 'a'), { signal: AbortSignal.abort() });
  expect(await marksIn(other)).toEqual(['done a']);
});

test('a day has one start, ticks keep their order, and a place is pinned or dropped', async () => {
  for (const words of ['start a', 'done b', 'done c', 'done b', 'pinned d', 'dropped d', 'start b'])
    await operate(one, mark(...words.split(' ')));
  expect(await marksIn(one)).toEqual(['done b', 'done c', 'dropped d', 'start b']);
  await operate(one, { do: 'unmark', city: 'Alton', kind: 'done', places: ['b'] });
  await operate(one, { do: 'unmark', city: 'Brill' });
  expect(await marksIn(one)).toEqual(['done c', 'dropped d', 'start b']);
});

test('a tag with a comma is stopped whole', async () => {
  await operate(one, stop('paris, france'));
  const isStopped = stopList((await stateIn(one)).params.stopTags, '');
  expect(['paris, france', 'paris', 'france'].map(isStopped)).toEqual([true, false, false]);
  const tag = fc.string({ unit: fc.constantFrom('a', ',', '\\', '"'), minLength: 1 });
  await fc.assert(
    fc.property(fc.array(tag), (tags) => void expect(parseTags(formatTags(tags))).toEqual(tags)),
    { seed: 1 },
  );
});

test('a removal drops what stopped work had reached, and leaves it stopped', async () => {
  const towns = townEngine();
  const value = { stopped: true, reached: { data: { user: 'u1' } } };
  await towns.call('workspace.operate', { do: 'keep', name: 'reproduction', value });
  await towns.call('imports.removeCity', { city: 'Alton' });
  expect((await towns.call('workspace.info', {})).state.kept).toEqual({ reproduction: { stopped: true } });
  await towns.close();
});
