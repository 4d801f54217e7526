import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { factsFromText } from '../../src/main/import/travelogues/context-text.ts';
import { companionsIn, monthIn } from '../../src/main/import/travelogues/context-values.ts';
import { filterByContext } from '../../src/main/methods/routes/context-filter.ts';
import { mentionFinder } from '../../src/main/methods/routes/names.ts';
import { contextText, parseContext, seasonOf } from '../../src/shared/travel-context.ts';

test('seasons follow the hemisphere', () => {
  const year = (southern) =>
    Array.from({ length: 12 }, (_, month) => seasonOf(month + 1, southern).slice(0, 2)).join(' ');
  expect(year(false)).toBe('wi wi sp sp sp su su su au au au wi');
  expect(year(true)).toBe('su su au au au wi wi wi sp sp sp su');
});

test('a context on the command line may come in any order and case, and a wrong word is named', () => {
  expect(contextText(parseContext('Day, OCT elderly'))).toBe('elderly,october,day');
  expect(parseContext('any')).toEqual({});
  expect(() => parseContext('dog')).toThrow(/"dog" is not part of a context/);
  expect(() => parseContext('may,6')).toThrow(/month twice/);
});

test('the filter keeps exactly the matches of what it did not give up, and gives up nothing without need', async () => {
  const context = fc.record(
    {
      companions: fc.constantFrom('alone', 'friends'),
      season: fc.constantFrom('spring', 'winter'),
      daytime: fc.constantFrom('day', 'evening'),
    },
    { requiredKeys: [] },
  );
  await fc.assert(
    fc.property(
      fc.array(context, { maxLength: 40, size: 'max' }),
      context,
      fc.integer({ min: 1, max: 8 }),
      (all, wanted, least) => {
        const { chosen, relaxed, note } = filterByContext(all, wanted, least, 'trajectories');
        const matches = (ignored) =>
          [...all.keys()].filter((at) =>
            Object.keys(wanted).every((facet) => ignored.includes(facet) || all[at][facet] === wanted[facet]),
          );
        expect([...chosen]).toEqual(matches(relaxed));
        expect(chosen.length).toBeGreaterThanOrEqual(Math.min(least, all.length));
        for (const facet of relaxed)
          expect(matches(relaxed.filter((each) => each !== facet)).length).toBeLessThan(least);
        expect(note !== undefined).toBe(relaxed.length > 0);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test('a trajectory keeps its companions longest, and a photo its time of day', () => {
  const wanted = { companions: 'alone', season: 'winter', daytime: 'evening' } as const;
  const all = [
    { companions: 'alone', season: 'winter', daytime: 'day' },
    { companions: 'friends', season: 'spring', daytime: 'evening' },
  ] as const;
  expect([...filterByContext([...all], wanted, 1, 'trajectories').chosen]).toEqual([0]);
  expect([...filterByContext([...all], wanted, 1, 'photos').chosen]).toEqual([1]);
});

test.each([
  ['5', 5],
  ['五月', 5],
  ['十二月', 12],
  ['2018年11月', 11],
  ['May 2018', 5],
  ['Sept', 9],
  ['2018-05-01T06:00+08:00', 5],
  ['25/03/2018', 3],
  ['03/25/2018', 3],
  ['01/02/2018', undefined],
  ['13', undefined],
  ['2018', undefined],
  ['201805', 5],
  ['1527811200', 6],
  ['9:00-17:00', undefined],
])('the month of %s is %s', (value, month) => expect(monthIn(value)).toBe(month));

test('companions are one vocabulary, however a source words them', () => {
  const values = [
    '和父母',
    '父母',
    '亲子',
    '情侣',
    '和女朋友',
    '和朋友',
    '一个人',
    'Wife and kids',
    'SOLO',
    'Family',
  ];
  expect(values.map(companionsIn).join(' ')).toBe(
    'elderly elderly children partner partner friends alone children alone family',
  );
});

test.each([
  [
    '作者：t17 LV.12\n时间：6 月\n和谁：亲子\n发表于 2019-09-15 18:04\n夜游很美。',
    { author: 't17', level: 12, month: 6, companions: 'children', daytime: 'evening' },
  ],
  ['出发时间/2018-10-02\n人物/带父母', { month: 10, companions: 'elderly' }],
  [
    'Author: t9\nLevel: 4\nDate: 3 May 2018\nTravelled with: friends\nTime of day: night',
    { author: 't9', level: 4, month: 5, companions: 'friends', daytime: 'evening' },
  ],
  ['十月初带着爸妈去的，早上八点进园。', { month: 10, companions: 'elderly', daytime: 'day' }],
  [
    'Last March we went with our two kids, and stayed after dark.',
    { month: 3, companions: 'children', daytime: 'evening' },
  ],
  ['发表于 2019-09-15 18:04\n开放时间：4月至10月', { month: 9 }],
  ['May I say that children march here each morning and each evening.', {}],
])('context is read from %j', (text, facts) => expect(factsFromText(text, {})).toEqual(facts));

test('a field is believed before the text', () => {
  expect(factsFromText('时间：6 月\n和谁：亲子', { season: 'winter', companions: 'alone' })).toEqual({
    season: 'winter',
    companions: 'alone',
  });
});

test('attractions are found in order of first mention, by whole names and aliases', () => {
  const find = mentionFinder([
    ['Tower'],
    ['Tower_Bridge'],
    ["St Paul's (Cathedral)", 'Café Dôme', 'the church'],
    ['北大', '北京大学'],
    ['天坛'],
    ['Abbey', 'the church'],
  ]);
  expect(find('From TOWER  BRIDGE, past towers, to the Tower, and the Tower Bridge again.')).toEqual([1, 0]);
  expect(find('the church, St Paul’s (cathedral)')).toEqual([2]);
  expect(find('the church, cafe dome')).toEqual([2]);
  expect(find('从东北大学出发，先去天坛，再去北大看看Abbey')).toEqual([4, 3, 5]);
});
