// From a city's POIs to who visited them, under M1, M2 or M3.
import type { Params } from '../../../../shared/parameters/index.ts';
import { indices } from '../../../methods/math/lists.ts';
import {
  approachesOf,
  historiesOf,
  poiOfEachPhoto,
  type Approaches,
} from '../../../methods/places/histories.ts';
import type { Pois } from '../../../methods/places/merge.ts';
import { nearestCentreOfEach } from '../../../methods/places/nearest.ts';
import type { City } from '../../../workspace/cities.ts';
import { stage, type Stage } from '../../core/stage.ts';
import { memo } from '../../core/memo.ts';
import { photosStage } from '../photos.ts';
import { clustersStage, poisStage } from './mining.ts';

/** A city's users and their photo counts: small, so that pairs are known without reading any photos. */
export const usersStage = memo((city: City, params) =>
  stage({
    name: 'users',
    params,
    inputs: { photos: photosStage(city, params) },
    persist: true,
    compute({ photos: { users, user } }) {
      const photos = new Int32Array(users.length);
      for (let photo = 0; photo < user.length; photo++) photos[user[photo]]++;
      return { users, photos };
    },
  }),
);

// M2 maps photos straight to POI centres. M1 and M3 map them to clusters, which ν_t does not move.
const isDirect = (mining: Params['mining']): boolean => mining === 'm2';

const poiOfCentre = (mining: Params['mining'], pois: Pois): Int32Array =>
  isDirect(mining) ? indices(pois.lat.length) : pois.poiOfCluster;

const nearestStage = memo((city: City, params) => {
  const pois = isDirect(params.mining) ? poisStage(city, params) : undefined;
  return stage({
    name: 'nearest',
    params,
    inputs: { photos: photosStage(city, params), clusters: clustersStage(city, params) },
    scope: pois?.key,
    async compute({ photos, clusters }, _params, { get }) {
      const direct = pois && (await get(pois));
      if (!clusters.listed) return nearestCentreOfEach(photos, direct ?? clusters);
      const centre = clusters.labels.map((cluster) => direct?.poiOfCluster[cluster] ?? cluster);
      return { centre, distance: new Float64Array(centre.length) };
    },
  });
});

const approachesStage = (city: City, params: Params): Stage<Approaches> =>
  stage({
    name: 'approaches',
    params,
    inputs: { photos: photosStage(city, params), nearest: nearestStage(city, params) },
    persist: !isDirect(params.mining),
    compute: ({ photos, nearest }) => approachesOf(nearest, photos.user, photos.users.length),
  });

/** Users are numbered as in the city's photos. */
export const historiesStage = memo((city: City, params) =>
  stage({
    name: 'histories',
    params,
    inputs: { approaches: approachesStage(city, params), pois: poisStage(city, params) },
    compute: ({ approaches, pois }, { epsilon, mining }) =>
      historiesOf(approaches, poiOfCentre(mining, pois), pois.lat.length, epsilon),
  }),
);

/** For each of the photos that experiments use, the POI that it is a visit to, or -1. */
export const photoPoisStage = memo((city: City, params) =>
  stage({
    name: 'photoPois',
    params,
    inputs: { nearest: nearestStage(city, params), pois: poisStage(city, params) },
    compute: ({ nearest, pois }, { epsilon, mining }) =>
      poiOfEachPhoto(nearest, poiOfCentre(mining, pois), epsilon),
  }),
);
