// From a city's tags to its topic models.
import type { Params } from '../../../../shared/parameters/index.ts';
import { deriveSeed } from '../../../methods/math/random.ts';
import type { TopicModel } from '../../../methods/topics/model.ts';
import type { TopicUnit } from '../../../methods/topics/tag-corpus.ts';
import type { City } from '../../../workspace/cities.ts';
import { stage, type Stage } from '../../core/stage.ts';
import { memo } from '../../core/memo.ts';
import { vocabularyStage } from '../../corpus/vocabulary.ts';

const modelOf = (unit: TopicUnit): ((city: City, params: Params) => Stage<TopicModel>) =>
  memo((city: City, params) =>
    stage({
      name: 'topics',
      params,
      inputs: { vocabulary: vocabularyStage(city, params) },
      scope: unit,
      persist: true,
      label: `Learning topics in ${city.name}`,
      compute: ({ vocabulary }, { nz, iterations, seed }, { work }) =>
        work('topics', 'fitModel', [
          vocabulary.corpus,
          { unit, topics: nz, iterations, seed: deriveSeed(seed, unit, city.key) },
        ]),
    }),
  );

/** `topicsStage.author(city, params)` is the author-topic model, and `.photo` the LDA baseline's. */
export const topicsStage: Record<TopicUnit, ReturnType<typeof modelOf>> = {
  author: modelOf('author'),
  photo: modelOf('photo'),
};
