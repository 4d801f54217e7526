import type { TopicModel } from '../../methods/topics/model.ts';
import { layOut, topicDistances } from '../../methods/topics/topic-map.ts';
import type { Control } from '../control.ts';

export function mapTopics(model: TopicModel, control: Control): ReturnType<typeof layOut> {
  return layOut(topicDistances(model), control.checkpoint);
}
