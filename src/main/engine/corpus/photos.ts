// The root stages: a city's photos as stored, and those that experiments use.
import { selectPhotos } from '../../methods/city-photos.ts';
import { indices } from '../../methods/math/lists.ts';
import type { City } from '../../workspace/cities.ts';
import { filterPhotos, KEPT } from '../../methods/filter-photos.ts';
import { stage } from '../core/stage.ts';
import { memo } from '../core/memo.ts';

export const storedPhotosStage = memo((city: City, params) =>
  stage({
    name: 'storedPhotos',
    params,
    inputs: {},
    scope: [city.key, city.revision],
    label: `Reading ${city.name}`,
    compute: (_inputs, _params, { workspace, work }) =>
      work('imports', 'readCity', { file: workspace.name, city }),
  }),
);

/** Photos with both tags and a position (in a visit log, with a POI) that pass the corpus filters. */
export const photosStage = memo((city: City, params) =>
  stage({
    name: 'photos',
    params,
    inputs: { stored: storedPhotosStage(city, params) },
    compute({ stored }, filters) {
      const fates = filterPhotos(stored, filters);
      return selectPhotos(
        stored,
        indices(fates.length).filter((photo) => fates[photo] === KEPT),
      );
    },
  }),
);
