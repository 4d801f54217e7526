// log p(tags, assignments) with mixtures and topics integrated out (Griffiths and Steyvers, 2004).
import { listCount, type Lists } from '../math/lists.ts';
import { BETA, topicSizes, type TagTopics } from './model.ts';

/** n → log Γ(base + n) − log Γ(base), from a table that grows as needed. */
function logRising(base: number): (count: number) => number {
  const table = [0];
  return (count) => {
    for (let n = table.length - 1; n < count; n++) table.push(table[n] + Math.log(base + n));
    return table[count];
  };
}

/** A function from a state of the chain to its log-likelihood per token. */
export function likelihoodOf(
  documents: Lists,
  vocabularySize: number,
  topics: number,
  alpha: number,
): (assigned: Uint16Array, tagTopics: TagTopics) => number {
  const { start, items } = documents;
  const topicInDocument = logRising(alpha);
  const wholeDocument = logRising(alpha * topics);
  const tagInTopic = logRising(BETA);
  const wholeTopic = logRising(BETA * vocabularySize);
  const counts = new Int32Array(topics);
  return (assigned, tagTopics) => {
    let total = 0;
    for (let document = 0; document < listCount(documents); document++) {
      const end = start[document + 1];
      for (let i = start[document]; i < end; i++) counts[assigned[i]]++;
      for (let i = start[document]; i < end; i++) {
        total += topicInDocument(counts[assigned[i]]);
        counts[assigned[i]] = 0;
      }
      total -= wholeDocument(end - start[document]);
    }
    for (const count of tagTopics.count) total += tagInTopic(count);
    for (const size of topicSizes({ topics, tagTopics })) total -= wholeTopic(size);
    return total / Math.max(1, items.length);
  };
}
