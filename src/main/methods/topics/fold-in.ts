// Topic counts for authors whom a model has not seen: Gibbs sampling with the topics held fixed, so that
// a token of tag w takes topic k in proportion to (n_wk + β) · (n_dk + α) / (n_k + Vβ), with n_dk alone moving.
import { groupByLabel, listAt } from '../math/lists.ts';
import { Random } from '../math/random.ts';
import { documentsOf } from './documents.ts';
import { BETA, topicSizes, type TopicModel } from './model.ts';
import type { TagCorpus, TopicUnit } from './tag-corpus.ts';

const SWEEPS = 20;

/** Authors × topics. An author's row depends only on their own tags and seed. */
export function foldIn(
  model: TopicModel,
  corpus: TagCorpus,
  { unit, seeds }: { unit: TopicUnit; seeds: ArrayLike<number> },
): Int32Array {
  const documents = documentsOf(corpus, unit, model.tagOnce);
  const byAuthor = groupByLabel(documents.author, corpus.authorCount);
  const sample = samplerFor(model);
  const authorTopics = new Int32Array(corpus.authorCount * model.topics);
  for (let author = 0; author < corpus.authorCount; author++) {
    const random = new Random(seeds[author]);
    for (const document of listAt(byAuthor, author)) {
      for (const topic of sample(listAt(documents, document), random))
        authorTopics[author * model.topics + topic]++;
    }
  }
  return authorTopics;
}

/** A function from one document's tags to their topics. */
function samplerFor(model: TopicModel): (tags: Int32Array, random: Random) => Uint16Array {
  const { start, topic, count } = model.tagTopics;
  const { alpha } = model;
  const inverse = Float64Array.from(topicSizes(model), (size) => 1 / (size + BETA * (start.length - 1)));
  const prior = inverse.map((share) => alpha * share);
  const priorSum = prior.reduce((a, b) => a + b);
  /** (n_dk + α) / (n_k + Vβ) */
  const pull = new Float64Array(model.topics);

  return (tags, random) => {
    const assigned = new Uint16Array(tags.length);
    pull.set(prior);
    let pullSum = priorSum;
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (let token = 0; token < tags.length; token++) {
        if (sweep > 0) {
          pull[assigned[token]] -= inverse[assigned[token]];
          pullSum -= inverse[assigned[token]];
        }
        const first = start[tags[token]];
        const end = start[tags[token] + 1];
        let seen = 0;
        for (let i = first; i < end; i++) seen += count[i] * pull[topic[i]];
        let left = random.next() * (seen + BETA * pullSum);
        let chosen = 0;
        if (left < seen) {
          let i = first;
          while (i < end - 1 && (left -= count[i] * pull[topic[i]]) >= 0) i++;
          chosen = topic[i];
        } else {
          left = (left - seen) / BETA;
          while (chosen < pull.length - 1 && (left -= pull[chosen]) >= 0) chosen++;
        }
        assigned[token] = chosen;
        pull[chosen] += inverse[chosen];
        pullSum += inverse[chosen];
      }
    }
    return assigned;
  };
}
