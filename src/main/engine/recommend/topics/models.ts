// From a city's tags to its topic models.
import { param, UserError, worded } from '../../../../shared/errors.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { deriveSeed } from '../../../methods/math/random.ts';
import { alphaFor, type TopicModel } from '../../../methods/topics/model.ts';
import type { TopicUnit } from '../../../methods/topics/tag-corpus.ts';
import { withoutRareTags, type Vocabulary } from '../../../methods/topics/vocabulary.ts';
import type { City } from '../../../workspace/cities.ts';
import { stage, type Stage } from '../../core/stage.ts';

export interface Topics {
  /** The tags that the model knows. Its photos and authors are those of all the tags. */
  vocabulary: Stage<Vocabulary>;
  model: Stage<TopicModel>;
}

/** Of all the tags of some photos, those that topics are learnt from. */
export const topicVocabularyStage = (all: Stage<Vocabulary>, params: Params): Stage<Vocabulary> =>
  params.tagUsers === 1
    ? all
    : stage({
        name: 'topicVocabulary',
        params,
        inputs: { all },
        compute: (inputs, { tagUsers }) => withoutRareTags(inputs.all, tagUsers),
      });

/** `key` and `name` are those of the city whose tags these are. */
export function topicsOf(
  unit: TopicUnit,
  tags: Stage<Vocabulary>,
  params: Params,
  { key, name }: Pick<City, 'key' | 'name'>,
): Topics {
  const vocabulary = topicVocabularyStage(tags, params);
  const model = stage({
    name: 'topics',
    params,
    inputs: { tags, vocabulary },
    scope: [unit, key],
    persist: true,
    label: `Learning topics in ${name}`,
    compute(inputs, { nz, iterations, seed, alpha, tagOnce }, { work }) {
      const { corpus } = inputs.vocabulary;
      if (corpus.vocabularySize === 0 && inputs.tags.corpus.vocabularySize > 0)
        throw new UserError(
          worded`No tag in ${name} has enough users to learn topics from. Lower ${param('tagUsers')}.`,
        );
      return work('topics', 'fitModel', [
        corpus,
        {
          unit,
          topics: nz,
          iterations,
          seed: deriveSeed(seed, unit, key),
          alpha: alpha || alphaFor(nz),
          tagOnce,
        },
      ]);
    },
  });
  return { vocabulary, model };
}
