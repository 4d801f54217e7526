import type { MethodStyle } from '../../../../shared/api/lab.ts';
import type { Lists } from '../../../methods/math/lists.ts';
import type { TopicUnit } from '../../../methods/topics/tag-corpus.ts';
import type { Stage } from '../../core/stage.ts';
import type { Study } from '../study.ts';

export interface Recommender extends MethodStyle {
  /** The topic model that it waits for, so that a draft of that model can stand in meanwhile. */
  topics?: TopicUnit;
  /** For each pair, each query's ballot with the best POI first. */
  rank(study: Study): Stage<Lists[]>;
}
