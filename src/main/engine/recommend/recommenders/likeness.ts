// What the paper's methods compare users by: their visits, their topics, or chance.
import type { TopicModelName } from '../../../../shared/api/topics.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { thinCorpus } from '../../../methods/evaluate/thinning.ts';
import { Numbering } from '../../../methods/math/numbering.ts';
import { deriveSeed } from '../../../methods/math/random.ts';
import { visitsElsewhere } from '../../../methods/recommend/history.ts';
import { countProfiles, visitProfiles } from '../../../methods/recommend/profiles.ts';
import { statedTopics } from '../../../methods/recommend/stated-tags.ts';
import { firstFrom } from '../../../methods/recommend/training.ts';
import { ANYWHERE, comparedVisits, type Electorate } from '../../../methods/recommend/votes.ts';
import { deferred } from '../../core/deferred.ts';
import { stage, type Stage } from '../../core/stage.ts';
import { thinningStage, visitsStage, type Fold } from '../folds.ts';
import { userNumbersStage } from '../numbering.ts';
import { historyTopics, type HistoryTopics } from '../topics/history-topics.ts';
import { TOPIC_UNITS } from '../topics/topic-report.ts';
import type { Likeness } from './kernels.ts';

/** `photos` are those of user -1, a newcomer. */
export type Likener = (electorate: Electorate, photos?: string[][]) => Promise<Likeness>;

export interface Basis {
  likener(fold: Fold, params: Params): Stage<Likener>;
  topics?: TopicModelName;
}

export const byVisits: Basis = {
  likener: (fold, params) =>
    stage({
      name: 'visitLikener',
      params,
      inputs: { data: visitsStage(fold, params), thinning: thinningStage(fold, params) },
      transient: true,
      compute:
        ({ data, thinning }, { metric }): Likener =>
        async (electorate) => {
          const { visits, poiCount } = comparedVisits(data, electorate, thinning?.kept);
          return { profiles: visitProfiles(visits, poiCount), metric };
        },
    }),
};

export const byChance: Basis = {
  likener({ cities }, params) {
    const keys = cities.map(({ key }) => key);
    return stage({
      name: 'chanceLikener',
      params,
      inputs: { numbers: userNumbersStage(cities, params) },
      scope: keys,
      transient: true,
      compute:
        ({ numbers }, { seed }): Likener =>
        async ({ users, source, target }) => ({
          ids: Array.from(users, (user) => numbers.all.names[user] ?? ''),
          seed: deriveSeed(seed, keys[source] ?? '*', keys[target]),
        }),
    });
  },
};

/** Where a city's topics are in `foldTopics`. */
export const topicsAt = ({ source, target }: Electorate): number => (source === ANYWHERE ? target : source);

/** For each source city or, with all of a user's history, for each target. The whole corpus holds the target's answers. */
export function foldTopics(model: TopicModelName, fold: Fold, params: Params): HistoryTopics[] {
  const [unit, all] = [TOPIC_UNITS[model], [...fold.cities.keys()]];
  if (params.history === 'source') return all.map((city) => historyTopics(unit, fold, params, [city], true));
  const common = fold.holdout && historyTopics(unit, fold, params, all, false);
  return all.map((target) => common ?? historyTopics(unit, fold, params, all.toSpliced(target, 1), false));
}

export const byTopics = (name: TopicModelName): Basis => ({
  topics: name,
  likener(fold, params) {
    const [unit, topics] = [TOPIC_UNITS[name], foldTopics(name, fold, params)];
    const keys = topics.map(({ key }) => key);
    return stage({
      name: 'topicLikener',
      params,
      inputs: {
        data: visitsStage(fold, params),
        thinning: thinningStage(fold, params),
        numbers: userNumbersStage(fold.cities, params),
        models: deferred(topics.map(({ model }) => model)),
        vocabularies: deferred(topics.map(({ vocabulary }) => vocabulary)),
        photoVisits: deferred(topics.map(({ photoVisits }) => photoVisits)),
      },
      scope: [unit, keys],
      transient: true,
      compute:
        ({ data, thinning, numbers, ...later }, { metric, seed }, { get, work }): Likener =>
        async (electorate, photos = []) => {
          const { source, target, users } = electorate;
          const at = topicsAt(electorate);
          const model = await get(later.models[at]);
          const rowIn = (counts: Int32Array, row: number): Int32Array =>
            counts.subarray(row * model.topics, (row + 1) * model.topics);
          const authors = users.map((user) => {
            if (source === ANYWHERE) return user;
            const author = firstFrom(numbers.ofCity[source], user);
            return numbers.ofCity[source][author] === user ? author : -1;
          });
          const rows = Array.from(authors, (author) =>
            author < 0 ? new Int32Array(model.topics) : rowIn(model.authorTopics, author),
          );
          if (users.includes(-1)) {
            const known = new Numbering((await get(later.vocabularies[at])).tagNames);
            rows[users.indexOf(-1)] = statedTopics(model, photos, known, {
              unit,
              seed: deriveSeed(seed, 'newcomer'),
            });
          }
          if (thinning && !thinning.keepsTags) {
            // Those who lost a POI are folded in again, from the photos that they have left.
            const { kept } = thinning;
            const thinned = [...users.keys()].filter((row) =>
              visitsElsewhere(data, users[row], target, source).some((visit) => !kept[visit]),
            );
            const [{ corpus }, photoVisits] = await Promise.all([
              get(later.vocabularies[at]),
              get(later.photoVisits[at]),
            ]);
            const left = thinCorpus(
              corpus,
              thinned.map((row) => authors[row]),
              (photo) => kept[photoVisits[photo]] !== 0,
            );
            const seeds = thinned.map((row) => deriveSeed(seed, keys[at], numbers.all.names[users[row]]));
            const folded = await work('topics', 'foldInAuthors', [model, left, { unit, seeds }]);
            thinned.forEach((row, index) => (rows[row] = rowIn(folded, index)));
          }
          return { profiles: countProfiles(rows, model.topics), metric };
        },
    });
  },
});
