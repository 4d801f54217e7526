import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { listAt, sum } from '../../src/main/methods/math/lists.ts';
import { dataPath, noData } from '../support/data.ts';
import { ciceroneJson, newWorkspaceFile, openEngine } from '../support/engine.ts';
import { scratchFolder } from '../support/scratch.ts';
import { casePath, citiesIn, clockText, folderOf, imported, importedText } from './support.ts';

const tsv = (...lines) => lines.map((line) => line.replaceAll('|', '\t')).join('\n');

/** Each visit as city, user, POI, count, local time and tags. */
const visitsIn = (file) =>
  Object.entries(citiesIn(file))
    .flatMap(([city, { user, users, knownPoi, knownPois, count, localTime, tags, tagNames }]) =>
      Array.from(user, (who, at) =>
        [
          city,
          users[who],
          knownPois[knownPoi[at]].name,
          count[at],
          localTime[at] ? clockText(localTime[at]) : '',
          [...listAt(tags, at)].map((tag) => tagNames[tag]),
        ].join('|'),
      ),
    )
    .sort();

const CAPRI = {
  'poiCoos.txt': tsv('0|40.7489|-73.9922', '1|40.7489|-73.9922', '2|41.88|-87.62'),
  'poiCategories.txt': tsv('0|7', '0|12', '2|7'),
  'train.txt': tsv('5|0|3', '6|2|1'),
  'test.txt': tsv('5|1|3'),
};

test.each([
  [
    'CAPRI',
    CAPRI,
    [
      'Chicago|6|POI 2|1||category 7',
      'New York City|5|POI 0|3||category 12,category 7',
      'New York City|5|POI 1|3||',
    ],
  ],
  [
    'TSMC2014',
    {
      'dataset_TSMC2014_TKY.txt': tsv(
        '15|4f0f|4bf5|Ramen / Noodle House|35.7|139.77|540|Tue Apr 03 18:22:04 +0000 2012',
      ),
    },
    ['Tokyo|15|Ramen / Noodle House 4f0f|1|2012-04-04 03:22|ramen / noodle house'],
  ],
  [
    'TIST2015',
    {
      'dataset_TIST2015_Checkins.txt': tsv('50|4f5e|Tue Apr 03 18:00:06 +0000 2012|-240'),
      'dataset_TIST2015_POIs.txt': tsv('4f5e|40.733596|-74.003139|Jazz Club|US'),
      'dataset_TIST2015_Cities.txt': tsv('Cuiaba|-15.615|-56.093|BR|Brazil|Provincial capital'),
    },
    ['New York City|50|Jazz Club 4f5e|1|2012-04-03 14:00|jazz club'],
  ],
  [
    'Brightkite',
    {
      'loc-brightkite_totalCheckins.txt': tsv(
        '0|2010-10-17T01:48:53Z|39.747652|-104.99251|88c4',
        '1|2010-10-16T06:02:04Z|0.0|0.0|88c4',
      ),
    },
    ['Denver|0|POI 88c4|1|2010-10-16 19:48|', 'Denver|1|POI 88c4|1|2010-10-16 00:02|'],
  ],
  [
    'RecBole',
    {
      'yelp.inter': tsv('user_id:token|business_id:token|stars:float|date:float', 'u|b|5|1556672400'),
      'yelp.item': tsv(
        'business_id:token|item_name:token_seq|city:token_seq|latitude:float|longitude:float|categories:token_seq',
        'b|Chez Nous|Reno|39.5|-119.8|Wine Bars, Food',
      ),
    },
    ['Reno|u|Chez Nous|1|2019-04-30 18:00|wine bars,food'],
  ],
  [
    'On Tour',
    {
      'OnTour.json': JSON.stringify({
        city_photos: { a: { Sydney: 4 } },
        POI_visits: {
          '1@N0': {
            Sydney: [[7, '2012-06-09 12:04:05', '2012-06-09 12:30:00', 4]],
            Paris: [['8', '2013-01-01 09:00:00', '2013-01-01 09:00:00', 1]],
          },
        },
        POI_details: {
          7: ['Opera House', 'theatre', [151.215, -33.857]],
          8: ['Louvre', 'museum', [2.337, 48.861]],
        },
      }),
    },
    ['Paris|1@N0|Louvre|1|2013-01-01 09:00|museum', 'Sydney|1@N0|Opera House|4|2012-06-09 12:04|theatre'],
  ],
])('the layout of %s needs no options', async (_name, files, visits) => {
  const { file, report, photos } = await imported(folderOf(files));
  expect([visitsIn(file), report.rejected, report.geotagged]).toEqual([visits, 0, visits.length]);
  expect(photos.every(({ lat }) => Math.abs(lat) > 30)).toBe(true);
});

test('a log without positions keeps its cities, its homes, and a POI in each city that it stands under', async () => {
  const { file } = await imported(
    folderOf({
      'home.txt': tsv('0|4|Reno|-a_b|1559768993|Beer, Wine & Spirits'),
      'oot.txt': tsv('0|4|Sparks|-a_b|1609268998|Beer, Wine & Spirits'),
      'travel.txt': tsv('0|4|Reno|Sparks'),
    }),
  );
  const { Reno, Sparks } = citiesIn(file);
  expect([Reno.residents, Sparks.residents]).toEqual([['4'], []]);
  expect(Sparks.knownPois).toMatchObject([{ lat: NaN, category: 'Beer, Wine & Spirits' }]);
  expect(Sparks.tagNames[listAt(Sparks.categories, 0)[0]]).toBe('beer, wine & spirits');
});

test('a log’s cities come from its positions, and a bad one is named as the fault', async () => {
  expect(Object.keys(citiesIn((await imported(casePath('checkins-two-cities.csv'))).file))).toEqual([
    'Chicago',
    'Paris',
  ]);
  await expect(imported(casePath('visits-bad-lon.csv'))).rejects.toThrow('lon "3.1999-" is not a coordinate');
});

test('a crawl’s place_id does not make it a visit log', async () => {
  const { photos } = await importedText('id,owner,secret,latitude,longitude,place_id\n1,a,ff,48.8,2.3,EsIQ');
  expect(photos).toMatchObject([{ label: null }]);
});

test('a flag named home is no city, and links named photos are no count', async () => {
  const { file } = await importedText('user,poi,city,home,photos\nann,1,Reno,0,a.jpg\nann,2,Reno,1,b.jpg');
  expect(citiesIn(file).Reno).toMatchObject({ count: Int32Array.of(1, 1), residents: [] });
});

test('however a log is cut into files, it gives the same corpus', async () => {
  const row = fc.tuple(fc.nat(3), fc.nat(5), fc.nat(9), fc.nat(2));
  const line = ([user, poi, shift], at) =>
    `${user},${poi},${poi % 2 ? 48.8 : 41.9}${shift},${poi % 2 ? 2.3 : -87.6},${1.3e9 + at}`;
  const corpusOf = async (rows, fileOf) => {
    const parts = Object.entries(Object.groupBy(rows.keys(), (at) => `${fileOf(rows[at])}.csv`));
    const files = parts.map(([name, some]) => [
      name,
      ['user,poi,lat,lon,time', ...some.map((at) => line(rows[at], at))].join('\n'),
    ]);
    return imported(folderOf(Object.fromEntries(files)));
  };
  const property = fc.asyncProperty(fc.array(row, { minLength: 4, maxLength: 12 }), async (rows) => {
    const [whole, cut] = [
      await corpusOf(rows, () => 'all'),
      await corpusOf(rows, (each) => `part${each[3]}`),
    ];
    expect([cut.report.imported, cut.fingerprints]).toEqual([rows.length, whole.fingerprints]);
  });
  await fc.assert(property, { seed: 2, numRuns: 8 });
});

test('check-ins open with their own threshold and words, which a log of photos does not', async () => {
  const ruleOf = (file, ...words) => ciceroneJson('corpus', '--workspace', file, ...words).pairRule;
  const file = newWorkspaceFile();
  ciceroneJson(
    'import',
    casePath('no-header.txt'),
    '--columns',
    'user,time,lat,lon,poi',
    '--workspace',
    file,
  );
  expect(ruleOf(file)).toContain('3 or more visits');
  expect(ruleOf(file, '--set', 'userPhotos=6')).toContain('6 or more visits');
  expect(ruleOf((await importedText('photoID,user,poi,lat,lon\n1,a,b,48.8,2.3')).file)).toContain(
    '6 or more photos',
  );
});

test('our own RecBole export comes back', async () => {
  const rows = Array.from({ length: 25 * 8 }, (_, at) => {
    const [user, poi] = [at >> 3, (at & 7) + (at % 3 ? 0 : 8)];
    const city = poi & 4 ? 'São Paulo,-23.5' : 'Paris,48.8';
    return `user ${user},${poi},Old Gate ${poi},Fine Art,${city}${poi},${poi & 4 ? -46.6 : 2.3},${1 + (at % 3)},${1.5e9 + 999 * at + 1}`;
  });
  const { file } = await importedText(['user,poi,name,category,city,lat,lon,count,time', ...rows].join('\n'));
  const [engine, out] = [openEngine(file, 1), join(scratchFolder(), 'mine')];
  await engine
    .call('exports.data', { what: 'recbole', params: { userPhotos: 3, split: 'folds' }, out })
    .finally(() => engine.close());
  expect(visitsIn((await imported(out)).file)).toEqual(visitsIn(file));
});

test.skipIf(noData).each([
  ['foursquare', 277_405, 7642],
  ['yelp', 285_608, 7135],
  ['foursquare-timed', 185_984],
  ['yelp-trips', 78_882, 3913],
])(
  '%s imports whole, as it is shipped',
  async (name, rows, users) => {
    const { file, report } = await imported(dataPath('check-ins', name));
    expect(report).toMatchObject({ imported: rows, duplicates: 0, rejected: 0 });
    const cities = Object.values(citiesIn(file));
    if (users) expect(new Set(cities.flatMap((city) => city.users)).size).toBe(users);
    expect(cities.length).toBeGreaterThan(8);
    expect(sum(cities.map(({ count }) => sum(count))) > rows).toBe(['foursquare', 'yelp'].includes(name));
  },
  60_000,
);

test('a set that is imported again has only duplicates, of visits and of categories', async () => {
  const folder = folderOf(CAPRI);
  const { report } = await imported(folder, {}, (await imported(folder)).file);
  expect(sum(report.files.map((file) => file.imported + file.pois + file.details))).toBe(0);
  expect(report.files.find(({ file }) => file.endsWith('poiCategories.txt')).duplicates).toBe(3);
  expect(report.notes.map(({ reason }) => reason)).toContain('the same visit is there already');
});
