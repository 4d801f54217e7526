// The mined POIs and who visited them, for other programs.
import { basename, join, resolve } from 'node:path';
import type { Poi } from '../../../../shared/api/places.ts';
import { param, UserError, worded } from '../../../../shared/errors.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { pointsGeoJson } from '../../../export/geojson.ts';
import { atomicFile } from '../../../export/recbole.ts';
import { writeOut } from '../../../export/write.ts';
import { listCities, type City } from '../../../workspace/cities.ts';
import type { Context } from '../../core/stage.ts';
import { namedPois } from '../../corpus/places/named-pois.ts';
import { photoPoisStage } from '../../corpus/places/histories.ts';
import { photosStage } from '../../corpus/photos.ts';
import { poiTagsStage } from '../../corpus/places/mining.ts';
import { poiIdsStage, token } from '../statistics/ids.ts';
import { provenanceNotes, type DataRequest } from './provenance.ts';
import { miningNotes } from '../../corpus/study-notes.ts';

type ExportedPoi = Poi & { id: string; tags: string[] };

async function poisOf(context: Context, city: City, params: Params): Promise<ExportedPoi[]> {
  const [pois, ids, { tags }] = await Promise.all([
    namedPois(context, city, params),
    context.get(poiIdsStage(city, params)),
    context.get(poiTagsStage(city, params)),
  ]);
  return pois.map((poi, at) => ({ id: ids[at], ...poi, tags: tags[at].map(({ tag }) => tag) }));
}

async function allPois(context: Context, params: Params): Promise<ExportedPoi[]> {
  const pois = (
    await Promise.all(listCities(context.workspace).map((city) => poisOf(context, city, params)))
  ).flat();
  if (pois.length === 0)
    throw new UserError(
      worded`There are no POIs to export. Import photos, or lower ${param('minPhotos')} and ${param('minUsers')}.`,
    );
  return pois;
}

/** One row a user and POI: the time of their first photo there, and how many they took. */
async function visitsOf({ get }: Context, city: City, params: Params): Promise<(string | number)[][]> {
  const [{ user, users, time }, poiOf, ids] = await Promise.all([
    get(photosStage(city, params)),
    get(photoPoisStage(city, params)),
    get(poiIdsStage(city, params)),
  ]);
  const visiting = [...poiOf.keys()].filter((photo) => poiOf[photo] >= 0);
  return [...Map.groupBy(visiting, (photo) => user[photo] * ids.length + poiOf[photo]).values()].map(
    (photos) => {
      const [first = NaN] = Float64Array.from(photos, (photo) => time[photo]).sort();
      return [token(users[user[photos[0]]]), ids[poiOf[photos[0]]], first, photos.length];
    },
  );
}

const notesOf = (context: Context, params: Params): string[] => [
  ...miningNotes(params, listCities(context.workspace)),
  ...provenanceNotes(context, params),
];

export async function writePois(context: Context, { params, out }: DataRequest): Promise<string[]> {
  return [await writeOut(out, pointsGeoJson(await allPois(context, params), notesOf(context, params)))];
}

/** RecBole wants a data set's files named after their folder. */
export async function writeRecBole(context: Context, { params, out }: DataRequest): Promise<string[]> {
  const pois = await allPois(context, params);
  const visits = await Promise.all(
    listCities(context.workspace).map((city) => visitsOf(context, city, params)),
  );
  const stem = join(out, basename(resolve(out)));
  const items = pois.map(({ id, city, name, lat, lon, tags }) => [
    id,
    token(city),
    token(name),
    lat,
    lon,
    tags.map(token).join(' '),
  ]);
  return [
    await writeOut(
      `${stem}.inter`,
      atomicFile(['user_id:token', 'item_id:token', 'timestamp:float', 'photos:float'], visits.flat()),
    ),
    await writeOut(
      `${stem}.item`,
      atomicFile(
        ['item_id:token', 'city:token', 'name:token', 'latitude:float', 'longitude:float', 'tags:token_seq'],
        items,
      ),
    ),
    await writeOut(join(out, 'about-recbole.txt'), `${notesOf(context, params).join('\n')}\n`),
  ];
}
