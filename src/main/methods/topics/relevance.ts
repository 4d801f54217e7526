// A topic's tags by relevance (Sievert and Shirley, 2014): λ log p(tag | topic) + (1 - λ) log lift,
// where lift = p(tag | topic) / p(tag). At λ = 1 this is the order of the ATCF paper's Table V.
import { BETA, tagsByTopic, topicSizes, type TopicModel } from './model.ts';

export interface RankedTag {
  tag: number;
  /** Its tokens in this topic, and in all topics. */
  count: number;
  total: number;
  probability: number;
}

/** For each topic, its `most` most relevant tags, of those that `isShown`. */
export function relevantTags(
  model: TopicModel,
  lambda: number,
  most: number,
  isShown: (tag: number) => boolean = () => true,
): RankedTag[][] {
  const { start, count: counts } = model.tagTopics;
  const totals = new Int32Array(start.length - 1);
  for (let tag = 0; tag < totals.length; tag++) {
    for (let i = start[tag]; i < start[tag + 1]; i++) totals[tag] += counts[i];
  }
  const sizes = topicSizes(model);
  return tagsByTopic(model).map((tags, topic) =>
    tags
      .filter(({ tag }) => isShown(tag))
      .map(({ tag, count }) => {
        const probability = (count + BETA) / (sizes[topic] + totals.length * BETA);
        // Without the prior, a topic's own tags all tie at λ = 0, and the commonest of them stay first.
        const relevance = lambda * Math.log(count) + (1 - lambda) * Math.log(count / totals[tag]);
        return { tag, count, total: totals[tag], probability, relevance };
      })
      .sort((a, b) => b.relevance - a.relevance)
      .slice(0, most),
  );
}
