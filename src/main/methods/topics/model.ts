// A fitted topic model as plain data, and ways to read it.

/** The Dirichlet prior on a topic's tags. */
export const BETA = 0.01;
/** The paper's Dirichlet prior on a mixture of so many topics. */
export const alphaFor = (topics: number): number => 50 / topics;

/** Tag t has `count[i]` tokens in `topic[i]`, for i from `start[t]` up to `start[t + 1]`. Zeros are left out. */
export interface TagTopics {
  start: Int32Array;
  topic: Uint16Array;
  count: Int32Array;
}

export interface TopicModel {
  topics: number;
  /** The Dirichlet prior on a mixture. */
  alpha: number;
  /** Whether an author's tag is one token, however many of their photos have it. */
  tagOnce: boolean;
  /** Authors × topics: how many of each author's tokens lie in each topic. */
  authorTopics: Int32Array;
  tagTopics: TagTopics;
  tokens: number;
  iterations: number;
  /** Time spent sampling. */
  seconds: number;
  /** log p(tags, assignments) per token, at the last sweep. */
  logLikelihood: number;
  trace: { iteration: number; logLikelihood: number }[];
}

/** The number of tokens in each topic. */
export function topicSizes({ topics, tagTopics }: Pick<TopicModel, 'topics' | 'tagTopics'>): Int32Array {
  const sizes = new Int32Array(topics);
  for (let i = 0; i < tagTopics.topic.length; i++) sizes[tagTopics.topic[i]] += tagTopics.count[i];
  return sizes;
}

/** One tag's count in each topic. */
export function topicsOfTag({ topics, tagTopics }: TopicModel, tag: number): Int32Array {
  const counts = new Int32Array(topics);
  for (let i = tagTopics.start[tag]; i < tagTopics.start[tag + 1]; i++)
    counts[tagTopics.topic[i]] = tagTopics.count[i];
  return counts;
}

/** For each topic, its tags from the commonest down. */
export function tagsByTopic({ topics, tagTopics }: TopicModel): { tag: number; count: number }[][] {
  const { start, topic, count } = tagTopics;
  const lists = Array.from({ length: topics }, (): { tag: number; count: number }[] => []);
  for (let tag = 0; tag < start.length - 1; tag++) {
    for (let i = start[tag]; i < start[tag + 1]; i++) lists[topic[i]].push({ tag, count: count[i] });
  }
  return lists.map((list) => list.sort((a, b) => b.count - a.count));
}
