import type { travellerCalls } from '../../../../shared/api/traveller.ts';
import { descendingOrder } from '../../../methods/math/lists.ts';
import { authorsOfTags } from '../../../methods/topics/tag-corpus.ts';
import { findCity, listCities } from '../../../workspace/cities.ts';
import type { Handlers } from '../../core/job.ts';
import { usersStage } from '../../corpus/places/histories.ts';
import { vocabularyStage } from '../../corpus/vocabulary.ts';
import { userNumbersStage } from '../numbering.ts';
import { votersStage } from '../recommenders/votes.ts';
import { topicVocabularyStage } from '../topics/models.ts';
import { recommend } from './recommend.ts';

const TAGS_OFFERED = 2000;

export const handlers: Handlers<typeof travellerCalls> = {
  'traveller.recommend': (request, job) => recommend(job, request),

  async 'traveller.users'({ params, city, from }, job) {
    const cities = listCities(job.workspace);
    const [source, target] = [from, city].map((key) => findCity(cities, key));
    const [votersOf, { all }] = await Promise.all([
      job.get(votersStage({ cities }, params)),
      job.get(userNumbersStage(cities, params)),
    ]);
    const both = new Set(
      votersOf(cities.indexOf(source), cities.indexOf(target)).map((user) => all.names[user]),
    );
    const { users } = await job.get(usersStage(source, params));
    return { both: [...both], others: users.filter((user) => !both.has(user)) };
  },

  async 'traveller.tags'({ params, city }, job) {
    const all = vocabularyStage(findCity(listCities(job.workspace), city), params);
    const { tagNames, corpus } = await job.get(topicVocabularyStage(all, params));
    return Array.from(
      descendingOrder(authorsOfTags(corpus)).subarray(0, TAGS_OFFERED),
      (tag) => tagNames[tag],
    );
  },
};
