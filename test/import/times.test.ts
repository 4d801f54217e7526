import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { offsetInZone } from '../../src/main/import/time-zones.ts';
import { filterPhotos, KEPT } from '../../src/main/methods/filter-photos.ts';
import { daysOut } from '../../src/main/methods/routes/photo-streams.ts';
import { defaultParams } from '../../src/shared/parameters/index.ts';
import { dataPath, noData } from '../support/data.ts';
import { casePath, citiesIn, imported, importedText, localTimesIn } from './support.ts';

test.each([
  ['observed-on.csv', ['2009-05-17 09:30', '2011-08-23 00:00']],
  ['flickr-getinfo.json', ['2012-03-18 09:30']],
  ['time-taken.csv', ['2016-07-19 21:40', '2016-07-20 09:05']],
  ['split-date.csv', ['2013-06-23 14:15', '2015-10-17 09:05']],
  ['zoned-times.csv', ['2019-05-01 10:00', '2019-05-01 19:00', '2019-05-02 10:00']],
  ['takeout-utc', ['2021-04-18 11:00']],
  ['xmp-createdate.jpg', ['2017-03-18 14:00']],
  ['checkins-placeid.csv', ['2012-04-15 10:00', '2012-04-15 13:00', '2012-05-20 11:30']],
  ['no-header.txt', ['2010-03-14 04:00', '2010-03-14 07:00', '2010-04-20 10:00']],
])('%s has its local times', async (name, times) =>
  expect(localTimesIn((await imported(casePath(name))).file)).toEqual(times),
);

const inTokyo = (columns, ...rows) =>
  importedText(
    [`user,lat,lon,tags,${columns}`, ...rows.map((cells) => `u,35.71,139.79,x,${cells}`)].join('\n'),
  );

test.each([
  ['time', '2019-05-01 10:00:00'],
  ['time', '1556672400'],
  ['time', '1556672400000'],
  ['time', 'Wed May 01 01:00:00 +0000 2019'],
  ['time', '2019-05-01T10:00:00-03:00'],
  ['time', '43586.4166667'],
  ['time', '20190501100000'],
  ['time (UTC)', '2019-05-01 01:00'],
  ['utc time,timezone offset', '2019-05-01 04:30,330'],
  ['timestamp,utc offset', '1556672400,+09:00'],
  ['date,time', '2019-05-01,10:00+09:00'],
  ['date,time taken,created at', '2019-05-01,10:00,2021-01-01'],
  ['year,month,day,time', '2019,5,1,10:00'],
  ['upload year,upload month,upload day,year,month,day,hour', '2020,1,1,2019,May,1,10'],
])('%s: %s is ten in the morning in Tokyo', async (columns, cells) =>
  expect(localTimesIn((await inTokyo(columns, cells)).file)).toEqual(['2019-05-01 10:00']),
);

test('routes and filters go by the local clock, and order by the instant', async () => {
  const { Tokyo } = citiesIn((await imported(casePath('zoned-times.csv'))).file);
  expect(Tokyo.time[0]).toBe(Date.parse('2019-05-01T01:00Z') / 1000);
  const daytimeOf = (photo) =>
    daysOut(Tokyo, Int32Array.of(-1, -1, -1).with(photo, 0), false)[0].context.daytime;
  expect([0, 1, 2].map(daytimeOf)).toEqual(['day', 'evening', 'day']);
  const newYear = citiesIn((await inTokyo('time', '2019-12-31T16:00:00Z')).file).Tokyo;
  expect(filterPhotos(newYear, { ...defaultParams, since: '2020' })[0]).toBe(KEPT);
});

test('a date of upload stands in only where no other is given, and is known for one', async () => {
  const { file } = await inTokyo(
    'id,date upload,date taken',
    '1,1600000000,2019-05-01 10:00',
    '2,1600000000,',
  );
  const { Tokyo } = citiesIn(file);
  expect([...Tokyo.isUploadTime]).toEqual([0, 1]);
  expect(daysOut(Tokyo, Int32Array.of(0, 1), false)).toMatchObject([{ stops: [0] }]);
});

test.each([
  ['dateupload', '1600000000', 'its dates are those of upload'],
  ['wann', '2019-05-01 10:00', 'if the column "wann" holds them'],
])('a table dated by %s gets a remark', async (column, cell, remark) =>
  expect((await inTokyo(column, cell)).report.notes).toMatchObject([
    { reason: expect.stringContaining(remark) },
  ]),
);

test('an offset is the one by which Intl shows the time, also on the night that clocks change', async () => {
  const zones = fc.constantFrom(
    'America/Chicago',
    'Africa/Casablanca',
    'Australia/Lord_Howe',
    'Asia/Kathmandu',
  );
  const times = fc.oneof(
    fc.integer({ min: 1e9, max: 1.7e9 }),
    fc.integer({ min: 1268550000, max: 1268557200 }),
  );
  const agrees = (timeZone, time) =>
    Date.parse(`${new Date(1000 * time).toLocaleString('sv', { timeZone })}Z`) / 1000 ===
    time + offsetInZone(timeZone, time);
  await fc.assert(fc.property(zones, times, agrees), { seed: 1, numRuns: 400 });
});

test.skipIf(noData).each(['Glas', 'Osak'])(
  'most visits of the trajectories in %s are by day',
  async (city) => {
    const { file } = await imported(
      ['poi', 'traj'].map((kind) => join(dataPath('trajectories'), `${kind}-${city}.csv`)),
    );
    const hours = localTimesIn(file).map((text) => Number(text.slice(11, 13)));
    expect(hours.filter((hour) => hour >= 9 && hour < 21).length / hours.length).toBeGreaterThan(0.7);
  },
);
