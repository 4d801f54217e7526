import { similaritiesOf } from '../profiles.ts';

/**
 * A function from a query's number to its cosine with each document, valid until the next call.
 * Both are bags of items, in which an item weighs the root of its count, times its own weight.
 */
export function cosinesOf(
  documents: ArrayLike<number>[],
  queries: ArrayLike<number>[],
  weights: Float64Array,
): (query: number) => Float64Array {
  const bags = [...documents, ...queries];
  const counts = new Int32Array(weights.length);
  const start = new Int32Array(bags.length + 1);
  const items: number[] = [];
  const shares: number[] = [];
  bags.forEach((bag, row) => {
    for (let i = 0; i < bag.length; i++) if (counts[bag[i]]++ === 0) items.push(bag[i]);
    for (let i = start[row]; i < items.length; i++) {
      shares.push(Math.sqrt(counts[items[i]]) * weights[items[i]]);
      counts[items[i]] = 0;
    }
    start[row + 1] = items.length;
  });
  const profiles = {
    start,
    items: new Int32Array(items),
    shares: new Float64Array(shares),
    dimensions: weights.length,
  };
  const similarities = similaritiesOf(profiles, 'cosine');
  const cosines = new Float64Array(bags.length);
  return (query) => {
    similarities(documents.length + query, cosines);
    return cosines.subarray(0, documents.length);
  };
}
