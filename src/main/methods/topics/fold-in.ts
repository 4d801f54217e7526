// Topic counts for authors whom a model has not seen: Gibbs sampling with the topics held fixed.
import { groupByLabel, listAt, selectLists } from '../math/lists.ts';
import { Random } from '../math/random.ts';
import { alphaFor, BETA, topicSizes, topicsOfTag, type TopicModel } from './model.ts';
import type { TagCorpus, TopicUnit } from './tag-corpus.ts';

const SWEEPS = 20;

/** Authors × topics. An author's row depends only on their own tags and seed. */
export function foldIn(
  model: TopicModel,
  corpus: TagCorpus,
  { unit, seeds }: { unit: TopicUnit; seeds: ArrayLike<number> },
): Int32Array {
  const { topics } = model;
  const alpha = alphaFor(topics);
  const sizes = topicSizes(model);
  const photos = groupByLabel(corpus.author, corpus.authorCount);
  const authorTopics = new Int32Array(corpus.authorCount * topics);
  const weights = new Float64Array(topics);
  for (let author = 0; author < corpus.authorCount; author++) {
    const random = new Random(seeds[author]);
    const own = selectLists(corpus.tags, listAt(photos, author));
    for (const tags of unit === 'author'
      ? [own.items]
      : Array.from(listAt(photos, author), (_, i) => listAt(own, i))) {
      const counts = new Int32Array(topics);
      const assigned = new Int32Array(tags.length);
      const rows = Array.from(tags, (tag) => topicsOfTag(model, tag));
      for (let sweep = 0; sweep <= SWEEPS; sweep++) {
        for (let i = 0; i < tags.length; i++) {
          if (sweep > 0) counts[assigned[i]]--;
          for (let k = 0; k < topics; k++)
            weights[k] =
              ((counts[k] + alpha) * (rows[i][k] + BETA)) / (sizes[k] + corpus.vocabularySize * BETA);
          counts[(assigned[i] = random.weighted(weights))]++;
        }
      }
      for (const topic of assigned) authorTopics[author * topics + topic]++;
    }
  }
  return authorTopics;
}
