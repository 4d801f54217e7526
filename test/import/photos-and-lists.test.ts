import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readListedPois } from '../../src/main/workspace/place-photos.ts';
import { openWorkspace } from '../../src/main/workspace/workspace.ts';
import { casePath, fileOf, folderOf, imported, importedText, localTimesIn } from './support.ts';

const photosOf = async (name) => (await imported(casePath(name))).photos;
const near = (lat, lon) => ({ lat: expect.closeTo(lat, 4), lon: expect.closeTo(lon, 4) });

describe('photos', () => {
  test('each of Takeout’s entries has its own picture, and copies and videos are no photos', async () => {
    expect((await photosOf('takeout-names')).map(({ file, lat }) => [basename(file), lat])).toEqual([
      ['IMG_0484.JPG', 48.85],
      ['IMG_0484(1).JPG', 48.86],
      ['Screenshot_or_a_very_long_holiday_name_at_the_L.jpg', 48.86],
    ]);
  });

  test('an entry and its image may lie in different zips', async () => {
    const folder = casePath('takeout-names');
    const parts = Object.groupBy(
      readdirSync(folder),
      (name) => `takeout-${name.endsWith('.json') ? 1 : 2}.zip`,
    );
    const zipOf = (names) =>
      zipSync(
        Object.fromEntries(
          names.map((name) => [`Takeout/Google Photos/Paris/${name}`, readFileSync(join(folder, name))]),
        ),
      );
    const zips = Object.fromEntries(Object.entries(parts).map(([zip, names]) => [zip, zipOf(names)]));
    expect((await imported(folderOf(zips))).report).toMatchObject({ imported: 3, geotagged: 3 });
  });

  test('a Flickr export’s untitled image is found by its id, not its secret', async () => {
    expect((await photosOf('flickr-untitled')).map(({ file }) => basename(file))).toEqual([
      'tower_48012345678_o.jpg',
      '48012345679_1234567890_o.jpg',
    ]);
  });

  test.each([
    ['xmp-sidecar', 2],
    ['xmp-sidecar/IMG_0007.jpg', 1],
    ['xmp-decimal-west.jpg', 1],
  ])('XMP in %s', async (name, count) => {
    const { file, photos, report } = await imported(casePath(name));
    expect(photos).toMatchObject(Array(count).fill({ ...near(41.8796, -87.6237), tags: 'museum' }));
    expect([localTimesIn(file)[0], report.notes]).toEqual(['2019-06-15 11:00', []]);
  });

  test('seconds of 0/0 are none', async () =>
    expect(await photosOf('zero-seconds.jpg')).toMatchObject([near(48.8584, 2.2945)]));

  test.each(['same-name', 'groups', 'subject'])('exiftool’s CSV: %s', async (kind) => {
    expect(await photosOf(`exiftool-${kind}.csv`)).toMatchObject([
      {
        id: 'a/IMG_0001.JPG',
        ...near(48.8584, 2.2945),
        time: 1526724000,
        tags: kind === 'subject' ? 'tower\tnight view' : '',
      },
      { id: 'b/IMG_0001.JPG', ...near(-33.8568, 151.2153) },
    ]);
  });

  test('exiftool’s JSON, with one keyword or several, and its videos', async () => {
    const at = { 'EXIF:GPSLatitude': 33.85, 'EXIF:GPSLatitudeRef': 'S', 'EXIF:GPSLongitude': 151.21 };
    const records = [
      { SourceFile: 'a.jpg', ...at, 'XMP:Subject': 'night view' },
      { SourceFile: 'b.jpg', ...at, 'IPTC:Keywords': ['opera', 'old town'] },
      { SourceFile: 'c.mov', ...at },
    ];
    expect((await importedText(JSON.stringify(records), {}, 'out.json')).photos).toMatchObject([
      { lat: -33.85, tags: 'night view' },
      { tags: 'opera\told town' },
    ]);
  });

  test('commas part tags, however few cells have one', async () => {
    expect((await photosOf('tags-few-commas.csv'))[0].tags).toBe('grey heron\tround pond');
    const { photos } = await importedText(
      `id,user,tags\n1,a,"grey heron, pond"\n${[2, 3, 4, 5].map((id) => `${id},a,x y`).join('\n')}`,
    );
    expect(photos.slice(0, 2).map(({ tags }) => tags)).toEqual(['grey heron\tpond', 'x\ty']);
  });

  test.each([
    ['city-fullwidth.csv', ['London', 'Paris'], 'utf-8'],
    ['turkish-cp1254.csv', ['İstanbul'], 'windows-1254'],
    ['czech-cp1250.csv', ['Plzeň'], 'windows-1250'],
  ])('the cities of %s', async (name, cities, encoding) =>
    expect((await imported(casePath(name))).report).toMatchObject({
      cities: cities.map((city) => ({ name: city })),
      files: [{ encoding }],
    }),
  );
});

describe('lists of POIs', () => {
  async function poisOf(path) {
    const workspace = openWorkspace((await imported(path)).file);
    const pois = readListedPois(workspace);
    workspace.close();
    return pois;
  }
  const [gate, museum, garden] = [
    { name: 'Clock Gate', ...near(50.087, 14.4207) },
    { name: 'Salt Museum', ...near(50.0865, 14.4114) },
    { name: 'Walled Garden', ...near(50.0875, 14.4205) },
  ];

  test.each([
    ['osm-image.geojson', [gate, { ...museum, categories: ['museum'] }]],
    ['overpass-raw.json', [gate, museum]],
    ['osm-polygon.geojson', [garden, museum]],
    ['pois.gpx', [gate]],
    ['poi-null-name.csv', [gate, { name: 'attraction 3' }, { name: 'viewpoint 4' }]],
  ])('%s', async (name, pois) => expect(await poisOf(casePath(name))).toMatchObject(pois));

  const kml = `<kml><Document><name>Mine</name><Folder>
    <Placemark><name>Clock Gate</name><Point><coordinates>14.4207,50.087,0</coordinates></Point></Placemark>
    <Placemark><name><![CDATA[Walled Garden]]></name><Polygon><outerBoundaryIs><LinearRing><coordinates>
      14.42,50.087 14.421,50.087 14.421,50.088</coordinates></LinearRing></outerBoundaryIs></Polygon></Placemark></Folder></Document></kml>`;
  const tagged = {
    type: 'node',
    id: 1,
    lat: 50.087,
    lon: 14.4207,
    user: 'mapper',
    timestamp: '2020-01-01T00:00:00Z',
    tags: { name: 'Clock Gate' },
  };
  test.each([
    ['a.kml', kml],
    ['a.kmz', zipSync({ 'doc.kml': Buffer.from(kml) })],
    [
      'out-center.json',
      JSON.stringify({
        elements: [
          tagged,
          { type: 'way', id: 1, center: { lat: 50.0875, lon: 14.4205 }, tags: { name: 'Walled Garden' } },
        ],
      }),
    ],
    [
      'a.osm',
      `<osm><node id="1" lat="50.087" lon="14.4207"><tag k="name" v="Clock Gate"/></node><node id="2" lat="50.087" lon="14.42"/>
      <node id="3" lat="50.088" lon="14.421"/><way id="1"><nd ref="2"/><nd ref="3"/><tag k="name" v="Walled Garden"/></way></osm>`,
    ],
    [
      'sights.geojson',
      readFileSync(casePath('osm-polygon.geojson'), 'utf8')
        .replaceAll(/"id":"[^"]*",/g, '')
        .replace('"Salt Museum"', '"Clock Gate","image":"https://example.org/a.jpg"')
        .replace('14.4114,50.0865', '14.4207,50.087'),
    ],
  ])('%s', async (name, content) => {
    const pois = await poisOf(fileOf(name, content));
    expect(pois.toSorted((a, b) => a.name.localeCompare(b.name))).toMatchObject([gate, garden]);
  });

  test('a track is refused as one', () =>
    expect(
      importedText('<gpx><trk><trkseg><trkpt lat="1" lon="2"/></trkseg></trk></gpx>', {}, 'run.gpx'),
    ).rejects.toThrow('no waypoints'));
});
