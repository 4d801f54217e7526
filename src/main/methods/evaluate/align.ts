// Puts scores from overlapping sets of queries on one set, so that their means can be tested as paired.
// Each score is replaced by its linearised part in its own mean (the delta method), and a query that a set
// lacks gets that mean. Means are unchanged, and unweighted scores on equal sets stay as they are.
import { sum } from '../math/lists.ts';
import { Numbering } from '../math/numbering.ts';

export interface KeyedScores {
  keys: string[];
  groups: string[];
  weights: Float64Array;
  scores: Float64Array;
}

/** A side with several sets stands for the average of their means. */
export function alignScores(sides: Record<string, KeyedScores[]>): {
  groups: string[];
  scores: Record<string, Float64Array>;
} {
  const places = new Numbering();
  const groups: string[] = [];
  for (const set of Object.values(sides).flat()) {
    set.keys.forEach((key, at) => (groups[places.add(key)] ??= set.groups[at]));
  }
  const align = (sets: KeyedScores[]): Float64Array => {
    const aligned = new Float64Array(groups.length);
    let level = 0;
    for (const { keys, weights, scores } of sets) {
      const weight = sum(weights);
      const mean = sum(scores.map((score, at) => score * weights[at])) / weight;
      keys.forEach(
        (key, at) =>
          (aligned[places.get(key)!] += ((scores[at] - mean) * weights[at] * groups.length) / weight),
      );
      level += mean;
    }
    return aligned.map((part) => (part + level) / sets.length);
  };
  return {
    groups,
    scores: Object.fromEntries(Object.entries(sides).map(([name, sets]) => [name, align(sets)])),
  };
}
