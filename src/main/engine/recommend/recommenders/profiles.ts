// What a pair's voters are compared by: their visits or their topics in the source city.
import { thinCorpus } from '../../../methods/evaluate/thinning.ts';
import { lengthOf, selectLists, type Lists } from '../../../methods/math/lists.ts';
import { deriveSeed } from '../../../methods/math/random.ts';
import { countProfiles, visitProfiles, type Profiles } from '../../../methods/recommend/profiles.ts';
import type { TopicUnit } from '../../../methods/topics/tag-corpus.ts';
import type { City } from '../../../workspace/cities.ts';
import { stage, type Stage } from '../../core/stage.ts';
import {
  historiesStage,
  knownVisitsStage,
  photoPoisStage,
  usersStage,
} from '../../corpus/places/histories.ts';
import type { Study } from '../study.ts';
import type { CityPair } from '../../corpus/pairs.ts';
import { topicsStage } from '../topics/models.ts';
import { vocabularyStage } from '../../corpus/vocabulary.ts';

/** A stage of the source city, and how to read some of its users' profiles from the result. */
export interface ProfileSource<Result> {
  stageOf(pair: CityPair, study: Study): Stage<Result>;
  profilesOf(result: Result, sourceUsers: Int32Array): Profiles;
}

export const visitSource: ProfileSource<{ visits: Lists; poiCount: number }> = {
  stageOf: ({ source }, { params }) =>
    stage({
      name: 'visitProfiles',
      params,
      inputs: { visits: knownVisitsStage(source, params), histories: historiesStage(source, params) },
      compute: ({ visits, histories }) => ({ visits, poiCount: histories.visitors.length }),
    }),
  profilesOf: ({ visits, poiCount }, users) => visitProfiles(selectLists(visits, users), poiCount),
};

interface AuthorTopics {
  topics: number;
  authorTopics: Int32Array;
}

/** The study's users who lost a POI are folded in again, from the photos that they have left. */
function thinnedTopicsStage(unit: TopicUnit, source: City, { params, pairs }: Study): Stage<AuthorTopics> {
  const own = pairs.filter((pair) => pair.source === source);
  return stage({
    name: 'thinnedTopics',
    params,
    inputs: {
      model: topicsStage[unit](source, params),
      vocabulary: vocabularyStage(source, params),
      users: usersStage(source, params),
      histories: historiesStage(source, params),
      kept: knownVisitsStage(source, params),
      photoPois: photoPoisStage(source, params),
    },
    scope: [params.userPhotos, own.map(({ target }) => usersStage(target, params).key)],
    label: `Thinning ${source.name}`,
    async compute({ model, vocabulary, users, histories, kept, photoPois }, { seed }, { work }) {
      const { topics } = model;
      const authors = Int32Array.from(new Set(own.flatMap((pair) => [...pair.sourceUser]))).filter(
        (user) => lengthOf(kept, user) < lengthOf(histories.visits, user),
      );
      const seeds = Array.from(authors, (user) => deriveSeed(seed, source.name, users.users[user]));
      const corpus = thinCorpus(vocabulary.corpus, authors, photoPois, kept);
      const folded = await work('topics', 'foldInAuthors', [model, corpus, { unit, seeds }]);
      const authorTopics = model.authorTopics.slice();
      authors.forEach((user, at) =>
        authorTopics.set(folded.subarray(at * topics, (at + 1) * topics), user * topics),
      );
      return { topics, authorTopics };
    },
  });
}

export const topicSource = (unit: TopicUnit): ProfileSource<AuthorTopics> => ({
  stageOf: (pair, study) =>
    study.params.share === 1 || study.params.keepDroppedTags
      ? topicsStage[unit](pair.source, study.params)
      : thinnedTopicsStage(unit, pair.source, study),
  profilesOf: ({ topics, authorTopics }, users) =>
    countProfiles(
      Array.from(users, (user) => authorTopics.subarray(user * topics, (user + 1) * topics)),
      topics,
    ),
});
