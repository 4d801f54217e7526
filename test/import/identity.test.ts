import { expect, test } from 'vitest';
import { csv, importedText } from './support.ts';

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
