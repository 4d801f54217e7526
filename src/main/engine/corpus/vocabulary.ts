import { stopList } from '../../methods/topics/stop-tags.ts';
import { buildVocabulary } from '../../methods/topics/vocabulary.ts';
import type { City } from '../../workspace/cities.ts';
import { memo } from '../core/memo.ts';
import { stage } from '../core/stage.ts';
import { photosStage } from './photos.ts';

export const vocabularyStage = memo((city: City, params) =>
  stage({
    name: 'vocabulary',
    params,
    inputs: { photos: photosStage(city, params) },
    compute: ({ photos }, { stopTags, keepTags }) => buildVocabulary(photos, stopList(stopTags, keepTags)),
  }),
);
