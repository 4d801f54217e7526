// A city's guide, as a stage and with its POIs' names.
import { param, UserError, worded } from '../../../shared/errors.ts';
import type { Params } from '../../../shared/parameters/index.ts';
import { companionsIn } from '../../import/travelogues/context-values.ts';
import { VISIT_DEGREES } from '../../methods/trip/outings.ts';
import { findCity, listCities, NO_CITY, type City } from '../../workspace/cities.ts';
import { readPhotoDetails } from '../../workspace/photo-details.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { namedPois } from '../corpus/places/named-pois.ts';
import { stage, type Stage, type Context } from '../core/stage.ts';
import { photoPoisStage } from '../corpus/places/histories.ts';
import { photosStage } from '../corpus/photos.ts';
import { clustersStage, poisStage } from '../corpus/places/mining.ts';
import { buildGuide, type Guide, type GuidePoi } from '../../methods/trip/guide.ts';
import { poiKeysStage } from '../corpus/places/poi-keys.ts';
import { isPlaced } from '../../../shared/place.ts';

/** The city with that key, or else the largest. */
export function cityOrLargest(workspace: Workspace, key?: string): City {
  const cities = listCities(workspace).sort((a, b) => b.photos - a.photos);
  if (cities.length === 0) throw new UserError('This workspace has no geo-tagged photos. Import some first.');
  return key === undefined ? cities[0] : findCity(cities, key);
}

function guideStage(city: City, params: Params): Stage<Guide> {
  return stage({
    name: 'guide',
    params,
    label: `Learning the ways of ${city.name}`,
    inputs: {
      photos: photosStage(city, params),
      clusters: clustersStage(city, params),
      mined: poisStage(city, params),
      keys: poiKeysStage(city, params),
      poiOfPhoto: photoPoisStage(city, { ...params, epsilon: VISIT_DEGREES }),
    },
    compute(mining, _params, { workspace }) {
      if (mining.keys.length === 0 && city.key === NO_CITY)
        throw new UserError('These photos have no positions, so no day can be planned from them.');
      if (mining.keys.length === 0)
        throw new UserError(
          worded`No place in ${city.name} has enough photos and visitors to be a POI. Lower ${param('minPhotos')} or ${param('minUsers')}.`,
        );
      const details = readPhotoDetails(workspace, city.id);
      const hasPicture = (photo: number): boolean => Boolean(details.get(mining.photos.row[photo])!.file);
      return buildGuide({ ...mining, hasPicture, companionsIn });
    },
  });
}

export async function openGuide(context: Context, city: City, params: Params): Promise<Guide> {
  const [guide, named] = await Promise.all([
    context.get(guideStage(city, params)),
    namedPois(context, city, params),
  ]);
  const withName = (poi: GuidePoi, at: number): GuidePoi => ({
    ...poi,
    place: { ...poi.place, name: named[at].name },
  });
  return { ...guide, pois: guide.pois.map(withName) };
}

/** A plan needs distances. */
export function requirePositions({ pois }: Guide, city: City): void {
  if (!pois.some(({ place }) => isPlaced(place)))
    throw new UserError(
      `The log gives the POIs of ${city.name} no positions, so no way between them can be planned.`,
    );
}
