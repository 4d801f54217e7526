import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './scratch.ts';

const PRELUDE = `import fs from 'node:fs';
const fold = process.argv.at(-1);
const params = JSON.parse(fs.readFileSync(fold + '/params.json'));
const [train, pois, queries] = ['train', 'pois', 'queries'].map((name) => {
  const [header, ...rows] = fs.readFileSync(fold + '/' + name + '.csv', 'utf8').trimEnd().split('\\n').map((line) => line.split(','));
  return rows.map((row) => Object.fromEntries(header.map((column, at) => [column, row[at]])));
});
const write = (rows) => fs.writeFileSync(fold + '/scores.csv', ['query,poi,score', ...rows].join('\\n'));
`;

/** It scores every POI, those of other cities too. */
export const POPULARITY = `const visitors = Object.groupBy(train, ({ poi }) => poi);
write(queries.flatMap(({ query }) => pois.map(({ poi }) => [query, poi, visitors[poi]?.length ?? 0])));`;

let made = 0;

/** The JSON file of a method "mine" in a new folder. No two have the same content, so none finds another's results. */
export function methodFile(code, fields = {}) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'mine.mjs'), `${PRELUDE}${code}\n// ${made++}\n`);
  const method = {
    name: 'mine',
    command: [process.execPath, 'mine.mjs'],
    parameters: { k: { default: 2, grid: [1, 2, 3] } },
    ...fields,
  };
  writeFileSync(join(folder, 'mine.json'), JSON.stringify(method));
  return join(folder, 'mine.json');
}
