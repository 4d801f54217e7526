// From every city's photos to how alike Kindred finds travellers. Unless histories are thinned, no stage here
// depends on POIs or visits, so moving ε or ν_t recomputes none of them.
import type { Params } from '../../../../shared/parameters/index.ts';
import { listAt } from '../../../methods/math/lists.ts';
import type { Likeness, Question } from '../../../methods/recommend/kindred/likeness.ts';
import { TERM_WEIGHTS } from '../../../methods/recommend/kindred/settings.ts';
import { atlasOf, numberAcross } from '../../../methods/recommend/kindred/travellers.ts';
import { tripsOf, type Trips } from '../../../methods/recommend/kindred/trips.ts';
import { describePhotos, sightingsOf } from '../../../methods/recommend/kindred/voters.ts';
import type { City } from '../../../workspace/cities.ts';
import { inSharedMemory } from '../../core/shared-memory.ts';
import { allOf, stage, type Stage } from '../../core/stage.ts';
import { knownVisitsStage, photoPoisStage, usersStage } from '../../corpus/places/histories.ts';
import { memo } from '../../core/memo.ts';
import { photosStage } from '../../corpus/photos.ts';
import { clustersStage } from '../../corpus/places/mining.ts';
import { vocabularyStage } from '../../corpus/vocabulary.ts';

/** A user of the corpus, someone who names their interests, or both. */
export interface Asker {
  user?: string;
  tags?: string[];
}

const describedStage = memo((city: City, params) =>
  stage({
    name: 'describedPhotos',
    params,
    inputs: { photos: photosStage(city, params), vocabulary: vocabularyStage(city, params) },
    compute: ({ photos, vocabulary }) => describePhotos(photos, vocabulary),
  }),
);

const tripsStage = memo((city: City, params) =>
  stage({
    name: 'trips',
    params,
    inputs: { photos: photosStage(city, params), vocabulary: vocabularyStage(city, params) },
    compute: ({ photos, vocabulary }) => tripsOf(photos, vocabulary.corpus),
  }),
);

/** What a method may know of trips to a city: under `share`, the photos of a dropped POI are gone. */
const knownTripsStage = memo((city: City, params): Stage<Trips> => {
  if (params.share === 1) return tripsStage(city, params);
  return stage({
    name: 'thinnedTrips',
    params,
    inputs: {
      photos: photosStage(city, params),
      vocabulary: vocabularyStage(city, params),
      kept: knownVisitsStage(city, params),
      photoPois: photoPoisStage(city, params),
    },
    scope: params.keepDroppedTags,
    compute({ photos, vocabulary, kept, photoPois }) {
      const owner = photos.user.map((user, photo) =>
        photoPois[photo] < 0 || listAt(kept, user).includes(photoPois[photo]) ? user : -1,
      );
      return tripsOf(photos, vocabulary.corpus, owner, params.keepDroppedTags ? photos.user : owner);
    },
  });
});

const numberingsStage = memo((cities: City[], params) =>
  stage({
    name: 'numberings',
    params,
    inputs: {
      users: allOf(cities.map((city) => usersStage(city, params))),
      described: allOf(cities.map((city) => describedStage(city, params))),
    },
    compute: ({ users, described }) => ({
      users: numberAcross(users.map((city) => city.users)),
      tags: numberAcross(described.map((city) => city.names)),
    }),
  }),
);

/** Every target's kernel reads all of it. */
const atlasStage = memo((cities: City[], params) =>
  stage({
    name: 'atlas',
    params,
    inputs: {
      trips: allOf(cities.map((city) => knownTripsStage(city, params))),
      numberings: numberingsStage(cities, params),
    },
    compute: ({ trips, numberings: { users, tags } }) =>
      inSharedMemory(atlasOf(trips, users.numbering, tags.numbering)),
  }),
);

export function questionStage(
  cities: City[],
  target: City,
  params: Params,
  askers: Asker[],
): Stage<Question> {
  const sightings = stage({
    name: 'sightings',
    params,
    inputs: {
      photos: photosStage(target, params),
      described: describedStage(target, params),
      clusters: clustersStage(target, params),
    },
    compute: ({ photos, described, clusters }) => sightingsOf(photos, described, clusters),
  });
  return stage({
    name: 'question',
    params,
    inputs: {
      atlas: atlasStage(cities, params),
      numberings: numberingsStage(cities, params),
      here: tripsStage(target, params),
      sightings,
    },
    scope: askers,
    transient: true,
    compute({ atlas, here, numberings: { users, tags }, ...inputs }) {
      const at = cities.findIndex(({ id }) => id === target.id);
      return {
        atlas,
        here,
        target: at,
        sightings: inputs.sightings,
        askers: askers.map((asker) => ({
          user: users.numberOf.get(asker.user!) ?? -1,
          tags: asker.tags?.flatMap((tag) => tags.numberOf.get(tag) ?? []) ?? [],
        })),
      };
    },
  });
}

export function likenessStage(
  cities: City[],
  target: City,
  params: Params,
  askers: Asker[],
): Stage<Likeness[]> {
  return stage({
    name: 'kindredLikeness',
    version: 3,
    params,
    inputs: { question: questionStage(cities, target, params, askers) },
    scope: TERM_WEIGHTS,
    persist: params.share === 1 && askers.length > 1,
    label: `Comparing travellers to ${target.name}`,
    compute: ({ question }, _params, { work }) => work('recommenders', 'findLikenesses', question),
  });
}
