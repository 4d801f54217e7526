// From the folds' answers to Table I: accuracy with intervals over authors, the confusion matrix, and abstention.
import type { MatchingMethod, MatchingScores } from '../../../shared/api/matching.ts';
import { steps } from '../../../shared/parameters/declare.ts';
import { compareScores } from '../evaluate/statistics.ts';
import { mean } from '../math/lists.ts';
import type { Labelled } from './folds.ts';

/** What each method said of one photo while it was in the test fold. */
export interface Outcome extends Labelled {
  answers: Record<MatchingMethod, number>;
  /** The CNN-RNN's probability for its answer. */
  confidence: number;
}

/** For each method, 1 or 0 for each photo. */
export function hitsOf(outcomes: Outcome[]): Record<string, number[]> {
  const methods = Object.keys(outcomes[0].answers) as MatchingMethod[];
  return Object.fromEntries(
    methods.map((method) => [
      method,
      outcomes.map(({ answers, label }) => Number(answers[method] === label)),
    ]),
  );
}

export function scoreOutcomes({
  outcomes,
  classes,
  seed,
}: {
  outcomes: Outcome[];
  classes: number;
  seed: number;
}): MatchingScores {
  const hits = hitsOf(outcomes);
  const pairs = Object.keys(hits)
    .filter((method) => method !== 'cnnRnn')
    .map((method): [string, string] => ['cnnRnn', method]);
  const confusion = Array.from({ length: classes }, () => new Array<number>(classes).fill(0));
  for (const { label, answers } of outcomes) confusion[label][answers.cnnRnn]++;
  return {
    comparison: compareScores(hits, { groups: outcomes.map(({ author }) => author), seed }, pairs),
    confusion,
    abstention: steps(0, 0.95, 0.05).map((confidence) => {
      const kept = hits.cnnRnn.filter((_, photo) => outcomes[photo].confidence >= confidence);
      return {
        confidence,
        kept: kept.length / outcomes.length,
        accuracy: kept.length > 0 ? mean(kept) : null,
      };
    }),
  };
}
