// The topic model by which a fold's users are compared: that of one city's training photos, or of several cities'.
import type { Params } from '../../../../shared/parameters/index.ts';
import { indices, joinLists, packLists, selectLists } from '../../../methods/math/lists.ts';
import { caseOf } from '../../../methods/recommend/training.ts';
import type { TopicUnit } from '../../../methods/topics/tag-corpus.ts';
import { buildVocabulary } from '../../../methods/topics/vocabulary.ts';
import { allOf, stage, type Stage } from '../../core/stage.ts';
import { vocabularyStage } from '../../corpus/vocabulary.ts';
import { cityVisitsStages, ownersStages, visitsStage, type Fold } from '../folds.ts';
import { tagNumbersStage, userNumbersStage } from '../numbering.ts';
import { topicsOf, type Topics } from './models.ts';

/** Its authors are the city's users if it has one city, and else the corpus's. */
export interface HistoryTopics extends Topics {
  /** What its seeds follow from: the one city's key, or else `*`. */
  key: string;
  /** For each photo of the vocabulary's corpus, the visit that it is part of, or -1. */
  photoVisits: Stage<Int32Array>;
}

const shown = (owner: Int32Array): Int32Array => indices(owner.length).filter((photo) => owner[photo] >= 0);

/** `cities` are those whose photos it is learnt from. */
export function historyTopics(
  unit: TopicUnit,
  fold: Fold,
  params: Params,
  cities: number[],
  isOneCity: boolean,
): HistoryTopics {
  const pick = <Result>(stages: Stage<Result>[]): Stage<Result[]> =>
    allOf(cities.map((city) => stages[city]));
  const owners = pick(ownersStages(fold, params));
  const users = userNumbersStage(fold.cities, params);
  const [city] = cities.map((at) => fold.cities[at]);
  const vocabulary =
    isOneCity && !fold.holdout
      ? vocabularyStage(city, params)
      : stage({
          name: 'historyVocabulary',
          params,
          inputs: {
            owners,
            users,
            vocabularies: allOf(cities.map((at) => vocabularyStage(fold.cities[at], params))),
            tags: tagNumbersStage(fold.cities, params),
          },
          scope: [cities, isOneCity],
          compute({ vocabularies, tags, ...inputs }) {
            const parts = cities.map((own, at) => {
              const photos = shown(inputs.owners[at]);
              const { start, items } = selectLists(vocabularies[at].corpus.tags, photos);
              const authors = photos.map((photo) => inputs.owners[at][photo]);
              return {
                tags: { start, items: items.map((tag) => tags.ofCity[own][tag]) },
                authors: isOneCity ? authors : authors.map((user) => inputs.users.ofCity[own][user]),
              };
            });
            const joined = {
              tags: joinLists(parts.map((part) => part.tags)),
              tagNames: tags.all.names,
              user: packLists(parts.map(({ authors }) => authors)).items,
              users: isOneCity ? inputs.users.ofCity[cities[0]] : inputs.users.all.names,
            };
            // Numbered afresh, so that tags which only hidden photos have are not in it.
            return buildVocabulary(joined, () => false);
          },
        });
  const photoVisits = stage({
    name: 'photoVisits',
    params,
    inputs: { owners, users, visits: visitsStage(fold, params), own: pick(cityVisitsStages(fold, params)) },
    scope: cities,
    compute: (inputs) =>
      packLists(
        cities.map((own, at) => {
          const [owner, { visits, visitOfPhoto }] = [inputs.owners[at], inputs.own[at]];
          const offsets = inputs.users.ofCity[own].map(
            (user, local) => caseOf(inputs.visits, user, own)[0] - visits.start[local],
          );
          return shown(owner).map((photo) =>
            visitOfPhoto[photo] < 0 ? -1 : visitOfPhoto[photo] + offsets[owner[photo]],
          );
        }),
      ).items,
  });
  const { key, name } = isOneCity ? city : { key: '*', name: 'all cities' };
  return { key, photoVisits, ...topicsOf(unit, vocabulary, params, { key, name }) };
}
