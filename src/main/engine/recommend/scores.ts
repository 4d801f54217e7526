// From rankings to scores, for any measure.
import { UserError } from '../../../shared/errors.ts';
import { parseMeasure } from '../../../shared/measures.ts';
import { coverage, hitsOf, meansOf, scoreQueries, type Hits } from '../../methods/evaluate/hits.ts';
import type { Lists } from '../../methods/math/lists.ts';
import { stage, type Stage } from '../core/stage.ts';
import type { Study } from './study.ts';

/** All pairs' queries in a row, as scores are. */
export interface QueryDesign {
  /** Whose query it is. */
  groups: string[];
  /** Its weight in a mean: 1, unless every pair is to count equally. */
  weights: Float64Array;
}

export const designStage = ({ params, queries }: Study): Stage<QueryDesign> =>
  stage({
    name: 'design',
    params,
    inputs: { queries },
    compute(inputs, { average }) {
      const groups: string[] = [];
      const weights: number[] = [];
      for (const { users, asking } of inputs.queries) {
        for (const voter of asking) {
          groups.push(users[voter]);
          weights.push(average === 'pairs' ? 1 / asking.length : 1);
        }
      }
      return { groups, weights: Float64Array.from(weights) };
    },
  });

export function requireQueries({ groups }: QueryDesign): void {
  if (groups.length > 0) return;
  throw new UserError(
    'No user of these pairs has a POI to find in the target city. Raise epsilon, or lower minPhotos, minUsers or seen.',
  );
}

export const hitsStage = ({ params, queries }: Study, rankings: Stage<Lists[]>): Stage<Hits> =>
  stage({
    name: 'hits',
    params,
    inputs: { queries, rankings },
    compute: (inputs) => hitsOf(inputs.queries, inputs.rankings),
  });

/** One score a query. */
export const scoresStage = (study: Study, rankings: Stage<Lists[]>, measure: string): Stage<Float64Array> =>
  stage({
    name: 'scores',
    params: study.params,
    inputs: { hits: hitsStage(study, rankings) },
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
  study: Study,
  rankings: Stage<Lists[]>,
  measures: string[],
): Stage<Record<string, number>> =>
  stage({
    name: 'means',
    params: study.params,
    inputs: {
      queries: study.queries,
      design: designStage(study),
      rankings,
      hits: hitsStage(study, rankings),
    },
    scope: measures,
    compute(inputs) {
      const targets = study.pairs.map(({ target }) => target.id);
      const meanOverQueries = meansOf(inputs.hits, inputs.design.weights);
      const meanOf = (measure: string): number => {
        const { kind, n } = parseMeasure(measure);
        return kind === 'coverage'
          ? coverage(inputs.queries, targets, inputs.rankings, n!)
          : meanOverQueries(measure);
      };
      return Object.fromEntries(measures.map((measure) => [measure, meanOf(measure)]));
    },
  });
