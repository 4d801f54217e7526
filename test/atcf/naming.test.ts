import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { fillNames } from '../../src/main/methods/places/naming/fill.ts';
import { capitalise, unsqueeze } from '../../src/main/methods/places/naming/spelling.ts';
import { scratchFolder } from '../support/scratch.ts';
import { townEngine } from '../support/town.ts';

const EVERYWHERE = ['colorado', 'usa', 'vacation', 'nikon', 'bluemesa', 'bluemesanationalpark'];
const usersUpTo = (count, value) => (user) => (user < count ? value : undefined);

/** Twelve users of its own at each, 3.3 km apart unless it says otherwise. */
const SPOTS = [
  { tag: usersUpTo(5, 'leleiwioverlook'), title: usersUpTo(1, 'Sunset at LELEIWI OVERLOOK, Colorado') },
  { title: usersUpTo(4, 'Me at St. Anne’s Falls - day 2') },
  { tag: usersUpTo(9, 'annaberg'), title: usersUpTo(4, 'Annaberg') },
  { tag: usersUpTo(2, 'janedoehouse'), title: usersUpTo(2, 'Jane Doe House'), lat: 38.063 },
  { tag: usersUpTo(12, 'sunset'), lat: 38.09 },
  { tag: usersUpTo(6, 'kalahakupoint'), lat: 38.15 },
];
const photos = SPOTS.flatMap(({ tag, title, lat }, spot) =>
  Array.from({ length: 24 }, (_, at) => ({
    city: 'Park',
    id: `${spot}-${at}`,
    user: `u${spot}-${at % 12}`,
    lat: lat ?? 38 + 0.03 * spot,
    lon: -107.5,
    tags: [...EVERYWHERE, tag?.(at % 12) ?? 'sky'],
    title: title?.(at % 12) ?? 'Blue Mesa',
  })),
);
const engine = townEngine(photos);
afterAll(() => engine.close());
const [params, city] = [{ mining: 'm3' }, 'Park'];
const southToNorth = (pois) => pois.toSorted((a, b) => a.lat - b.lat);
const listed = async (on = engine) => southToNorth((await on.call('places.list', { params })).pois);
const namesOf = (pois) => southToNorth(pois).map(({ name }) => name);

test('a name is a phrase of three people that belongs to its place, and is the same everywhere', async () => {
  const names = [
    'Leleiwi Overlook',
    'St. Anne’s Falls',
    'Annaberg',
    'Near Annaberg',
    '3.3 km north of Annaberg',
    'Kalahaku Point',
  ];
  expect(namesOf(await listed())).toEqual(names);
  expect(namesOf(await engine.call('trip.places', { params }))).toEqual(names);
  const out = join(scratchFolder(), 'pois.geojson');
  await engine.call('exports.data', { what: 'pois', out, params });
  const { features } = JSON.parse(readFileSync(out, 'utf8'));
  expect(features.map(({ properties }) => properties.name).sort()).toEqual(names.toSorted());
});

test('a mark of format 1 finds its place by the tag that named it then', async () => {
  const sunset = (await listed())[4];
  const { stops } = await engine.call('trip.plan', { params, hours: 1, start: 'name:Sunset' });
  expect(stops[0].key).toBe(sunset.key);
});

test('a list of POIs stands before the phrases, and the user before the list', async () => {
  const own = townEngine(photos);
  const file = join(scratchFolder(), 'sights.csv');
  const rows = [
    'Sugar Works,38.0605,-107.5',
    'Kiosk,38.0001,-107.5',
    'LELEIWI Overlook,38.001,-107.5',
    'Far Barn,38.033,-107.5',
  ];
  writeFileSync(file, ['name,lat,lon', ...rows].join('\n'));
  await listed(own);
  await own.call('imports.run', { paths: [file] });
  const pois = await listed(own);
  expect(namesOf(pois).slice(0, 4)).toEqual([
    'LELEIWI Overlook',
    'St. Anne’s Falls',
    'Sugar Works',
    'Near Sugar Works',
  ]);
  await own.call('places.rename', { params, city, poi: pois[2].key, name: 'The mill' });
  expect(namesOf(await listed(own)).slice(2, 4)).toEqual(['The mill', 'Near The mill']);
  await own.close();
});

test('a village of the gazetteer names the POI at its middle, and a city does not', async () => {
  const places = { Sierra: [37.48494, -119.96628], Paris: [48.85341, 2.3488] };
  const own = townEngine(
    Object.entries(places).flatMap(([name, [lat, lon]]) =>
      Array.from({ length: 24 }, (_, at) => ({
        city: name,
        id: `${name}${at}`,
        user: `u${at}`,
        lat,
        lon,
        tags: ['paris'],
      })),
    ),
  );
  expect(namesOf(await listed(own))).toEqual(['Mariposa', 'Unnamed place']);
  await own.close();
});

test('no two POIs of a city have one name, and the user’s is never the one to yield', () => {
  const at = { lat: Float64Array.of(50, 50.001, 50, 50.1), lon: Float64Array.of(4, 4, 4.003, 4) };
  expect(
    fillNames([undefined, undefined, undefined, 'Mill'], ['Arch', undefined, 'Mill', 'Farm'], at),
  ).toEqual(['Arch', 'Near Arch (120 m north)', 'Near Arch (220 m east)', 'Mill']);
  expect(fillNames([], ['Cafe', 'Cafe', 'Bar', 'Cafe'], at)).toEqual(['Cafe', 'Cafe 2', 'Bar', 'Cafe 3']);
});

test('a squeezed tag is split into known words, and capitals are mended', () => {
  expect(
    unsqueeze('bigbadlandsoverlook', (word) => ['big', 'bad', 'lands', 'badlands'].includes(word)),
  ).toEqual(['big', 'badlands', 'overlook']);
  expect(unsqueeze('colosseum', () => false)).toEqual(['colosseum']);
  expect(['angel Of the north', 'CN tower', 'MORO ROCK'].map(capitalise)).toEqual([
    'Angel of the North',
    'CN Tower',
    'Moro Rock',
  ]);
});
