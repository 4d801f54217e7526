import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Papa from 'papaparse';
import { importFiles } from '../../src/main/engine/corpus/importing/kernels.ts';
import { Random } from '../../src/main/methods/math/random.ts';
import { listCities } from '../../src/main/workspace/cities.ts';
import { findImport } from '../../src/main/workspace/imports.ts';
import { readCityPhotos } from '../../src/main/workspace/read-photos.ts';
import { openWorkspace } from '../../src/main/workspace/workspace.ts';
import { newWorkspaceFile } from '../support/engine.ts';
import { projectRoot, scratchFolder } from '../support/scratch.ts';

export const HEADER = ['id', 'owner', 'latitude', 'longitude', 'datetaken', 'tags', 'city'];

const CENTRES = { Paris: [48.858, 2.294], London: [51.5, -0.124], Rome: [41.89, 12.492] };

/** Rows under HEADER: people who photograph a few spots in each of the cities. */
export function photoRows(count, { seed = 1, cities = ['Paris', 'London'] } = {}) {
  const random = new Random(seed, 'import test');
  return Array.from({ length: count }, (_, at) => {
    const city = random.pick(cities);
    const spot = random.below(6);
    const [lat, lon] = (CENTRES[city] ?? CENTRES.Rome).map((degrees) =>
      (degrees + spot / 80 + random.next() / 5000).toFixed(6),
    );
    const taken = new Date(1.3e12 + 60_000 * random.below(1e6)).toISOString().slice(0, 19).replace('T', ' ');
    const tags = `spot${spot} ${random.pick(['night', 'café', 'street'])}`;
    return [String(5e10 + seed * 1e6 + at), `${random.below(30)}@N00`, lat, lon, taken, tags, city];
  });
}

export const csv = (rows, options = {}) => Papa.unparse(rows, { newline: '\n', ...options });

/** Writes the files into a new folder, and gives the folder. */
export function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const fileOf = (name, content) => join(folderOf({ [name]: content }), name);

export const storedPhotos = (workspace) =>
  workspace
    .prepare(
      `SELECT name AS city, source_id AS id, user, lat, lon, time, tags, title, label, file
       FROM photos JOIN cities ON cities.id = city ORDER BY source_id, user`,
    )
    .all();

/** Imports on this thread, into a new workspace unless one is named. */
export async function imported(paths, options = {}, file = newWorkspaceFile()) {
  const workspace = openWorkspace(file, { create: true });
  try {
    const request = { paths: [paths].flat(), ...options };
    const id = await importFiles({ file, request }, { checkpoint() {}, report() {} });
    const fingerprints = workspace.prepare('SELECT name, fingerprint FROM cities ORDER BY name').all();
    return { file, report: findImport(workspace, id), photos: storedPhotos(workspace), fingerprints };
  } finally {
    workspace.close();
  }
}

export const importedText = (text, options = {}, name = 'photos.csv') =>
  imported(fileOf(name, text), options);

export const casePath = (name) => join(projectRoot, 'test/fixtures/cases', name);

/** Every city's photos as the methods get them, by the city's name. */
export function citiesIn(file) {
  const workspace = openWorkspace(file);
  try {
    return Object.fromEntries(
      listCities(workspace).map(({ id, name }) => [name, readCityPhotos(workspace, id)]),
    );
  } finally {
    workspace.close();
  }
}

export const clockText = (seconds) => new Date(1000 * seconds).toISOString().slice(0, 16).replace('T', ' ');

export const localTimesIn = (file) =>
  Object.values(citiesIn(file))
    .flatMap(({ localTime }) => [...localTime])
    .filter(Number.isFinite)
    .map(clockText)
    .sort();
