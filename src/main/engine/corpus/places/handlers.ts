import { resolve } from 'node:path';
import type { placesCalls } from '../../../../shared/api/places.ts';
import { UserError } from '../../../../shared/errors.ts';
import { chooseImages, chosenImages } from '../../../workspace/chosen-paths.ts';
import { findCity, listCities } from '../../../workspace/cities.ts';
import { readSetting, writeSetting } from '../../../workspace/settings.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import type { Handlers } from '../../core/job.ts';
import { namedPois, renamePoi } from './named-pois.ts';
import { comparedWithPlain } from './plain-mean-shift.ts';
import { cityClusters, poiStory } from './poi-story.ts';
import { describeStreetMap, readRange } from './street-map.ts';
import { photoPoisStage } from './histories.ts';
import { photosStage } from '../photos.ts';
import { miningNotes } from '../trial-notes.ts';
import { poiFinder } from './poi-keys.ts';
import { holdsCheckIns } from '../../../workspace/check-ins.ts';

/** A trip's page embeds the map, so someone else's workspace must not get to name one. */
function chosenMap(workspace: Workspace): string | undefined {
  const file = readSetting<string | null>(workspace, 'streetMap');
  return file && chosenImages(workspace, [file]).has(file) ? file : undefined;
}

export const handlers: Handlers<typeof placesCalls> = {
  async 'places.list'({ params, city, comparePlain }, job) {
    const all = listCities(job.workspace);
    const cities = city === undefined ? all : [findCity(all, city)];
    const lists = cities.map((each) => (comparePlain ? comparedWithPlain : namedPois)(job, each, params));
    return {
      pois: (await Promise.all(lists)).flat(),
      descriptor: params.descriptor,
      checkIns: holdsCheckIns(job.workspace),
      notes: miningNotes(params, cities),
    };
  },

  async 'places.city'({ params, poi, ...input }, job) {
    const city = findCity(listCities(job.workspace), input.city);
    const [pois, clusters, photoPois] = await Promise.all([
      namedPois(job, city, params),
      cityClusters(job, city, params),
      job.get(photoPoisStage(city, params)),
    ]);
    const chosen = poi === undefined ? undefined : pois[(await poiFinder(job, city, params))(poi) ?? -1];
    return {
      city: city.name,
      pois,
      clusters,
      strays: photoPois.map((each) => Number(each < 0)).join(''),
      strayCount: photoPois.filter((each) => each < 0).length,
      story: chosen && (await poiStory(job, city, params, chosen)),
      descriptor: params.descriptor,
      notes: miningNotes(params, [city]),
    };
  },

  async 'places.photos'({ params, ...input }, job) {
    const city = findCity(listCities(job.workspace), input.city);
    const { lat, lon } = await job.get(photosStage(city, params));
    const toAMetre = (degrees: number): number => Math.round(degrees * 1e5) / 1e5;
    return { city: city.name, lat: Array.from(lat, toAMetre), lon: Array.from(lon, toAMetre) };
  },

  'places.rename': ({ params, city, poi, name }, job) =>
    renamePoi(job, findCity(listCities(job.workspace), city), params, poi, name),

  'places.streetMap'(_input, { workspace }) {
    const file = chosenMap(workspace);
    return file ? describeStreetMap(file) : null;
  },

  async 'places.chooseStreetMap'({ file }, { workspace }) {
    const checked = file && (await describeStreetMap(resolve(file))).file;
    chooseImages(workspace, checked ? [checked] : []);
    writeSetting(workspace, 'streetMap', checked);
    return null;
  },

  async 'places.streetMapBytes'({ offset, length }, { workspace }) {
    const file = chosenMap(workspace);
    if (!file) throw new UserError('No street map has been chosen.');
    return Buffer.from(await readRange(file, offset, length)).toString('base64');
  },
};
