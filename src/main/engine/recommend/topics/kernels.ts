import { fitTopics } from '../../../methods/topics/fit.ts';
import { foldIn } from '../../../methods/topics/fold-in.ts';
import type { TopicModel } from '../../../methods/topics/model.ts';
import { layOut, topicDistances } from '../../../methods/topics/topic-map.ts';
import type { Control } from '../../core/control.ts';

export function mapTopics(model: TopicModel, control: Control): ReturnType<typeof layOut> {
  return layOut(topicDistances(model), control.checkpoint);
}

export function fitModel([corpus, settings]: Parameters<typeof fitTopics>, control: Control): TopicModel {
  return fitTopics(corpus, settings, control.checkpoint);
}

export function foldInAuthors(input: Parameters<typeof foldIn>): Int32Array {
  return foldIn(...input);
}
