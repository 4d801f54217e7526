// The names that POIs have before the user gives any.
import type { Params } from '../../../../shared/parameters/index.ts';
import { ownNames, type NamedPosition } from '../../../methods/places/naming/choose.ts';
import type { CityPhrases } from '../../../methods/places/naming/phrases.ts';
import type { City } from '../../../workspace/cities.ts';
import { readReferencePois } from '../../../workspace/merge-truth.ts';
import { stage, type Stage } from '../../core/stage.ts';
import { photosStage, storedPhotosStage } from '../photos.ts';
import { clustersStage, poisStage } from './mining.ts';

/** A town of fewer people is a place that one can walk to. A larger one is a region. */
const VILLAGE_PEOPLE = 5000;

/** From all of the city's photos, since one without tags may have a title. */
const wordsStage = (
  city: City,
  params: Params,
): Stage<{ phrases: CityPhrases; villages: NamedPosition[]; listed: NamedPosition[] }> =>
  stage({
    name: 'placeWords',
    params,
    inputs: { stored: storedPhotosStage(city, params), clusters: clustersStage(city, params) },
    persist: true,
    label: `Naming the places of ${city.name}`,
    async compute(
      { stored: { row, lat, lon, user, tags, tagNames }, clusters },
      _params,
      { workspace, work },
    ) {
      const towns = (await import('../../../import/gazetteer.ts')).townsAround(clusters);
      const villages = towns.filter(({ population }) => population < VILLAGE_PEOPLE);
      const villageNames = new Set(villages.map(({ name }) => name));
      const regions = [city.key, ...towns.map(({ name }) => name)].filter((name) => !villageNames.has(name));
      return {
        listed: readReferencePois(workspace, city.id).filter((poi) => poi.lat !== null),
        villages,
        phrases: await work('places', 'readPhrases', {
          file: workspace.name,
          city,
          photos: { row, lat, lon, user, tags, tagNames },
          clusters: { lat: clusters.lat, lon: clusters.lon },
          regions,
        }),
      };
    },
  });

/** In the order of `poisStage`; undefined where nothing names a POI. */
export function ownNamesStage(city: City, params: Params): Stage<(string | undefined)[]> {
  const words = wordsStage(city, params);
  return stage({
    name: 'ownNames',
    params,
    inputs: {
      photos: photosStage(city, params),
      clusters: clustersStage(city, params),
      pois: poisStage(city, params),
    },
    scope: words.key,
    async compute({ photos, clusters, pois }, _params, { get }) {
      if (clusters.listed || pois.clusters.length === 0)
        return pois.clusters.map(([cluster]) => photos.knownPois[clusters.mode[cluster]].name);
      return ownNames({ clusters, pois, ...(await get(words)) });
    },
  });
}
