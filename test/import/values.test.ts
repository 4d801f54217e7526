import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { orderShownBy, parseTime } from '../../src/main/import/table/dates.ts';
import { parseDegrees, parseNumber } from '../../src/main/import/table/numbers.ts';
import { idMaker } from '../../src/main/import/row-ids.ts';
import { digestOf } from '../../src/main/workspace/digest.ts';
import { blockOf } from '../../src/main/workspace/photo-block.ts';

const settings = { seed: 7, numRuns: 150 };

describe('dates', () => {
  const minutes = fc.integer({ min: 1e6, max: 29e6 }).map((minute) => new Date(minute * 60_000));

  test.each([
    ['en-US', 'short', 'mdy'],
    ['en-US', 'medium', 'mdy'],
    ['en-US', 'full', 'mdy'],
    ['en-GB', 'short', 'dmy'],
    ['en-GB', 'long', 'dmy'],
    ['de-DE', 'medium', 'dmy'],
    ['sv-SE', 'short', 'dmy'],
    ['zh-CN', 'short', 'dmy'],
    ['zh-CN', 'long', 'dmy'],
  ])('read back as %s writes them (%s)', (locale, dateStyle, order) => {
    const format = new Intl.DateTimeFormat(locale, { dateStyle, timeStyle: 'medium', timeZone: 'UTC' });
    return fc.assert(
      fc.property(minutes, (date) => parseTime(format.format(date), order) === date / 1000),
      settings,
    );
  });

  test('read back from machines', () => {
    const spellings = (date) => [
      date.toISOString(),
      date.toUTCString(),
      `${date / 1000}`,
      `${+date}`,
      `${+date}000000`,
    ];
    // Milliseconds in 1976 can spell a date and time, as 201103251430 does.
    const recent = minutes.filter((date) => date > 1e11 && date.getUTCFullYear() !== 1976);
    return fc.assert(
      fc.property(recent, (date) => spellings(date).every((text) => parseTime(text) === date / 1000)),
      settings,
    );
  });

  test.each([
    ['2008:10:22 16:28:39', '2008-10-22T16:28:39Z'],
    ['2011-03-25T10:00:00+08:00', '2011-03-25T02:00:00Z'],
    ['Tue Apr 03 18:00:09 +0000 2012', '2012-04-03T18:00:09Z'],
    ['25-Mar-11', '2011-03-25'],
    ['20110325', '2011-03-25'],
    ['20110325143000', '2011-03-25T14:30Z'],
    ['201103251430', '2011-03-25T14:30Z'],
    ['20110325T143000Z', '2011-03-25T14:30Z'],
    ['2011/3/25 下午 02:30:00', '2011-03-25T14:30Z'],
    ['2011年3月25日上午12:05', '2011-03-25T00:05Z'],
    ['40627.5', '2011-03-25T12:00Z'],
  ])('%s', (text, iso) => expect(parseTime(text)).toBe(Date.parse(iso) / 1000));

  test.each(['2011-02-30', '2011-13-01', '2011-03-25 25:00', 'soon', '201103', '1.23457E+09'])(
    '%s is no date',
    (text) => expect(parseTime(text)).toBeNaN(),
  );

  test('only a day past 12 settles the order', () => {
    const shown = ['01/02/2011', '13/02/2011', '02/13/2011', '02/02/2011', '01.02.2011'].map(orderShownBy);
    expect(shown).toEqual(['either', 'dmy', 'mdy', undefined, 'dmy']);
  });
});

describe('numbers', () => {
  test.each([
    ['en-US', '.'],
    ['de-DE', ','],
    ['fr-FR', ','],
    ['sv-SE', ','],
    ['de-CH', '.'],
  ])('read back as %s writes them', (locale, mark) => {
    const format = new Intl.NumberFormat(locale);
    const cents = fc.integer().map((count) => count / 100);
    return fc.assert(
      fc.property(cents, (value) => parseNumber(format.format(value), mark) === value),
      settings,
    );
  });

  test.each([
    ['48,858', 48.858],
    ['−2.5', -2.5],
    ['４８．５', 48.5],
    ['48.5° N', 48.5],
    ['W 73.5', -73.5],
    [`48°51'36"S`, -48.86],
    [`48 deg 51' 36.00" N`, 48.86],
  ])('%s degrees', (text, degrees) => expect(parseDegrees(text)).toBeCloseTo(degrees, 9));

  test.each(['0x10', 'Infinity', '48.858.370', `48°61'`, 'north'])('%s is no coordinate', (text) =>
    expect(parseDegrees(text)).toBeNaN(),
  );
});

test('rows that differ have different digests', () => {
  const rows = [
    [],
    [undefined],
    [''],
    [0],
    ['0'],
    ['ab', 'c'],
    ['a', 'bc'],
    ['a', undefined],
    [undefined, 'a'],
    [1, 2],
    [2, 1],
  ];
  for (let at = 0; at < 200_000; at++) rows.push([`${5e10 + at}`, 'user'], ['id', 48 + at / 1e6]);
  expect(new Set(rows.map(digestOf)).size).toBe(rows.length);
});

test("a photo's digest follows each of its values, and not its neighbours in a block", () => {
  const plain = { city: 'A', id: '1', user: 'ann', tags: 'x' };
  const changes = [
    ...['id', 'user', 'tags', 'title', 'description', 'label', 'file', 'trajectory'].map((name) => ({
      [name]: 'y',
    })),
    ...['lat', 'lon', 'accuracy', 'time', 'endTime'].flatMap((name) => [{ [name]: 0 }, { [name]: 1 }]),
  ];
  const photos = [plain, ...changes.map((change) => ({ ...plain, ...change }))];
  const together = [...blockOf(photos).columns.digest];
  expect(new Set(together).size).toBe(photos.length);
  expect(photos.map((photo) => blockOf([photo]).columns.digest[0])).toEqual(together);
});

test('a row without an id is known by its digest in base 36, and by how many like it came before', () => {
  const [makeId, seen] = [idMaker(), new Map()];
  for (let at = 0; at < 20_000; at++) {
    const time = (at * at) % 7919;
    const digest = digestOf(['ann', undefined, undefined, time, '', undefined, undefined]).toString(36);
    seen.set(digest, (seen.get(digest) ?? -1) + 1);
    expect(makeId({ user: 'ann', time, tags: '' })).toBe(`${digest}-${seen.get(digest)}`);
  }
});
