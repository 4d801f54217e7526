// From a city's tags to its topic models.
import type { Params } from '../../../../shared/parameters/index.ts';
import { deriveSeed } from '../../../methods/math/random.ts';
import type { TopicModel } from '../../../methods/topics/model.ts';
import type { TopicUnit } from '../../../methods/topics/tag-corpus.ts';
import type { Vocabulary } from '../../../methods/topics/vocabulary.ts';
import type { City } from '../../../workspace/cities.ts';
import { stage, type Stage } from '../../core/stage.ts';
import { memo } from '../../core/memo.ts';
import { vocabularyStage } from '../../corpus/vocabulary.ts';

/** `key` and `name` are those of the city whose tags these are. */
export const topicModelStage = (
  unit: TopicUnit,
  vocabulary: Stage<Vocabulary>,
  params: Params,
  { key, name }: Pick<City, 'key' | 'name'>,
): Stage<TopicModel> =>
  stage({
    name: 'topics',
    params,
    inputs: { vocabulary },
    scope: [unit, key],
    persist: true,
    label: `Learning topics in ${name}`,
    compute: ({ vocabulary: { corpus } }, { nz, iterations, seed }, { work }) =>
      work('topics', 'fitModel', [
        corpus,
        { unit, topics: nz, iterations, seed: deriveSeed(seed, unit, key) },
      ]),
  });

const modelOf = (unit: TopicUnit): ((city: City, params: Params) => Stage<TopicModel>) =>
  memo((city: City, params) => topicModelStage(unit, vocabularyStage(city, params), params, city));

/** `topicsStage.author(city, params)` is the author-topic model, and `.photo` the LDA baseline's. */
export const topicsStage: Record<TopicUnit, ReturnType<typeof modelOf>> = {
  author: modelOf('author'),
  photo: modelOf('photo'),
};
