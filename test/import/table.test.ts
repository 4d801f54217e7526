import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/main/import/table/limits.ts';
import { readTable } from '../../src/main/import/table/table.ts';
import { Random } from '../../src/main/methods/math/random.ts';
import { UserError } from '../../src/shared/errors.ts';
import { projectRoot } from '../support/scratch.ts';
import { csv, fileOf, HEADER, imported, photoRows } from './support.ts';

const NAMES = { a: [], b: [], c: [] };

function sourceOf(name, content, piece = 2 ** 16) {
  const bytes = Buffer.from(content);
  const pieces = Array.from({ length: Math.ceil(bytes.length / piece) }, (_, at) =>
    bytes.subarray(at * piece, (at + 1) * piece),
  );
  return { name, size: bytes.length, open: () => Readable.from(pieces) };
}

const read = (name, content, piece?) => readTable(sourceOf(name, content, piece), NAMES);
const cellsOf = ({ rows }) => rows.map((row) => Object.keys(NAMES).map((field) => row.text(field)));

describe('any cells come back, on their lines', () => {
  const cell = fc
    .string({ unit: fc.constantFrom(...'x1 ,;\t|"\n\\é故😀'), maxLength: 8 })
    .map((text) => `<${text}>`);
  const rows = fc.array(fc.tuple(cell, cell, cell), { minLength: 1, maxLength: 20 });
  const settings = { seed: 3, numRuns: 60 };

  test('from delimited text, however it is cut into pieces', async () => {
    const dialect = fc.record({
      delimiter: fc.constantFrom(...',;\t|'),
      newline: fc.constantFrom('\n', '\r\n', '\r'),
      quotes: fc.boolean(),
    });
    const property = fc.asyncProperty(
      rows,
      dialect,
      fc.integer({ min: 200, max: 5000 }),
      async (some, options, piece) => {
        // Enough to pass the reader's first buffer.
        const all = [
          ['é', '', ''],
          ...Array.from({ length: Math.ceil(1200 / some.length) }, () => some).flat(),
        ];
        const table = await read('t.csv', csv([['a', 'b', 'c'], ...all], options), piece);
        expect(cellsOf(table)).toEqual(all);
        const breaks = all.slice(0, -1).join('').split('\n').length - 1;
        expect(table.rows.at(-1).line).toBe(1 + all.length + breaks);
      },
    );
    await fc.assert(property, settings);
  });

  test('from JSON of any shape', async () => {
    const shapes = [
      (records) => JSON.stringify(records),
      (records) => records.map((record) => JSON.stringify(record)).join('\r\n'),
      (records) => JSON.stringify({ meta: [{ page: 1 }], result: { items: records } }, null, 2),
      (records) => JSON.stringify(records.map(({ a, ...inner }) => ({ A: a, outer: inner }))),
      (records) =>
        JSON.stringify({
          features: records.map((properties) => ({ type: 'Feature', geometry: null, properties })),
        }),
    ];
    const property = fc.asyncProperty(rows, fc.constantFrom(...shapes), async (some, shape) => {
      expect(cellsOf(await read('t.json', shape(some.map(([a, b, c]) => ({ a, b, c })))))).toEqual(some);
    });
    await fc.assert(property, settings);
  });
});

describe('what Excel saves', () => {
  test.each([
    ['windows-1252', 'Café de Flore, Schönbrunn – “été” 5 €'],
    ['windows-1252', 'Zürich'],
    ['windows-1252', 'Fußgängerzone Düsseldorf'],
    ['gbk', '故宫 天安门广场 颐和园'],
    ['windows-1252', 'Größe'],
    ['windows-1252', 'Conceição'],
    ['gbk', '北京'],
    ['gbk', '798艺术区 CCTV大楼'],
    ['big5', '台北'],
    ['big5', '故宮博物院 臺北 日月潭'],
    ['big5', '高雄 夜市 九份 太魯閣 阿里山 風景 旅行 101大樓'],
    ['gbk', '高雄 夜市 九份 太鲁阁 阿里山 风景 旅行，101大楼'],
    ['windows-1252', 'Århus 20°C ©Søren'],
    ['windows-1252', '48°51 N'],
    ['windows-1252', 'España £5'],
    ['windows-1252', '«\u00a0été\u00a0» ¿Qué? £5 m²'],
    ['windows-1252', '24mm ƒ/2.8'],
    ['utf-16le', '故宫 café'],
    ['utf-8', '故宫 café 😀'],
  ])('%s: %s', async (encoding, text) => {
    const bytes = iconv.encode(`a;b;c\r\n1;${text};3\r\n`, encoding, { addBOM: true });
    expect(cellsOf(await read('t.csv', bytes))).toEqual([['1', text, '3']]);
  });

  test.each([
    ['shift_jis', '清水寺 京都 さくら タワー'],
    ['euc-jp', '清水寺 京都 さくら タワー 夜景 旅行'],
    ['euc-kr', '경복궁 서울 남산타워 여행 부산'],
    ['windows-1251', 'Москва'],
    ['windows-1251', 'Красная площадь и Кремль'],
    ['koi8-r', 'Красная площадь и Кремль'],
    ['windows-1250', 'Łódź Kraków Wrocław'],
    ['windows-1250', 'Plzeň náměstí Republiky'],
    ['windows-1254', 'İstanbul Kapalıçarşı Beyoğlu'],
  ])('%s is found, also among many plain rows: %s', async (encoding, title) => {
    const file = fileOf(
      't.csv',
      iconv.encode(`user,tags,title\nann,x,${title}\n${'bob,old town,by night\n'.repeat(300)}`, encoding),
    );
    const { photos, report } = await imported(file);
    expect(photos.find(({ user }) => user === 'ann').title).toBe(title);
    expect(iconv.decode(readFileSync(file), report.files[0].encoding)).toContain(title);
  });

  test('Chinese is found wherever the first piece ends', async () => {
    const bytes = iconv.encode(`a,b,c\n${'1,比萨斜塔和颐和园的风景,3\n'.repeat(20)}`, 'gbk');
    for (const piece of [200, 201])
      expect(cellsOf(await read('t.csv', bytes, piece))[9][1]).toBe('比萨斜塔和颐和园的风景');
  });

  test('a named encoding replaces the guess', async () => {
    const file = fileOf('t.csv', iconv.encode('user,tags\nann,ąžuolas\n', 'windows-1257'));
    const { photos, report } = await imported(file, { encoding: 'windows-1257' });
    expect([photos[0].tags, report.files[0].encoding]).toEqual(['ąžuolas', 'windows-1257']);
  });

  test('a named encoding must exist, and leaves UTF-8 alone', async () => {
    const file = fileOf('t.csv', 'user,tags\nann,москва\n');
    await expect(imported(file, { encoding: 'russian' })).rejects.toThrow('no encoding "russian"');
    expect((await imported(file, { encoding: 'koi8-r' })).photos).toMatchObject([{ tags: 'москва' }]);
  });

  test('an accent that ends the file is kept, and one broken byte spoils no other text', async () => {
    expect(cellsOf(await read('t.csv', iconv.encode('a,b,c\n1,2,café', 'latin1')))[0][2]).toBe('café');
    const bytes = Buffer.concat([Buffer.from('a,b,c\nété,cafés à Genève,'), Buffer.from([0xc3, 10])]);
    expect(cellsOf(await read('t.csv', bytes))[0][1]).toBe('cafés à Genève');
  });

  test.each([
    ['windows-1252', 'Zürich'],
    ['gbk', '颐和园'],
  ])('%s whose first accent comes late', async (encoding, text) => {
    const bytes = iconv.encode(`a,b,c\n${'1,plain,3\n'.repeat(20_000)}1,${text},3\n`, encoding);
    expect(cellsOf(await read('t.csv', bytes)).at(-1)[1]).toBe(text);
  });
});

test('a stray quote spoils only its own line, and none between tabs', async () => {
  const { rows } = await read('t.csv', 'a,b,c\n1,2,3\n4,"five" x,6\n7,"8",9\n');
  expect(rows.map((row) => [row.line, row.isSound])).toEqual([
    [2, true],
    [3, false],
    [4, true],
  ]);
  expect(cellsOf(await read('t.tsv', 'a\tb\tc\n1\t"Big" Ben\t3\n4\t5\t6'))).toEqual([
    ['1', '"Big" Ben', '3'],
    ['4', '5', '6'],
  ]);
});

test('a file that broke off is noticed', async () => {
  const { rows } = await read('t.csv', `a,b,c\n${'1,22,3\n'.repeat(20)}1,2`);
  expect(() => rows.at(-1).text('b')).toThrow('line 22: the file ends in the middle of it');
  const packed = readFileSync(join(projectRoot, 'test/fixtures/import/photos.tsv.bz2'));
  await expect(read('t.tsv.bz2', packed.subarray(0, -9))).rejects.toThrow('unexpected end of file');
});

test('JSON keeps long ids, and a field that only late records have', async () => {
  const table = await read(
    't.jsonl',
    `${'{"a":1}\n'.repeat(20_000)}{"a":12345678901234567891,"b":"late","c":NaN}`,
  );
  expect(cellsOf(table).at(-1)).toEqual(['12345678901234567891', 'late', '']);
});

test('1,234 is read as the other numbers show, or not at all', async () => {
  const first = async (text) => (await read('t.csv', text)).rows[0].number('a');
  expect(await first('a;b\n1,234;0,5')).toBe(1.234);
  expect(await first('a;b\n1,234;0.5')).toBe(1234);
  await expect(first('a;b\n1,234;5')).rejects.toThrow('line 2: a "1,234" may be 1234 or 1.234');
});

describe('past a limit', () => {
  const zeros = () => Buffer.alloc(LIMITS.unpackedFreely + 2 ** 20, 'x'.repeat(9999) + '\n');
  test.each([
    ['t.csv', () => `a,b\n1,"${'x'.repeat(LIMITS.row + 2 ** 17)}`, 'line 2: the row is past the limit'],
    ['t.jsonl', () => `{"a":"${'x'.repeat(LIMITS.row + 2 ** 17)}`, 'line 1: the record is past the limit'],
    ['t.csv', () => `a,${'x,'.repeat(LIMITS.columns)}b\n`, 'more than 16384 columns'],
    ['t.json', () => `${'{"a":'.repeat(100_000)}1${'}'.repeat(100_000)}`, 'nested more than 64'],
    ['t.xml', () => `${'<a>'.repeat(1000)}${'</a>'.repeat(1000)}`, /nest/i],
    ['t.csv.gz', () => gzipSync(zeros()), 'unpacks to over 200 times'],
    ['t.zip', () => zipSync({ 't.csv': zeros() }), 'unpacks to over 200 times'],
  ])('%s is refused (%#)', (name, content, message) =>
    expect(read(name, content())).rejects.toThrow(message),
  );

  test('a field of a megabyte is within them', async () => {
    expect((await read('t.csv', `a,b\n1,"${'x'.repeat(2 ** 20)}"`)).rows[0].text('b')).toHaveLength(2 ** 20);
  });
});

test('a Parquet file that sends its decoder round in circles is refused', async () => {
  await expect(
    read('t.parquet', readFileSync(join(projectRoot, 'test/fixtures/endless.parquet'))),
  ).rejects.toThrow('damaged');
});

test('damaged files are imported or refused in one line, and never crash', async () => {
  const fixtures = join(projectRoot, 'test/fixtures/import');
  const rows = photoRows(12);
  const text = csv([HEADER, ...rows]);
  const records = rows.map(([id, owner, lat, lon, taken, tags]) => ({
    id,
    owner,
    geo: { lat, lon },
    taken,
    tags: tags.split(' '),
  }));
  const samples = [
    ...readdirSync(fixtures).map((name) => [name, readFileSync(join(fixtures, name))]),
    ['t.csv', text],
    ['t.zip', zipSync({ 't.csv': Buffer.from(text) })],
    ['t.json', JSON.stringify({ photos: records })],
    ['t.jsonl', records.map((record) => JSON.stringify(record)).join('\n')],
    [
      't.xml',
      `<rsp><photos>${rows.map(([id, owner, lat, lon]) => `<photo id="${id}" owner="${owner}" lat="${lat}" lon="${lon}"/>`)}</photos></rsp>`,
    ],
    [
      't.tsv',
      rows
        .map(([id, owner, lat, lon, taken]) =>
          [
            id,
            owner,
            '',
            taken,
            1,
            '',
            'a+b',
            '%C3%A9',
            'x,y',
            '',
            lon,
            lat,
            9,
            ...Array(9).fill('http://x'),
            0,
          ].join('\t'),
        )
        .join('\n'),
    ],
  ];
  const random = new Random(1, 'fuzz');
  const outcomes = { imported: 0, refused: 0 };
  let workspace;
  for (let run = 0; run < 30 * samples.length; run++) {
    const [name, content] = samples[run % samples.length];
    const bytes = [...Buffer.from(content)];
    for (let change = random.below(3); change >= 0; change--) {
      const inserted = random.pick([
        [],
        [random.below(256)],
        [...Buffer.from(random.pick(['"', '\n', ',', '{', '[]', '<', '%', '-', '9e999', 'null']))],
      ]);
      bytes.splice(random.below(bytes.length), random.pick([0, 1, 1, 1, 20, 1e6]), ...inserted);
    }
    try {
      const { file, report } = await imported(fileOf(name, Buffer.from(bytes)), { city: 'Paris' }, workspace);
      workspace = file;
      expect(report.imported + report.duplicates + report.pois).toBeGreaterThan(0);
      outcomes.imported++;
    } catch (error) {
      expect(error, `${name}, run ${run}: ${error.stack}`).toBeInstanceOf(UserError);
      expect(error.message).not.toContain('\n');
      outcomes.refused++;
    }
  }
  expect(Math.min(outcomes.imported, outcomes.refused)).toBeGreaterThan(50);
});
