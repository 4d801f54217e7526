// The mined POIs, for other programs.
import type { Poi } from '../../../../shared/api/places.ts';
import { param, UserError, worded } from '../../../../shared/errors.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { pointsGeoJson } from '../../../export/geojson.ts';
import { writeOut } from '../../../export/write.ts';
import { listCities, type City } from '../../../workspace/cities.ts';
import type { Context } from '../../core/stage.ts';
import { namedPois } from '../../corpus/places/named-pois.ts';
import { poiTagsStage } from '../../corpus/places/mining.ts';
import { poiIdsStage } from '../../recommend/ids.ts';
import { provenanceNotes, type DataRequest } from './provenance.ts';
import { miningNotes } from '../../corpus/trial-notes.ts';

type ExportedPoi = Poi & { id: string; tags: string[] };

async function poisOf(context: Context, city: City, params: Params): Promise<ExportedPoi[]> {
  const [pois, { ids }, tags] = await Promise.all([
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

const notesOf = (context: Context, params: Params): string[] => [
  ...miningNotes(params, listCities(context.workspace)),
  ...provenanceNotes(context, params),
];

export async function writePois(context: Context, { params, out }: DataRequest): Promise<string[]> {
  return [await writeOut(out, pointsGeoJson(await allPois(context, params), notesOf(context, params)))];
}
