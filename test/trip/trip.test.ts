import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { describeChange, timeRemark } from '../../src/shared/figures/trip.ts';
import { rasterMap, vectorMap } from '../explore/street-map-file.ts';
import { cicerone, ciceroneJson } from '../support/engine.ts';
import { scratchFolder } from '../support/scratch.ts';
import { folderOf, plainJpeg } from '../support/spot.ts';
import { townEngine } from '../support/town.ts';
import { harbourPhotos, positionOf, SIGHTS } from './harbour.ts';

process.env.CICERONE_MODELS = scratchFolder();

const params = { nz: 4, iterations: 30 };
let engine;
beforeAll(() => void (engine = townEngine(harbourPhotos())));
afterAll(() => engine.close());

const plan = (request) => engine.call('trip.plan', { hours: 2, params, ...request });
const keyOf = async (start) =>
  (await engine.call('trip.places', { params })).find(({ name }) => name.startsWith(start)).key;
const keysOf = (...starts) => Promise.all(starts.map(keyOf));
const names = ({ stops }) => stops.map(({ name }) => name);
const evidenceOn = ({ evidence }, topic) => evidence.find(({ about }) => about === topic);
const reasonAt = ({ stops }, place) => stops.find(({ name }) => name === place)?.reasons.join(' ');

test('with nothing known of the traveller, the favourites come in walking order, with their stays', async () => {
  const day = await plan();
  expect([SIGHTS.slice(0, 4), SIGHTS.slice(0, 4).reverse()]).toContainEqual(names(day));
  expect(day.stops.map(({ typicalStay }) => typicalStay)).toEqual([25, 25, 25, 25]);
  expect(day.minutes).toBeLessThanOrEqual(120);
});

test.each(['kindred', 'atcf'])(
  'under %s an interest brings its place in, with the reason',
  async (ranker) => {
    const day = await plan({ interests: ['Painting, volcanoes'], ranker });
    expect(reasonAt(day, 'Art Museum')).toMatch(
      /^For “Painting”: \d+ of its \d+ visitors tagged it “paintings”/,
    );
    expect(evidenceOn(day, 'Interests').text).toContain('No place here is tagged “volcanoes”');
  },
);

test('month and companions change the plan where there is evidence, and say so where there is none', async () => {
  expect(reasonAt(await plan({ month: 1, hours: 2.1 }), 'Ice Rink')).toMatch(
    /came between December and February/,
  );
  expect(names(await plan({ month: 7, hours: 2.1 }))).not.toContain('Ice Rink');
  expect(reasonAt(await plan({ companions: 'children' }), 'Zoo')).toMatch(/came with children/);
  const withElderly = await plan({ companions: 'elderly' });
  expect(evidenceOn(withElderly, 'Companions')).toMatchObject({
    used: false,
    text: expect.stringMatching(/^No evidence/),
  });
  expect(names(withElderly)).toEqual(names(await plan()));
});

test('own photos give interests by their keywords, or else by where they were taken', async () => {
  const blank = await plainJpeg('grey');
  const xmp = `<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"><rdf:Description xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:subject><rdf:Bag><rdf:li>Paintings</rdf:li></rdf:Bag></dc:subject></rdf:Description></rdf:RDF></x:xmpmeta>`;
  const seconds = Math.round((positionOf(4).lon - 4) * 36_000);
  const IFD3 = {
    GPSLatitudeRef: 'N',
    GPSLatitude: '50/1 0/1 0/1',
    GPSLongitudeRef: 'E',
    GPSLongitude: `4/1 0/1 ${seconds}/10`,
  };
  const folder = folderOf({
    'a.jpg': await sharp(blank).withXmp(xmp).toBuffer(),
    'b.jpg': await sharp(blank).withExif({ IFD3 }).toBuffer(),
    'c.jpg': blank,
  });
  const day = await plan({ folder });
  expect(names(day)).toEqual(expect.arrayContaining(['Art Museum', 'Zoo']));
  expect(evidenceOn(day, 'Interests').text).toMatch(/^Your photos: 3 read, 1 .* and 1 /);
  expect(reasonAt(day, 'Zoo')).toMatch(/^For “/);
  const files = ['html', 'gpx', 'geojson'].map((format) => join(scratchFolder(), `day.${format}`));
  await engine.call('trip.export', { hours: 2, params, folder, files });
  for (const text of files.map((file) => readFileSync(file, 'utf8')))
    expect([text.includes('Zoo'), text.includes('“')]).toEqual([true, false]);
  writeFileSync(join(folder, 'a.jpg'), blank);
  expect(evidenceOn(await plan({ folder }), 'Interests').text).not.toBe(evidenceOn(day, 'Interests').text);
  await expect(plan({ folder: scratchFolder() })).rejects.toThrow(/holds no readable photos/);
});

test('ticking, pinning and dropping replan the rest', async () => {
  const day = await plan({
    done: await keysOf('Stone Gate'),
    pinned: await keysOf('Pier'),
    dropped: await keysOf('Fish Market'),
  });
  expect(day.stops[0]).toMatchObject({ name: 'Stone Gate', done: true });
  expect(names(day)).toContain(SIGHTS[7]);
  expect(day.others).toContainEqual(expect.objectContaining({ name: 'Fish Market', dropped: true }));
  expect(day.minutes).toBeLessThanOrEqual(120);
  const overrun = await plan({ hours: 0.5, pinned: await keysOf('Zoo', 'Old Mill') });
  expect([names(overrun).sort(), overrun.spareMinutes < 0]).toEqual([['Old Mill', 'Zoo'], true]);
});

test('spare time, a detour and an overrun are told as they are, in every export too', async () => {
  expect(timeRemark(await plan({ hours: 8 }))).toMatch(/to spare: every place here is in the plan/);
  const between = await keysOf('Town Hall', 'Fish Market', 'Stone Gate', 'Zoo', 'Ice Rink', 'Art Museum');
  const ends = await plan({ dropped: between });
  expect(reasonAt(ends, SIGHTS[7])).toMatch(/^There is time for the 2.3 km that it adds/);
  expect(reasonAt(await plan({ hours: 8 }), 'Art Museum')).toMatch(/^It fits in on your way/);
  expect(describeChange(await plan(), ends)).toMatch(/^Added: Pier <b>&<\/b>\. Removed: .*Fish Market/);

  const files = ['html', 'gpx', 'geojson'].map((format) => join(scratchFolder(), `day.${format}`));
  await engine.call('trip.export', { hours: 1, params, pinned: between, companions: 'elderly', files });
  for (const file of files)
    expect(readFileSync(file, 'utf8')).toMatch(/over your time[^]*Companions\. No evidence/);
  expect((await plan({ done: Array(31).fill(between[0]) })).stops[0].done).toBe(true);
});

test('the start stays the first stop when a later one is ticked off', () => {
  const day = ciceroneJson(
    'trip',
    '--workspace',
    engine.workspace.name,
    '--start',
    'zoo',
    '--done',
    'stone-gate.',
  );
  expect(names(day).slice(0, 2)).toEqual(['Zoo', 'Stone Gate']);
});

test('times of upload give no stays and no routes', async () => {
  const other = townEngine(harbourPhotos({ uploaded: true }));
  expect(evidenceOn(await other.call('trip.plan', {}), 'Stays')).toMatchObject({
    used: false,
    text: expect.stringMatching(/dates do not say/),
  });
  await expect(other.call('trajectories.pois', { source: {} })).rejects.toThrow(/show no routes/);
  await other.close();
});

test('the exports hold the same stops; the page needs no network and names no user', () => {
  const files = ['html', 'gpx', 'geojson'].map((format) => join(scratchFolder(), `day.${format}`));
  const words = ['trip', '--workspace', engine.workspace.name, '--hours', '5', '--month', 'Jan'];
  const { stops } = ciceroneJson(...words, ...files.flatMap((file) => ['--out', file]));
  const [page, gpx, geojson] = files.map((file) => readFileSync(file, 'utf8'));
  expect(stops).toHaveLength(8);

  expect(XMLValidator.validate(gpx)).toBe(true);
  const { rtept } = new XMLParser({ ignoreAttributes: false, parseAttributeValue: true }).parse(gpx).gpx.rte;
  expect(rtept.map((point) => [point.name, point['@_lon']])).toEqual(
    stops.map(({ name, lon }, at) => [`${at + 1}. ${name}`, expect.closeTo(lon, 5)]),
  );
  expect(JSON.parse(geojson).features.at(-1).geometry.coordinates).toEqual(
    stops.map(({ lat, lon }) => [expect.closeTo(lon, 5), expect.closeTo(lat, 5)]),
  );

  expect(page.match(/<img/g)).toHaveLength(3);
  expect(page).toContain('Pier &lt;b&gt;&amp;&lt;/b&gt;');
  expect(page).not.toMatch(/<script|<b>|https?:|url\(/);
  for (const text of [page, gpx, geojson]) expect(text).not.toMatch(/walker\d/);

  const { status, stderr } = cicerone(...words, '--out', `${files[0]}2.gpx`, '--out', 'day.pdf');
  expect([status, stderr, existsSync(`${files[0]}2.gpx`)]).toEqual([
    1,
    expect.stringMatching(/format of day.pdf/),
    false,
  ]);
});

test('the page takes the user’s street map along', async () => {
  async function pageWith(map) {
    await engine.call('places.chooseStreetMap', { file: map });
    const [file] = await engine.call('trip.export', { files: [join(scratchFolder(), 'day.html')] });
    return readFileSync(file, 'utf8');
  }
  expect(await pageWith(vectorMap('water'))).toMatch(/<path class="water" d="M-?\d/);
  expect(await pageWith(await rasterMap('tan', { attribution: '<a href="x">&copy; Mappers</a>' }))).toMatch(
    /href="data:image\/png[^]*Map: © Mappers/,
  );
});
