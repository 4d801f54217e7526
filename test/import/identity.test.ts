import { expect, onTestFinished, test } from 'vitest';
import { openEngine } from '../support/engine.ts';
import { csv, fileOf, HEADER, imported, importedText } from './support.ts';

test.each([
  [['1.234', '1234'], '.', ['1.234', '1234']],
  [['1234', '1,234', '1 234'], '.', ['1234', '1,234', '1 234']],
  [['1.234', '1.2', '1.0', '1'], '.', ['1.234', '1.2', '1.0', '1']],
  [['1.234', '1.000'], '.', ['1.234', '1.000']],
  [['1.234', '1234'], ',', ['1.234', '1234']],
  [['1.234', '12', '1.000'], ',', ['1234', '12', '1000']],
  [['1,234', '12', '1,234,567'], '.', ['1234', '12', '1234567']],
  [['1234.0', '7.0'], '.', ['1234', '7']],
])('the users %j, in a table whose decimal mark is "%s", are %j', async (users, mark, expected) => {
  const rows = users.map((user, at) => [`p${at}`, `48${mark}8584`, `2${mark}2945`, user]);
  const { photos } = await importedText(csv([['id', 'lat', 'lon', 'user'], ...rows], { delimiter: ';' }));
  expect(photos.map(({ user }) => user)).toEqual(expected);
});

const table = (rows) => csv([HEADER, ...rows]);

test('rows with one id and user are two photos if their place and time differ, in any order', async () => {
  const rows = [
    ['1', 'ann', '48.8584', '2.2945', '2015-04-02 10:00', 'tower', 'Paris'],
    ['1', 'ann', '41.8902', '12.4922', '2016-09-12 09:00', 'arena', 'Rome'],
    ['1', 'ann', '41.8902', '12.4922', '2016-09-12 09:00', 'arena', 'Rome'],
    ['2', 'ann', '48.8606', '2.3376', '2015-04-02 14:00', 'museum', 'Paris'],
    ['2', 'ann', '48.8700', '2.3376', '2015-04-02 14:00', 'museum moved', 'Paris'],
  ];
  const [forward, backward] = [await importedText(table(rows)), await importedText(table(rows.toReversed()))];
  expect(forward.report).toMatchObject({ imported: 3, duplicates: 2 });
  expect(forward.photos.map(({ tags }) => tags).sort()).toEqual(['arena', 'museum\tmoved', 'tower']);
  expect(backward.fingerprints).toEqual(forward.fingerprints);
  expect((await imported(fileOf('again.csv', table(rows)), {}, forward.file)).report.imported).toBe(0);
});

test('a visit under an old id at another time is another visit', async () => {
  const log =
    'id,user,poi,lat,lon,time\n1,ann,7,48.85,2.29,2015-04-02 10:00\n1,ann,7,48.85,2.29,2015-05-02 10:00';
  expect((await importedText(log)).report).toMatchObject({ imported: 2, duplicates: 0 });
});

test('album photos without pixels are told apart likewise', async () => {
  const engine = openEngine(undefined, 1);
  onTestFinished(() => engine.close());
  const rows = [
    '1,Mill,48.85,2.29,2015-04-02',
    '1,Mill,48.86,2.29,2016-04-02',
    '1,Mill,48.85,2.29,2015-04-02',
  ];
  const paths = [
    fileOf('album.csv', ['My albums', 'photo id,attraction,lat,lon,date taken', ...rows].join('\n')),
  ];
  const { id } = await engine.call('travelogues.import', { paths, spot: 'Lake' });
  expect(await engine.call('imports.report', { id })).toMatchObject({
    imported: 2,
    notes: [
      { line: 5, outcome: 'duplicate' },
      { line: 1, outcome: 'skipped' },
    ],
  });
});
