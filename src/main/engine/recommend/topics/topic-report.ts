// A city's topic model as people read it. Topics get their numbers here, and nowhere else.
import type { Topic, TopicModelName, TopicQuality, TopicReport } from '../../../../shared/api/topics.ts';
import { UserError } from '../../../../shared/errors.ts';
import type { Params } from '../../../../shared/parameters/index.ts';
import { descendingOrder } from '../../../methods/math/lists.ts';
import { sharedTags } from '../../../methods/privacy.ts';
import { topicSizes, type TopicModel } from '../../../methods/topics/model.ts';
import { coherences, largestAuthorShares } from '../../../methods/topics/quality.ts';
import { relevantTags } from '../../../methods/topics/relevance.ts';
import type { TopicUnit } from '../../../methods/topics/tag-corpus.ts';
import type { City } from '../../../workspace/cities.ts';
import { stage, type Stage, type Context } from '../../core/stage.ts';
import { photosStage } from '../../corpus/photos.ts';
import { topicsOf, type Topics } from './models.ts';
import { vocabularyStage } from '../../corpus/vocabulary.ts';

const STOPPED_SHOWN = 24;
const COHERENCE_TAGS = 10;

export const TOPIC_UNITS: Record<TopicModelName, TopicUnit> = { atcf: 'author', lda: 'photo' };

export interface TopicRequest {
  model: TopicModelName;
  relevance: number;
  top: number;
}

const layoutStage = (params: Params, fitted: Stage<TopicModel>): Stage<TopicReport['layout']> =>
  stage({
    name: 'topicLayout',
    params,
    inputs: { fitted },
    persist: true,
    label: 'Mapping topics',
    compute: (inputs, _params, { work }) => work('topics', 'mapTopics', inputs.fitted),
  });

const qualityStage = (topics: Topics, params: Params): Stage<TopicQuality[]> =>
  stage({
    name: 'topicQuality',
    params,
    inputs: { ...topics },
    compute({ model, vocabulary: { corpus } }) {
      const commonest = relevantTags(model, 1, COHERENCE_TAGS, sharedTags(corpus.tags, corpus.author));
      const shares = largestAuthorShares(model);
      return coherences(
        corpus,
        commonest.map((tags) => tags.map(({ tag }) => tag)),
      ).map((coherence, topic) => ({ coherence, largestUser: shares[topic] }));
    },
  });

export const topicListStage = (
  { model, vocabulary: tagged }: Topics,
  params: Params,
  { relevance, top }: Omit<TopicRequest, 'model'>,
): Stage<Topic[]> =>
  stage({
    name: 'topicList',
    params,
    inputs: { fitted: model, vocabulary: tagged },
    scope: [relevance, top],
    compute({ fitted, vocabulary }) {
      const sizes = topicSizes(fitted);
      const isShared = sharedTags(vocabulary.corpus.tags, vocabulary.corpus.author);
      return relevantTags(fitted, relevance, top, isShared).map((tags, topic) => ({
        number: topic + 1,
        share: sizes[topic] / fitted.tokens,
        tags: tags.map(({ tag, probability, count, total }) => ({
          tag: vocabulary.tagNames[tag],
          probability,
          count,
          total,
        })),
      }));
    },
  });

const stoppedStage = (city: City, params: Params): Stage<TopicReport['stopped']> =>
  stage({
    name: 'stoppedTags',
    params,
    inputs: { photos: photosStage(city, params), vocabulary: vocabularyStage(city, params) },
    compute({ photos: { tags, tagNames }, vocabulary }) {
      const kept = new Set(vocabulary.tagNames);
      const counts = new Int32Array(tagNames.length);
      for (const tag of tags.items) counts[tag]++;
      const stopped = descendingOrder(counts).filter((tag) => counts[tag] > 0 && !kept.has(tagNames[tag]));
      return Array.from(stopped.subarray(0, STOPPED_SHOWN), (tag) => ({
        tag: tagNames[tag],
        count: counts[tag],
      }));
    },
  });

export async function topicReport(
  context: Context,
  city: City,
  params: Params,
  request: TopicRequest & { layOut: boolean },
): Promise<TopicReport> {
  const { model, relevance } = request;
  const topics = topicsOf(TOPIC_UNITS[model], vocabularyStage(city, params), params, city);
  const { tokens, iterations, seconds, logLikelihood, trace } = await context.get(topics.model);
  const { tagNames } = await context.get(topics.vocabulary);
  if (tagNames.length === 0) {
    throw new UserError(
      `${city.name} has no tags to learn topics from: its ${city.isVisitLog ? 'visits' : 'photos'} have none that pass the filters and the stop list.`,
    );
  }
  const listed = await context.get(topicListStage(topics, params, request));
  const quality = await context.get(qualityStage(topics, params));
  return {
    city: city.name,
    model,
    relevance,
    vocabulary: tagNames.length,
    tokens,
    iterations,
    seconds,
    logLikelihood,
    trace,
    topics: listed.map((topic, at) => ({ ...topic, ...quality[at] })),
    layout: request.layOut ? await context.get(layoutStage(params, topics.model)) : undefined,
    stopped: await context.get(stoppedStage(city, params)),
  };
}
