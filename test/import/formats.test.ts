import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import Papa from 'papaparse';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { listCities } from '../../src/main/workspace/cities.ts';
import { readCityPhotos } from '../../src/main/workspace/read-photos.ts';
import { openWorkspace } from '../../src/main/workspace/workspace.ts';
import { dataPath, noData } from '../support/data.ts';
import { openEngine } from '../support/engine.ts';
import { projectRoot } from '../support/scratch.ts';
import { csv, fileOf, folderOf, HEADER, imported, importedText, photoRows } from './support.ts';

const fixtures = join(projectRoot, 'test/fixtures/import');
const parsed = (file) => Papa.parse(readFileSync(file, 'utf8'), { header: true, skipEmptyLines: true }).data;
const seconds = (text) => Date.parse(`${text.replace(' ', 'T')}Z`) / 1000;
const picture = () => sharp({ create: { width: 8, height: 8, channels: 3, background: 'grey' } }).jpeg();

test.each(readdirSync(fixtures))('%s, as pandas wrote it', async (name) => {
  const expected = parsed(join(fixtures, 'photos.csv'))
    .map((row) => ({
      id: row.photo_id,
      user: row.user,
      lat: Number(row.latitude),
      lon: Number(row.longitude),
      time: seconds(row.date_taken),
      tags: row.tags.toLowerCase().replaceAll(',', '\t'),
    }))
    .sort((a, b) => a.id - b.id);
  expect((await imported(join(fixtures, name), { city: 'Paris' })).photos).toMatchObject(expected);
});

describe('the same table, saved otherwise, gives the same corpus', () => {
  const rows = photoRows(40);
  const clean = csv([HEADER, ...rows]);
  const changed = (change, options?) =>
    csv([HEADER, ...rows.map((row) => row.map((cell, at) => change[HEADER[at]]?.(cell) ?? cell))], options);
  const comma = (cell) => cell.replace('.', ',');
  const feature = ([id, owner, lat, lon, taken, tags, city]) => ({
    type: 'Feature',
    id,
    geometry: { type: 'Point', coordinates: [Number(lon), Number(lat)] },
    properties: { owner: { nsid: owner }, dates: { taken }, tags: tags.split(' '), city },
  });
  const joined = (name, join) =>
    csv([
      ['id', 'owner', name, 'taken', 'tags', 'city'],
      ...rows.map(([id, owner, lat, lon, ...rest]) => [id, owner, join(lat, lon), ...rest]),
    ]);

  test.each([
    ['semicolons and decimal commas.csv', changed({ latitude: comma, longitude: comma }, { delimiter: ';' })],
    ['title and empty rows.csv', `Our crawl, 2020\n\n${clean.replaceAll('\n', '\r\n,,,,,,\r\n\r\n')}`],
    ['sep line.csv', `sep=;\n${changed({}, { delimiter: ';' })}`],
    [
      'other names.txt',
      csv([['Photo ID', 'USER_ID', 'Lat (°)', 'Lng', 'Date Taken', 'Keywords', 'City '], ...rows], {
        delimiter: '\t',
      }),
    ],
    ['chinese names.csv', csv([['编号', '用户', '纬度', '经度', '拍摄时间', '标签', '城市'], ...rows])],
    ['float ids.csv', changed({ id: (id) => `${id}.0` })],
    ['grouped ids.csv', changed({ id: (id) => Number(id).toLocaleString('en') })],
    [
      'upper-case hashtags.csv',
      changed({ tags: (tags) => `#${tags.toUpperCase().normalize('NFD').replace(' ', ' #')}` }),
    ],
    [
      'tags with commas.csv',
      changed({ tags: (tags) => `${tags.replace(' ', ', ')}, ${tags.split(' ')[0]}` }),
    ],
    ['joined hashtags.csv', changed({ tags: (tags) => `#${tags.replace(' ', '#')}` })],
    ['postgres arrays.csv', changed({ tags: (tags) => `{"${tags.replace(' ', '",')}}` })],
    ['spark arrays.csv', changed({ tags: (tags) => `[${tags.replace(' ', ', ')}]` })],
    ['python sets.csv', changed({ tags: (tags) => `{'${tags.replace(' ', "', '")}'}` })],
    [
      'hemispheres apart.csv',
      csv([
        [...HEADER.with(3, 'GPSLongitude'), 'GPSLongitudeRef'],
        ...rows.map((row) => [...row.with(3, row[3].replace('-', '')), row[3] < 0 ? 'West' : 'East']),
      ]),
    ],
    ['month first.csv', changed({ datetaken: (taken) => taken.replace(/(\d+)-(\d+)-(\d+)/, '$2/$3/$1') })],
    [
      'date and time apart.csv',
      csv([
        [...HEADER.with(4, 'Date'), 'Time'],
        ...rows.map((row) => [...row.with(4, row[4].slice(0, 10)), row[4].slice(11)]),
      ]),
    ],
    ['one position column.csv', joined('Location', (lat, lon) => `${lat}, ${lon}`)],
    ['wkt.csv', joined('geometry', (lat, lon) => `POINT (${lon} ${lat})`)],
    ['joined end to end.csv', `${csv([HEADER, ...rows.slice(20)])}\n${csv([HEADER, ...rows.slice(0, 20)])}`],
    ['PACKED.CSV.GZ', gzipSync(clean)],
    [
      'parts.zip',
      zipSync({
        'a/1.csv': Buffer.from(csv([HEADER, ...rows.slice(9)])),
        '2.csv.gz': gzipSync(csv([HEADER, ...rows.slice(0, 9)])),
      }),
    ],
    ['features.geojson', JSON.stringify({ type: 'FeatureCollection', features: rows.map(feature) })],
    [
      'api page.json',
      `jsonFlickrApi(${JSON.stringify({ photos: { page: 1, photo: Papa.parse(clean, { header: true }).data }, stat: 'ok' })})`,
    ],
  ])('%s', async (name, content) => {
    const [other, reference] = [await importedText(content, {}, name), await importedText(clean)];
    expect(other.photos).toEqual(reference.photos);
    expect(other.fingerprints).toEqual(reference.fingerprints);
    expect(other.report).toMatchObject({ imported: 40, rejected: 0 });
    expect(other.report.notes.filter(({ outcome }) => outcome !== 'skipped')).toEqual([]);
  });
});

test('YFCC100M with 25 columns, through a city filter and an area', async () => {
  const line = (id, lon, lat, tags, video = 0) =>
    [
      0,
      id,
      'f'.repeat(32),
      '7@N01',
      'nick',
      '2011-03-25 10:00:00.0',
      1,
      '',
      'Caf%C3%A9+%22x%22',
      'y'.repeat(200_000),
      tags,
      '',
      lon,
      lat,
      16,
      ...Array(9).fill('http://x'),
      video,
    ].join('\t');
  const lines = [
    line(1, 2.29, 48.85, 'eiffel+tower,%E5%B7%B4%E9%BB%8E'),
    line(2, -0.12, 51.5, 'london'),
    line(3, '', '', ''),
    line(4, 2.3, 48.8, '', 1),
  ];
  const file = fileOf('yfcc100m_dataset-0', lines.join('\n'));
  const { photos, report } = await imported(file, { near: ['paris'] });
  expect(photos).toMatchObject([
    {
      city: 'Paris',
      id: '1',
      user: '7@N01',
      lat: 48.85,
      lon: 2.29,
      title: 'Café "x"',
      tags: 'eiffel tower\t巴黎',
    },
  ]);
  expect(report.notes.map(({ line, rows, reason }) => [line, rows, reason])).toEqual([
    [2, 2, 'it has no position in the chosen area'],
    [4, 1, 'it is a video'],
  ]);
  expect((await imported(file, { area: [51, -1, 52, 0] })).photos).toMatchObject([
    { city: 'London', id: '2' },
  ]);
});

test('a Flickr export has geo as a list, an empty list or an object, and its images beside it', async () => {
  const geo = { latitude: '48858370', longitude: '-2294481', accuracy: '16' };
  const photo = (id, given) =>
    JSON.stringify({
      id,
      name: 'A',
      date_imported: '',
      photopage: `https://www.flickr.com/photos/ann/${id}/`,
      geo: given,
      tags: [{ tag: 'Old Town', user: 'x' }],
    });
  const files = {
    'photo_1.json': photo('1', [geo]),
    'photo_2.json': photo('2', []),
    'photo_3.json': photo('3', geo),
    'albums.json': '{"albums":[]}',
  };
  const folder = folderOf({ ...files, 'images/a_3_o.jpg': await picture().toBuffer() });
  const placed = { user: 'ann', lat: 48.85837, lon: -2.294481, tags: 'old town' };
  expect((await imported(folder, { city: 'X' })).photos).toMatchObject([
    placed,
    { lat: null },
    { ...placed, file: join(folder, 'images/a_3_o.jpg') },
  ]);
});

test('a Takeout sidecar and its image are one photo', async () => {
  const sidecar = {
    title: 'a.jpg',
    photoTakenTime: { timestamp: '1696573868' },
    geoData: { latitude: 0, longitude: 0 },
    geoDataExif: { latitude: 48.8, longitude: 2.3 },
  };
  const folder = folderOf({
    'Trip/a.jpg.json': JSON.stringify(sidecar),
    'Trip/a.jpg': await picture().toBuffer(),
  });
  expect((await imported(folder)).photos).toMatchObject([
    { city: 'Paris', lat: 48.8, time: 1696573868, file: join(folder, 'Trip/a.jpg') },
  ]);
});

test('XMP alone gives position, time and keywords; a broken image is rejected', async () => {
  const xmp = `<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
    <rdf:Description xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:exif="http://ns.adobe.com/exif/1.0/"
      exif:GPSLatitude="33,52.5S" exif:GPSLongitude="151,12.0E" exif:DateTimeOriginal="2011-03-25T10:00:00+11:00">
    <dc:subject><rdf:Bag><rdf:li>Opera, House</rdf:li><rdf:li>悉尼</rdf:li></rdf:Bag></dc:subject></rdf:Description></rdf:RDF></x:xmpmeta>`;
  const { photos, report } = await imported(
    folderOf({
      'a.JPG': await picture().withXmp(xmp).toBuffer(),
      'b.jpg': 'text',
      'c.jpg': await picture().toBuffer(),
    }),
  );
  expect(photos).toMatchObject([
    {
      city: 'Sydney',
      lat: -33.875,
      lon: 151.2,
      time: seconds('2011-03-25 10:00'),
      tags: 'opera, house\t悉尼',
    },
    { city: 'No position', lat: null },
  ]);
  expect(report.notes).toMatchObject([{ outcome: 'rejected', file: expect.stringContaining('b.jpg') }]);
});

describe('known POIs', () => {
  const pois =
    'poiID;poiName;lat;long;theme\n1;S%C3%A1ndor_Palace;47.4978;19.0378;Old Town\n2;Zoo;47.518;19.077;Park';
  const visits =
    'userID,trajID,poiID,startTime,endTime\nann,1,2,1300000000,1300000600\nann,1,1,1300001000,1300001000\nbob,2,9,1300000000,1300000000';
  const inspect = (file, read) => {
    const workspace = openWorkspace(file);
    const found = read(workspace, listCities(workspace)[0].id);
    workspace.close();
    return found;
  };

  test('exports of a visit log do not say that its POIs were mined', async () => {
    const folder = folderOf({ 'poi-Buda.csv': pois, 'traj-Buda.csv': visits });
    const engine = openEngine((await imported(folder)).file, 1);
    const out = join(folder, 'pois.geojson');
    await engine.call('exports.data', { what: 'pois', params: {}, out }).finally(() => engine.close());
    expect(JSON.parse(readFileSync(out, 'utf8')).notes[0]).toBe(
      'A visit log’s POIs are taken as it lists them.',
    );
  });

  test('a visit takes its POI’s position and category, whether the list comes with it or before', async () => {
    const folder = folderOf({ 'poi-Buda.csv': pois, 'traj-Buda.csv': visits });
    const together = await imported(folder);
    expect(together.report).toMatchObject({
      imported: 2,
      pois: 2,
      rejected: 1,
      cities: [{ name: 'Buda' }],
      notes: [{ line: 4 }],
    });
    const readVisits = (workspace) =>
      workspace
        .prepare(
          `SELECT user, listed_pois.source_id AS poi, trajectory, time, end_time AS endTime
           FROM photos JOIN listed_pois ON listed_pois.id = photos.poi ORDER BY time`,
        )
        .all();
    expect(inspect(together.file, readVisits)).toEqual([
      { user: 'ann', poi: '2', trajectory: '1', time: 1300000000, endTime: 1300000600 },
      { user: 'ann', poi: '1', trajectory: '1', time: 1300001000, endTime: 1300001000 },
    ]);
    const photos = inspect(together.file, readCityPhotos);
    expect(photos.knownPois.map(({ name }) => name)).toEqual(['Sándor Palace', 'Zoo']);
    expect(photos.tagNames.toSorted()).toEqual(['old town', 'park']);
    const apart = await imported(
      join(folder, 'traj-Buda.csv'),
      {},
      (await imported(join(folder, 'poi-Buda.csv'))).file,
    );
    expect(apart.fingerprints).toEqual([{ ...together.fingerprints[0], name: 'Budapest' }]);
    expect((await imported(folder, {}, together.file)).report).toMatchObject({
      imported: 0,
      pois: 0,
      duplicates: 4,
    });
  });

  test('a log needs its list, and two lists that share ids are not mixed', async () => {
    await expect(importedText(visits)).rejects.toThrow('its list of POIs is missing');
    const { file } = await imported(folderOf({ 'poi-Buda.csv': pois, 'traj-Buda.csv': visits }));
    const other = folderOf({ 'POI-Buda.csv': pois.replaceAll('47.', '46.'), 'userVisits-Buda.csv': visits });
    await expect(imported(other, {}, file)).rejects.toThrow('two lists of POIs');
    expect((await imported(other, { city: 'Other' }, file)).report).toMatchObject({ imported: 2, pois: 2 });
  });

  test('check-ins describe their own POIs', async () => {
    const { report } = await importedText(
      'userId,venueId,venueCategory,latitude,longitude\n1,a,Bar,40.71,-74\n2,a,Bar,40.71,-74\n2,b,Park,40.78,-73.96',
      {},
      'NYC.csv',
    );
    expect(report).toMatchObject({ imported: 3, pois: 2, cities: [{ name: 'New York City' }] });
  });

  test('a reference list joins the city whose photos lie around it, and mining goes on', async () => {
    const { file } = await importedText(csv([HEADER, ...photoRows(20, { cities: ['Paris'] })]), {
      city: 'Mine',
    });
    await imported(fileOf('sights.csv', 'name,lat,lon\nTower,48.858,2.294'), {}, file);
    const listed = inspect(file, (workspace, city) =>
      workspace.prepare('SELECT name, role FROM listed_pois WHERE city = ?').all(city),
    );
    expect(listed).toEqual([{ name: 'Tower', role: 'reference' }]);
    expect(inspect(file, readCityPhotos).knownPois).toEqual([]);
  });
});

describe.skipIf(noData)('real files', () => {
  test('camera files, HEIC included, have the values that ExifTool finds', async () => {
    const { photos } = await imported(dataPath('formats/exif'));
    const expected = parsed(dataPath('formats/exif-expected.csv'));
    expect(photos).toHaveLength(expected.length);
    for (const { file, lat, lon, date_taken, iptc_keywords } of expected) {
      expect(photos.find((photo) => basename(photo.file) === file)).toMatchObject({
        lat: lat ? expect.closeTo(Number(lat), 7) : null,
        lon: lon ? expect.closeTo(Number(lon), 7) : null,
        time: date_taken ? seconds(date_taken.replace(':', '-').replace(':', '-')) : null,
        tags: iptc_keywords.toLowerCase().replaceAll('|', '\t'),
      });
    }
  });

  test.each([
    ['formats/yfcc100m.tsv', { imported: 100, geotagged: 100 }],
    ['formats/flickr-api-page.xml', { imported: 13, geotagged: 13 }],
    ['formats/flickr-api-photos.jsonl', { imported: 500, duplicates: 250 }],
    ['formats/pandas-flickr-crawl.csv', { imported: 200, geotagged: 200 }],
    ['formats/flickr-export', { imported: 1, cities: [{ name: 'Toronto' }] }],
    ['formats/google-takeout', { imported: 3, cities: [{ name: 'Paris' }] }],
    ['landmarks/photos.csv.gz', { imported: 8912, duplicates: 11 }],
    ['trajectories', { imported: 19_220, pois: 170 }],
  ])('%s', async (path, counts) =>
    expect((await imported(dataPath(path))).report).toMatchObject({ rejected: 0, ...counts }),
  );

  test('a manifest gives each image its row, once', async () => {
    const { photos } = await imported(dataPath('paris'), { city: 'Paris' });
    expect(photos.filter(({ file, label }) => file.includes(`/${label}/`))).toHaveLength(250);
    expect(photos).toHaveLength(250);
  });
});

test.each(['NA', 'NULL', '\\N', '#N/A'])('%s is no id, user, tag or city', async (none) => {
  const { photos, report } = await importedText(
    csv([
      ['id', 'user', 'lat', 'lon', 'tags', 'city'],
      [none, 'Nan', 48.85, 2.29, 'null', none],
      [none, 'Nan', 48.86, 2.29, none, none],
      ['3', none, 48.87, 2.29, 'x', 'Paris'],
    ]),
  );
  expect(report).toMatchObject({ imported: 2, duplicates: 0, rejected: 1 });
  expect(photos.map(({ city, tags }) => `${city}: ${tags}`).sort()).toEqual(['Paris: ', 'Paris: null']);
});

test('a record whose every field is nested is still one photo', async () => {
  const record = { _id: { $oid: 'f1' }, user: { id: 7 }, place: { coordinates: [2.29, 48.85] }, tags: ['a'] };
  const { photos } = await importedText(JSON.stringify(record), {}, 'dump.jsonl');
  expect(photos).toMatchObject([{ user: '7', lat: 48.85, tags: 'a' }]);
});

test.each(['14:30', '14.30', '14h30', '1430'])(
  'a time of day in its own column may read %s',
  async (clock) => {
    const text = csv([
      [...HEADER.with(4, 'Date'), 'Time'],
      [...photoRows(1)[0].with(4, '2011-03-25'), clock],
    ]);
    expect((await imported(fileOf('apart.csv', text))).photos[0].time).toBe(seconds('2011-03-25 14:30:00'));
  },
);
