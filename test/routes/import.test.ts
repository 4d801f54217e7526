import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { afterAll, describe, expect, test } from 'vitest';
import { daysIn } from '../../src/main/import/travelogues/stated-route.ts';
import { markSynthetic } from '../../src/main/workspace/settings.ts';
import { correctLabel, readSpotPhotos } from '../../src/main/workspace/spot-photos.ts';
import { findSpot, readAttractions } from '../../src/main/workspace/spots.ts';
import { dataPath, noData } from '../support/data.ts';
import { openEngine } from '../support/engine.ts';
import { folderOf, plainJpeg } from '../support/spot.ts';

const engine = openEngine(undefined, 1);
afterAll(() => engine.close());
const [red, green, blue] = await Promise.all(['red', 'green', 'blue'].map(plainJpeg));
const LIST = 'Name,Aliases,Lat,Lon\nGate,Entrance|大门,-33.9,18.4\nTower,,,\nBridge,,,\n';

let spots = 0;
async function imported(files, options = {}) {
  const folder = folderOf(files);
  const request = { paths: [folder], spot: `Spot ${++spots}`, ...options };
  return { folder, ...(await engine.call('travelogues.import', request)) };
}
const photosOf = (spot) => readSpotPhotos(engine.workspace, findSpot(engine.workspace, spot));
const spotNames = async () => (await engine.call('travelogues.spots', {})).map(({ name }) => name);
async function traveloguesOf(spot) {
  const { travelogues } = await engine.call('travelogues.list', { spot });
  return Promise.all(travelogues.map(({ id }) => engine.call('travelogues.read', { spot, id })));
}

describe('one travelogue reads the same in every format', () => {
  const fields = { author: 't1', level: 7, date: '2018-07-03', companions: '亲子' };
  const markdown = 'We met at the Entrance.\n\n![](<img/a b.jpg>)\n\nThen the Bridge & more.';
  const blocks = [
    { text: 'We met at the Entrance.' },
    { photo: 'img/a b.jpg' },
    { text: 'Then the Bridge & more.' },
  ];
  const html = `<meta name="author" content="t1"><meta name="level" content="Lv.7"><meta name="date" content="July 2018">
    <meta name="companions" content="kids"><nav>Tower</nav><p>Tower offers</p><article><script>"<p>Tower"</script>
    <img src="avatar.jpg" width="32"><p>We met at <b>the</b>\n Entrance.<p><img src="dot.gif" data-src="img/a%20b.jpg">
    <div>Then the Bridge &amp; more.</div></article>`;
  test.each([
    ['blocks.jsonl', JSON.stringify({ ...fields, blocks })],
    ['markdown.json', JSON.stringify([{ ...fields, text: markdown }])],
    [
      'typed.csv',
      `My trips\n\nAUTHOR;Author level;Travel date;和谁;Content\nt1;LV.7;03.07.2018;带孩子;"${markdown}"\n;;;;\n`,
    ],
    [
      'trip.md',
      `---\nauthor: t1\nlevel: 7\ndate: 2018-07-03\nwith: [kids]\n---\n${markdown}`.replaceAll('\n', '\r\n'),
    ],
    ['trip.html', html],
  ])('%s', async (name, content) => {
    const { spot, folder, rows, albumPhotos } = await imported({
      'list.csv': LIST,
      [name]: content,
      'img/a b.jpg': red,
    });
    expect([rows, albumPhotos]).toEqual([4, 0]);
    const [travelogue] = await traveloguesOf(spot);
    expect(travelogue).toMatchObject({
      author: 't1',
      level: 7,
      context: { companions: 'children', season: 'winter' },
      route: ['Gate', 'Bridge'],
      blocks: [blocks[0], { file: join(folder, 'img/a b.jpg') }, blocks[2]],
    });
    expect(photosOf(spot)[0]).toMatchObject({ text: blocks[0].text, author: 't1', level: 7 });

    const { id } = readAttractions(engine.workspace, findSpot(engine.workspace, spot).id)[1];
    correctLabel(engine.workspace, findSpot(engine.workspace, spot).id, photosOf(spot)[0].id, id);
    expect((await traveloguesOf(spot))[0].route).toEqual(['Gate', 'Tower', 'Bridge']);
  });
});

test.each([
  ['arrows.csv', 'route\nEntrance -> Tower → Bridge\n'],
  ['days.csv', 'route_json\n"{""D1"": [""大门"", ""Tower""], ""D2"": [""bridge"", ""Tower""]}"\n'],
  ['wide.tsv', 'Day 2\tDay 1\nBridge\tGate, Tower\n'],
  ['nested.jsonl', '{"route": {"D1": ["Gate", "Tower"], "D2": ["Bridge"]}}'],
  ['pandas.csv', `route\n"['Gate', 'Tower', 'Bridge']"\n`],
  ['labelled.csv', 'route\nD1: Gate ➡️ Tower; Day 2: Bridge\n'],
  ['long.csv', 'id,D1,D2,D3,D4,month\n1,Gate,Tower,Bridge,,5\n'],
  ['list.jsonl', '{"stops": ["Gate", "Tower", "Bridge"]}'],
])('the route in %s is read, with its list imported before or after', async (name, content) => {
  const together = await imported({ 'list.csv': LIST, [name]: content });
  const apart = await imported({ [name]: content });
  await imported({ 'list.csv': LIST }, { spot: apart.spot });
  for (const { spot } of [together, apart])
    expect((await traveloguesOf(spot))[0].route).toEqual(['Gate', 'Tower', 'Bridge']);
});

test('a travelogue’s remote images are never fetched, and it cannot name files elsewhere on the disk', async () => {
  let requests = 0;
  const server = createServer((_request, response) => response.end(String(++requests))).listen(
    0,
    '127.0.0.1',
  );
  await once(server, 'listening');
  const { port } = server.address() as { port: number };
  const page = `<p>Hello<img src="http://127.0.0.1:${port}/a.jpg"><img src="../../private.jpg"><img src="../near.jpg">`;
  const folder = folderOf({ 'private.jpg': red, 'site/near.jpg': blue, 'site/posts/page.html': page });
  const { spot, remarks } = await imported({}, { paths: [join(folder, 'site/posts/page.html')] });
  server.close();
  expect(photosOf(spot).map(({ file }) => file)).toEqual([null, null, join(folder, 'site/near.jpg')]);
  expect([requests, remarks]).toEqual([0, [expect.stringMatching(/without pixels.*: 2,/)]]);
});

test('a photo is known by its content: in folders or a manifest it is added once, and namesakes are kept', async () => {
  const { spot, albumPhotos } = await imported({
    'Gate/1.jpg': red,
    'Gate/2.jpg': green,
    'Tower/1.jpg': blue,
  });
  const manifest = 'file,label,views\np/x.jpg,gate,3\np/y.jpg,Gate|Bridge,4\n';
  const again = await imported({ 'manifest.csv': manifest, 'p/x.jpg': red, 'p/y.jpg': green }, { spot });
  const namesake = await imported({ 'Gate/1.jpg': blue, 'Gate/broken.jpg': 'not a picture' }, { spot });
  expect([albumPhotos, again.imported, again.duplicates, namesake.imported, namesake.rejected]).toEqual([
    3, 1, 1, 1, 1,
  ]);
  expect(photosOf(spot).map(({ rank, numbers }) => [rank, numbers.views])).toEqual([
    [1, undefined],
    [2, undefined],
    [1, undefined],
    [1, 4],
    [3, undefined],
  ]);
});

test('every row is accounted for, a second import adds nothing, and removal leaves nothing', async () => {
  const files = {
    'routes.csv':
      'companions,date,route\nalone,,A>B\nalone,,A>B\nmy dog,,A>C\n,soon,A>B\nalone,,\n,,[broken\n',
    'texts.jsonl': '{"id": 1, "text": "A"}\n{"id": 1, "text": "A"}\n{"id": 2, "te\n',
    'photos.csv': 'photo id,label,lat,lon\n1,A,,\n2,,,\n3,A,95,0\n',
    'prices.csv': 'day,yuan\n1,2\n',
  };
  const first = await imported(files);
  expect(first).toMatchObject({
    rows: 12,
    imported: 5,
    duplicates: 1,
    rejected: 6,
    remarks: [expect.stringContaining('my dog')],
  });
  expect(
    first.files.map(({ skipped, rejected }) => (skipped ? 'skipped' : rejected.map(({ line }) => line))),
  ).toEqual([[3, 4], 'skipped', [5, 6, 7], [3]]);
  const { spot } = first;
  const { revision } = findSpot(engine.workspace, spot);
  expect(await imported(files, { spot })).toMatchObject({ imported: 0, duplicates: 6 });
  expect(findSpot(engine.workspace, spot).revision).toBe(revision);

  const before = await engine.call('travelogues.spot', { spot });
  await imported({ 'list.csv': 'name,alias,lat,lon\nA,Alpha,-1,2\nZ,,,\n' }, { spot });
  const { imports, southern, attractions } = await engine.call('travelogues.spot', { spot });
  expect([southern, attractions]).toEqual([true, 4]);
  await engine.call('travelogues.remove', { spot, import: imports[2].id });
  expect(await engine.call('travelogues.spot', { spot })).toEqual(before);
  for (const { id } of imports.slice(0, 2)) await engine.call('travelogues.remove', { spot, import: id });
  expect(await spotNames()).not.toContain(spot);
});

test.each([
  [
    { 'a.csv': LIST, 'b.csv': 'date,text\n01/02/2018,Hello\n' },
    /b.csv, line 2: "01\/02\/2018" may have the day or the month first/,
  ],
  [{ 'a.csv': LIST, 'b.md': '---\ntitle: [\n---\nHello' }, /Cannot read .*b.md/],
  [{ 'a.csv': LIST, 'v.csv': 'id,v0,v1,v2,v3\n1,1,2,3,4\n2,1,,3,4\n' }, /v.csv, line 3/],
  [{ 'a.csv': 'x,y\n1,2\n' }, /Nothing could be imported: .*"x", "y"/],
  [{ 'a.csv': LIST, 'b.html': '<div>'.repeat(20_000) }, /b.html: .* nest more than 10000 deep/],
  [{ 'a.csv': `route\n${'-'.repeat(100_000)}\n` }, /line 2: the name .* has over 200 characters/],
  [{}, /Nothing could be imported/],
])('an import that fails stores nothing (%#)', async (files, message) => {
  await expect(imported(files, { spot: 'Failed' })).rejects.toThrow(message);
  expect(await spotNames()).not.toContain('Failed');
});

test.each([
  ['id,category,text', 'travelogues'],
  ['标题,标签,图片,正文', 'travelogues'],
  ['id,name,category,image', 'attractions'],
  ['name,features', 'attractions'],
  ['file,name,label', 'albums'],
  ['photo_id,class,text', 'albums'],
])('a table of %s holds %s', async (header, kind) => {
  const rows = [1, 2, 3, 4].map((row) => header.replaceAll(/[^,]+/g, `x${row}`));
  expect((await imported({ 'table.csv': [header, ...rows].join('\n') })).files[0].kind).toBe(kind);
});

test('dashes part Chinese stops, and a route that stays in one piece is reported', async () => {
  const { spot, remarks } = await imported({ 'routes.csv': 'route\n故宫-天坛－颐和园\nGate/Notre-Dame\n' });
  expect((await traveloguesOf(spot))[0].route).toEqual(['故宫', '天坛', '颐和园']);
  expect(remarks).toEqual([expect.stringMatching(/one stop.*: 1, such as "Gate\/Notre-Dame"/)]);
});

test('lists in cells are read as pandas and people write them', async () => {
  const { spot, folder } = await imported({
    'list.csv': `name,aliases\nGate,"[""King's Door"", 'Entrance']"\n`,
    'trips.csv': 'text,photos\nHello,"a.jpg, b.jpg"\n',
    'a.jpg': red,
    'b.jpg': blue,
  });
  const [gate] = readAttractions(engine.workspace, findSpot(engine.workspace, spot).id);
  expect(gate.aliases).toEqual(["King's Door", 'Entrance']);
  expect(photosOf(spot).map(({ file }) => file)).toEqual([join(folder, 'a.jpg'), join(folder, 'b.jpg')]);
});

test('a column that no field reads costs an album no row', async () => {
  const report = await imported({ 'album.csv': 'label;photo_id;uploaded\nGate;1;03.07.2018\n' });
  expect(report).toMatchObject({ albumPhotos: 1, rejected: 0 });
});

test('front matter may have spaces after its rules, and those who stayed at home are no companions', async () => {
  const { spot } = await imported({ 'a.md': '--- \ntitle: Hello\nwith: my wife, no kids\n--- \nA walk.' });
  expect(await traveloguesOf(spot)).toMatchObject([{ title: 'Hello', context: { companions: 'partner' } }]);
});

test('an encoding can be named', async () => {
  const files = { 'a.md': iconv.encode('# Прогулка по Красной площади', 'windows-1251') };
  const { spot } = await imported(files, { encoding: 'windows-1251' });
  expect(await traveloguesOf(spot)).toMatchObject([{ title: 'Прогулка по Красной площади' }]);
});

test('a spot is the same in any letter case, beyond ASCII too', async () => {
  await imported({ 'list.csv': LIST }, { spot: 'Étretat' });
  await imported({ 'a.md': 'Hello' }, { spot: 'étretat' });
  expect(await engine.call('travelogues.spot', { spot: 'ÉTRETAT' })).toMatchObject({
    attractions: 3,
    travelogues: 1,
  });
});

test('a saved page’s assets, and a folder called images, are no albums', async () => {
  const files = {
    'a.html': '<p>Hello',
    'a_files/logo.jpg': red,
    'images/x.jpg': green,
    'Old_files/y.jpg': blue,
  };
  const { spot } = await imported(files);
  expect(photosOf(spot).map(({ sourceId }) => sourceId)).toEqual(['Old_files/y.jpg']);
});

test('a synthetic workspace takes no imports', async () => {
  const demo = openEngine();
  markSynthetic(demo.workspace);
  await expect(
    demo.call('travelogues.import', { paths: [folderOf({ 'a.csv': LIST })], spot: 'A' }),
  ).rejects.toThrow(/synthetic/);
  await demo.close();
});

test.skipIf(noData)('the landmarks come in whole, with their ground truth', async () => {
  const paths = ['landmarks.csv', 'photos.csv.gz', 'descriptors/CM.csv.gz'].map((name) =>
    dataPath('landmarks', name),
  );
  const report = await imported({}, { paths });
  expect(report).toMatchObject({ attractions: 30, albumPhotos: 8923, vectors: 8912, rejected: 0 });
  const top = photosOf(report.spot).filter(({ rank }) => rank <= 20);
  // The precision of Flickr's own order at 20, as the data set's makers publish it.
  expect(top.filter(({ relevant }) => relevant === 1).length / top.length).toBeCloseTo(0.833, 3);
});

test('the days of a route follow their numbers, not the order of their keys', () => {
  expect(daysIn({ D10: ['C'], D2: ['B'], D1: ['A'] })).toEqual([['A'], ['B'], ['C']]);
  expect(daysIn({ Sunday: ['A'], Monday: ['B'] })).toEqual([['A'], ['B']]);
});
