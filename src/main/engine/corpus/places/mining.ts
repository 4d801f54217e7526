// From a city's photos to its POIs: modes, clusters, descriptors and merging.
import { seedOfMining } from '../../../../shared/parameters/atcf.ts';
import { defaultParams, type Params } from '../../../../shared/parameters/index.ts';
import { Random } from '../../../methods/math/random.ts';
import { checkClusters, listedClusters, type Modes } from '../../../methods/places/clusters.ts';
import {
  mergeClusters,
  percentile,
  unlikeDistances,
  unmerged,
  type Descriptors,
  type Pois,
} from '../../../methods/places/merge.ts';
import { distinctiveTags, tagsByPlace } from '../../../methods/places/place-tags.ts';
import { tfIdf } from '../../../methods/text/tf-idf.ts';
import type { Vocabulary } from '../../../methods/topics/vocabulary.ts';
import type { City } from '../../../workspace/cities.ts';
import { stage, type Stage } from '../../core/stage.ts';
import { visualDescriptors } from '../vision/descriptors.ts';
import { memo } from '../../core/memo.ts';
import { photosStage } from '../photos.ts';
import { vocabularyStage } from '../vocabulary.ts';

const TAGS_KEPT = 12;

/** Null in a visit log, which needs no mining. */
export const modesStage = memo((city: City, params) =>
  stage({
    name: 'modes',
    params,
    inputs: { photos: photosStage(city, params) },
    persist: true,
    label: `Clustering ${city.name}`,
    compute: ({ photos: { lat, lon, knownPois } }, { bandwidth }, { work }): Promise<Modes> | null =>
      knownPois.length > 0 ? null : work('places', 'findModes', { lat, lon, bandwidth }),
  }),
);

export const clustersStage = memo((city: City, params) =>
  stage({
    name: 'clusters',
    params,
    inputs: { photos: photosStage(city, params), modes: modesStage(city, params) },
    persist: true,
    compute: ({ photos, modes }, { minPhotos, minUsers }) =>
      modes ? checkClusters(modes, photos.user, minPhotos, minUsers) : listedClusters(photos),
  }),
);

/** Under the built-in stop list: editing it for the topic model must not move the ground truth. */
const placeVocabulary = (city: City, params: Params): Stage<Vocabulary> =>
  vocabularyStage(city, { ...params, stopTags: defaultParams.stopTags, keepTags: defaultParams.keepTags });

export const descriptorsStage = memo((city: City, params): Stage<Descriptors> => {
  const clusters = clustersStage(city, params);
  if (params.descriptor !== 'tags')
    return visualDescriptors(city, params, { photos: photosStage(city, params), clusters });
  return stage({
    name: 'descriptors',
    params,
    inputs: { clusters, vocabulary: placeVocabulary(city, params) },
    persist: true,
    compute: ({ clusters: { labels, lat }, vocabulary }) =>
      tfIdf(tagsByPlace(vocabulary, labels, lat.length)),
  });
});

const likenessStage = (city: City, params: Params): Stage<Float64Array> =>
  stage({
    name: 'likeness',
    params,
    inputs: { clusters: clustersStage(city, params), descriptors: descriptorsStage(city, params) },
    persist: true,
    compute: ({ clusters, descriptors }, { mergeLimit }) =>
      unlikeDistances(clusters, descriptors, mergeLimit),
  });

export const poisStage = memo((city: City, params): Stage<Pois> => {
  const inputs = { clusters: clustersStage(city, params) };
  if (params.mining === 'm3')
    return stage({ name: 'unmerged', params, inputs, compute: ({ clusters }) => unmerged(clusters) });
  const likeness = likenessStage(city, params);
  const described = descriptorsStage(city, params);
  const seed = seedOfMining(params);
  return stage({
    name: 'pois',
    params,
    inputs,
    scope: [described.key, likeness.key, seed],
    async compute({ clusters }, { nuT, nuV, mergeLimit }, { get }) {
      if (clusters.listed || clusters.lat.length < 2) return unmerged(clusters);
      const [descriptors, unlike] = await Promise.all([get(described), get(likeness)]);
      const settings = {
        rejectionsAllowed: nuT,
        // Unit rows with nothing in common are √2 apart.
        threshold: Math.min(percentile(unlike, nuV), Math.SQRT2),
        reach: mergeLimit,
        random: new Random(seed, 'merge', city.key),
      };
      return mergeClusters(clusters, descriptors, settings);
    },
  });
});

/** Each POI's distinctive tags. */
export const poiTagsStage = memo((city: City, params) =>
  stage({
    name: 'poiTags',
    params,
    inputs: {
      vocabulary: placeVocabulary(city, params),
      clusters: clustersStage(city, params),
      pois: poisStage(city, params),
    },
    compute({ vocabulary, clusters, pois }) {
      const labels = clusters.labels.map((cluster) => (cluster < 0 ? -1 : pois.poiOfCluster[cluster]));
      return distinctiveTags(tagsByPlace(vocabulary, labels, pois.lat.length), TAGS_KEPT);
    },
  }),
);
