// The root stages: a city's photos as stored, and those that experiments use.
import { selectPhotos } from '../../methods/city-photos.ts';
import { indices, lengthOf } from '../../methods/math/lists.ts';
import type { City } from '../../workspace/cities.ts';
import { readCityPhotos } from '../../workspace/read-photos.ts';
import { stage } from '../stage.ts';
import { memo } from './memo.ts';

export const storedPhotosStage = memo((city: City, params) =>
  stage({
    name: 'storedPhotos',
    params,
    inputs: {},
    scope: [city.name, city.revision],
    label: `Reading ${city.name}`,
    compute: (_inputs, _params, { workspace }) => readCityPhotos(workspace, city.id),
  }),
);

/** Photos with both tags and a position. In a visit log, those that name a POI. */
export const photosStage = memo((city: City, params) =>
  stage({
    name: 'photos',
    params,
    inputs: { stored: storedPhotosStage(city, params) },
    compute({ stored }) {
      const usable = (photo: number): boolean =>
        stored.knownPoi[photo] >= 0 || (!Number.isNaN(stored.lat[photo]) && lengthOf(stored.tags, photo) > 0);
      return selectPhotos(stored, indices(stored.row.length).filter(usable));
    },
  }),
);
