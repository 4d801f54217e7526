// From rankings to scores, for any measure.
import { UserError } from '../../../shared/errors.ts';
import { parseMeasure } from '../../../shared/measures.ts';
import { coverage, meansOf, scoreQueries, type Hits } from '../../methods/evaluate/hits.ts';
import { lengthOf } from '../../methods/math/lists.ts';
import type { Rankings } from '../../methods/recommend/rank.ts';
import { stage, type Stage } from '../core/stage.ts';
import { reachOf, type Trial } from './trial.ts';

export interface QueryDesign {
  /** Whose each query is. */
  groups: string[];
  /** Its weight in a mean: 1, unless every pair is to count equally. */
  weights: Float64Array;
}

export const designStage = ({ params, queries }: Trial): Stage<QueryDesign> =>
  stage({
    name: 'design',
    params,
    inputs: { queries },
    compute({ queries: { ids, source, target } }, { average }) {
      const weights = new Float64Array(ids.length).fill(1);
      if (average === 'pairs') {
        for (const own of Map.groupBy(ids.keys(), (query) => `${source[query]} ${target[query]}`).values())
          for (const query of own) weights[query] = 1 / own.length;
      }
      return { groups: ids, weights };
    },
  });

/** The trial must have been opened for these measures, or its lists would be too short for them. */
export function hitsStage(
  { params, queries, reach }: Trial,
  rankings: Stage<Rankings>,
  measures: string[],
): Stage<Hits> {
  const needed = reachOf(measures);
  if (needed.depth > reach.depth || (needed.everyHit && !reach.everyHit))
    throw new Error(`The trial was not opened for ${measures.join(', ')}.`);
  return stage({
    name: 'hits',
    params,
    inputs: { queries, rankings },
    compute: ({ queries: { user, truth }, rankings: { hits } }) => ({
      ...hits,
      relevant: user.map((_, query) => lengthOf(truth, query)),
    }),
  });
}

/** One score a query. */
export const scoresStage = (trial: Trial, rankings: Stage<Rankings>, measure: string): Stage<Float64Array> =>
  stage({
    name: 'scores',
    params: trial.params,
    inputs: { hits: hitsStage(trial, rankings, [measure]) },
    scope: measure,
    compute({ hits }) {
      if (parseMeasure(measure).kind === 'coverage')
        throw new UserError(
          'Coverage belongs to all the lists together, so no query has a score. Choose another measure.',
        );
      return scoreQueries(hits, measure);
    },
  });

/** Each measure's mean (Eq. 11). */
export const meansStage = (
  trial: Trial,
  rankings: Stage<Rankings>,
  measures: string[],
): Stage<Record<string, number>> =>
  stage({
    name: 'means',
    params: trial.params,
    inputs: {
      queries: trial.queries,
      design: designStage(trial),
      rankings,
      hits: hitsStage(trial, rankings, measures),
    },
    scope: measures,
    compute(inputs) {
      const meanOverQueries = meansOf(inputs.hits, inputs.design.weights);
      const meanOf = (measure: string): number => {
        const { kind, n } = parseMeasure(measure);
        return kind === 'coverage' ? coverage(inputs.queries, inputs.rankings, n!) : meanOverQueries(measure);
      };
      return Object.fromEntries(measures.map((measure) => [measure, meanOf(measure)]));
    },
  });
