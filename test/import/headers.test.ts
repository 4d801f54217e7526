import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tableChoices } from '../../src/main/cli/table-options.ts';
import { importWords } from '../../src/shared/import-options.ts';
import { casePath, folderOf, imported, importedText } from './support.ts';

const map = { id: 'Nr', user: 'Wer', lat: 'Breite', lon: 'Laenge', tags: 'Stichworte' };

test('neither a row nor a title is taken for a header of unknown names', async () => {
  for (const name of ['row-like-a-header.csv', 'title-and-unknown-header.csv'])
    await expect(imported(casePath(name))).rejects.toThrow('Its columns are "Nr", "Wer"');
  expect((await imported(casePath('row-like-a-header.csv'), { map })).report).toMatchObject({ imported: 5 });
  expect((await imported(casePath('title-and-unknown-header.csv'), { map })).report).toMatchObject({
    imported: 3,
    notes: [{ line: 1, outcome: 'skipped' }],
  });
});

test('the user can name the header’s line', async () => {
  const text = 'user,tags,lat,lon\nis who,are words,north,east\nuser,tags,y,x\nann,a,48.8,2.3';
  expect((await importedText(text, { headerLine: 3 })).report).toMatchObject({
    imported: 1,
    rejected: 0,
    notes: [{ line: 1, rows: 2, outcome: 'skipped' }],
  });
  await expect(importedText(text, { headerLine: 9 })).rejects.toThrow('No row starts on line 9');
});

test('a file with no header is read by its columns’ order or numbers, from its first line', async () => {
  const text = 'ann;x;48,85;2,29;park\nbob;y;48,86;2,30;title';
  await expect(importedText(text)).rejects.toThrow('has no header');
  const wanted = [
    { user: 'ann', lat: 48.85, tags: 'park' },
    { user: 'bob', tags: 'title' },
  ];
  for (const options of [
    { columns: ['user', '-', 'lat', 'lon', 'tags'] },
    { headerLine: 0, map: { user: '1', lat: '3', lon: '4', tags: '5' } },
  ])
    expect((await importedText(text, options)).photos.toSorted((a, b) => a.lat - b.lat)).toMatchObject(
      wanted,
    );
  await expect(importedText(text, { columns: ['usr'] })).rejects.toThrow('no field "usr"');
  await expect(importedText(text, { columns: ['user', '-', 'lat', 'lon'] })).rejects.toThrow(
    '5 cells under 4',
  );
});

test('the columns given are not those of a list that has its own header', async () => {
  const folder = folderOf({
    'log.txt': 'a 1\tann\nb 2\tann',
    'pois.csv': 'poi,lat,lon\na 1,48.8,2.3\nb 2,48.9,2.3',
  });
  expect((await imported(folder, { columns: ['poi', 'user'] })).report).toMatchObject({
    imported: 2,
    pois: 2,
  });
});

test.each([[['user=wer', 'user=photog']], [['one.csv:user=wer', 'two-layouts/two.csv:user=photog']]])(
  'each file has its own mapping: --map %s',
  async (words) => {
    const { photos } = await imported(casePath('two-layouts'), tableChoices({ map: words }));
    expect(photos.map(({ user }) => user)).toEqual(['p', 'p', 'q', 'q']);
  },
);

test('a choice for a file that is not there is refused', () =>
  expect(
    imported(join(casePath('two-layouts'), 'one.csv'), tableChoices({ map: ['user=wer', 'six.csv:user=x'] })),
  ).rejects.toThrow('no table six.csv'));

test('the command that the window shows gives the same choices', () => {
  const choices = {
    map: { lat: 'EXIF:GPSLatitude' },
    files: { 'a b/c.csv': { headerLine: 0, columns: ['user', '-'], map: { city: '' } } },
  };
  const words = importWords({ paths: [], ...choices });
  const after = (option) => words.filter((_, at) => words[at - 1] === option);
  expect(
    tableChoices({ map: after('--map'), columns: after('--columns'), headerLine: after('--header-line') }),
  ).toEqual(choices);
});
