// A fold's training data. What a fold hides is taken out of the photos here, before anything is made of them.
import type { Params } from '../../../shared/parameters/index.ts';
import { visitTimes } from '../../methods/city-photos.ts';
import { thinVisits } from '../../methods/evaluate/thinning.ts';
import { listAt, packLists, type Lists } from '../../methods/math/lists.ts';
import { deriveSeed } from '../../methods/math/random.ts';
import type { Thinning } from '../../methods/recommend/history.ts';
import type { TrainingData, Visits } from '../../methods/recommend/training.ts';
import {
  activeCities,
  cityVisitsOf,
  joinVisits,
  tagVisits,
  type CityVisits,
} from '../../methods/recommend/visits.ts';
import type { City } from '../../workspace/cities.ts';
import { deferred } from '../core/deferred.ts';
import { memo } from '../core/memo.ts';
import { inSharedMemory } from '../core/shared-memory.ts';
import { allOf, stage, type Stage } from '../core/stage.ts';
import { photosStage } from '../corpus/photos.ts';
import { photoPoisStage } from '../corpus/places/histories.ts';
import { clustersStage, poisStage } from '../corpus/places/mining.ts';
import { NothingToSee } from '../corpus/vision/descriptors.ts';
import { vocabularyStage } from '../corpus/vocabulary.ts';
import { tagNumbersStage, userNumbersStage } from './numbering.ts';

export interface Holdout {
  /** For each city, the ids of the users whose case there is hidden. */
  hidden?: string[][];
  /** Only photos known to be from before this time stay. */
  cutoff?: number;
}

export interface Fold {
  /** All of the corpus's, in the order of their numbers. */
  cities: City[];
  /** Without one it is the whole corpus. */
  holdout?: Stage<Holdout>;
}

/** For each city, each photo's user, or -1 where the fold hides the photo. */
export const ownersStages = memo(({ cities, holdout }: Fold, params): Stage<Int32Array>[] =>
  cities.map((each, city) => {
    const photos = photosStage(each, params);
    if (!holdout)
      return stage({
        name: 'owners',
        params,
        inputs: { photos },
        transient: true,
        compute: (inputs) => inputs.photos.user,
      });
    return stage({
      name: 'knownOwners',
      version: 2,
      params,
      inputs: { photos, holdout },
      scope: city,
      compute({ photos: own, holdout: { hidden, cutoff } }) {
        const [{ user, users }, time] = [own, visitTimes(own)];
        const ids = new Set(hidden?.[city]);
        const isHidden = users.map((id) => ids.has(id));
        return user.map((owner, photo) =>
          isHidden[owner] || !(cutoff === undefined || time[photo] < cutoff) ? -1 : owner,
        );
      },
    });
  }),
);

interface Mined extends CityVisits {
  /** In a visit log, each POI's place among those that it lists. */
  listed: number[];
  /** The descriptor needs pixels or vectors that it lacks, so it has no POIs. */
  isUnmined?: boolean;
}

export const cityVisitsStages = memo((fold: Fold, params): Stage<Mined>[] =>
  fold.cities.map((city, at) =>
    stage({
      name: 'cityVisits',
      version: 2,
      params,
      persist: 'ifSlow',
      inputs: {
        photos: photosStage(city, params),
        owner: ownersStages(fold, params)[at],
        clusters: clustersStage(city, params),
        pois: deferred([poisStage(city, params)]),
        photoPois: deferred([photoPoisStage(city, params)]),
      },
      async compute({ photos, owner, clusters, ...later }, _params, { get }) {
        try {
          const [pois, photoPois] = await Promise.all([get(later.pois[0]), get(later.photoPois[0])]);
          const listed = clusters.listed ? pois.clusters.map(([cluster]) => clusters.mode[cluster]) : [];
          return { ...cityVisitsOf(photos, owner, photoPois, pois), listed };
        } catch (error) {
          if (!(error instanceof NothingToSee)) throw error;
          const [nowhere, none] = [owner.map(() => -1), new Float64Array()];
          return {
            ...cityVisitsOf(photos, owner, nowhere, { lat: none, lon: none }),
            listed: [],
            isUnmined: true,
          };
        }
      },
    }),
  ),
);

/** Each user's homes, as the data names them. */
export const namedHomesStage = memo((cities: City[], params): Stage<Lists> =>
  stage({
    name: 'namedHomes',
    params,
    persist: 'ifSlow',
    inputs: {
      users: userNumbersStage(cities, params),
      photos: allOf(cities.map((city) => photosStage(city, params))),
    },
    compute({ users: { all }, photos }) {
      const homes = all.names.map((): number[] => []);
      photos.forEach(({ residents }, city) =>
        residents.forEach((id) => homes[all.get(id) ?? -1]?.push(city)),
      );
      return packLists(homes);
    },
  }),
);

/** In shared memory, as is the training data: every worker reads all of it. */
export const visitsStage = memo((fold: Fold, params): Stage<Visits> =>
  stage({
    name: 'visits',
    params,
    inputs: {
      cities: allOf(cityVisitsStages(fold, params)),
      users: userNumbersStage(fold.cities, params),
      namedHomes: namedHomesStage(fold.cities, params),
    },
    compute: ({ cities, users, namedHomes }) => inSharedMemory(joinVisits(cities, users.ofCity, namedHomes)),
  }),
);

export const trainingStage = memo((fold: Fold, params): Stage<TrainingData> =>
  stage({
    name: 'training',
    params,
    inputs: {
      visits: visitsStage(fold, params),
      cities: allOf(cityVisitsStages(fold, params)),
      photos: allOf(fold.cities.map((city) => photosStage(city, params))),
      vocabularies: allOf(fold.cities.map((city) => vocabularyStage(city, params))),
      users: userNumbersStage(fold.cities, params),
      tags: tagNumbersStage(fold.cities, params),
    },
    compute({ visits, cities, photos, vocabularies, users, tags }) {
      const vocabularySize = tags.all.names.length;
      const tagged = cities.map((city, at) => ({
        ...city,
        tags: vocabularies[at].corpus.tags,
        tagOf: tags.ofCity[at],
      }));
      const categories = cities.flatMap(({ lat, listed }, city) =>
        Array.from(lat, (_, poi) =>
          listed.length > 0
            ? listAt(photos[city].categories, listed[poi]).map((tag) =>
                tags.all.get(photos[city].tagNames[tag])!,
              )
            : [],
        ),
      );
      return {
        ...visits,
        ...inSharedMemory({
          ...tagVisits(visits, tagged, users.ofCity, vocabularySize),
          categories: packLists(categories),
        }),
        vocabularySize,
      };
    },
  }),
);

/** Each user's cities with at least `userPhotos` of their photos. */
export const activeCitiesStage = memo((fold: Fold, params): Stage<Lists> =>
  stage({
    name: 'activeCities',
    params,
    persist: 'ifSlow',
    inputs: { owners: allOf(ownersStages(fold, params)), users: userNumbersStage(fold.cities, params) },
    compute: ({ owners, users }, { userPhotos }) =>
      activeCities(owners, users.ofCity, users.all.names.length, userPhotos),
  }),
);

/** What stays known of each traveller's history under `share`. */
export const thinningStage = memo((fold: Fold, params: Params): Stage<Thinning | undefined> => {
  if (params.share === 1) return stage({ name: 'noThinning', params, inputs: {}, compute: () => undefined });
  const keys = fold.cities.map(({ key }) => key);
  return stage({
    name: 'thinning',
    params,
    inputs: { visits: visitsStage(fold, params), users: userNumbersStage(fold.cities, params) },
    scope: keys,
    compute({ visits, users }, { share, draw, seed, keepDroppedTags }) {
      const seeds = keys.map((key) => deriveSeed(seed, key, draw));
      return inSharedMemory({
        kept: thinVisits(visits, users.all.names, share, seeds),
        keepsTags: keepDroppedTags,
      });
    },
  });
});
