// From rankings to scores, for any measure.
import { UserError } from '../../../shared/errors.ts';
import { describeMeasure, measureTitle, parseMeasure } from '../../../shared/measures.ts';
import { meanWhereScored, scoreLists, scoreTogether } from '../../methods/evaluate/beyond-accuracy.ts';
import { halvesOf, type Half } from '../../methods/evaluate/estimates.ts';
import { meansOf, scoreQueries, type Hits } from '../../methods/evaluate/hits.ts';
import { isOfHits } from '../../methods/evaluate/measures.ts';
import { indices, lengthOf } from '../../methods/math/lists.ts';
import type { Rankings } from '../../methods/recommend/rank.ts';
import { allOf, stage, type Stage } from '../core/stage.ts';
import { trainingStage, visitsStage } from './folds.ts';
import { reachOf, type Trial } from './trial.ts';

export interface QueryDesign {
  /** Whose each query is. */
  groups: string[];
  /** Its weight in a mean: 1, unless every pair or user is to count equally. */
  weights: Float64Array;
}

export const designStage = ({ params, queries }: Trial): Stage<QueryDesign> =>
  stage({
    name: 'design',
    params,
    inputs: { queries },
    compute({ queries: { ids, source, target } }, { average }) {
      const weights = new Float64Array(ids.length).fill(1);
      if (average !== 'queries') {
        const unitOf = (query: number): string =>
          average === 'users' ? ids[query] : `${source[query]} ${target[query]}`;
        for (const own of Map.groupBy(ids.keys(), unitOf).values())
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

const isOfLists = (measure: string): boolean => !isOfHits(measure) && !describeMeasure(measure).together;

export function requireQueryScores(measure: string): void {
  const { together, label } = describeMeasure(measure);
  if (together)
    throw new UserError(
      `${label} belongs to all the lists together, so no query has a score. Choose another measure.`,
    );
}

/** One score a query, or NaN where the measure does not apply. */
function listScoresStage(trial: Trial, rankings: Stage<Rankings>, measure: string): Stage<Float64Array> {
  const { params, queries, folds } = trial;
  return stage({
    name: 'listScores',
    params,
    inputs: {
      queries,
      rankings,
      folds: allOf(folds.map((fold) => visitsStage(fold, params))),
      training: allOf(
        parseMeasure(measure).kind === 'categorydiversity' ? [trainingStage(folds[0], params)] : [],
      ),
    },
    scope: measure,
    compute: (inputs) =>
      scoreLists(measure, inputs.queries, inputs.rankings, inputs.folds, inputs.training[0]?.categories),
  });
}

/** One score a query: NaN for those that the measure does not apply to. It fails if that is all of them. */
export const scoresStage = (trial: Trial, rankings: Stage<Rankings>, measure: string): Stage<Float64Array> =>
  stage({
    name: 'scores',
    params: trial.params,
    inputs: {
      hits: hitsStage(trial, rankings, [measure]),
      listed: allOf([measure].filter(isOfLists).map(() => listScoresStage(trial, rankings, measure))),
    },
    scope: measure,
    compute({ hits, listed: [listed] }) {
      requireQueryScores(measure);
      if (listed?.length > 0 && listed.every(Number.isNaN))
        throw new UserError(
          `${measureTitle(measure)} has no value, since ${describeMeasure(measure).lacking}.`,
        );
      return listed ?? scoreQueries(hits, measure);
    },
  });

/** The numbers of the tuning users' queries, and of the held-out users'. */
export const halvesStage = (trial: Trial): Stage<Int32Array[]> =>
  stage({
    name: 'halves',
    params: trial.params,
    inputs: { design: designStage(trial) },
    compute: ({ design }) => halvesOf(design),
  });

/** Each measure's mean (Eq. 11), over all the queries or one half. One that applies to none of them is absent. */
export function meansStage(
  trial: Trial,
  rankings: Stage<Rankings>,
  measures: string[],
  half?: Half,
): Stage<Record<string, number>> {
  const ofLists = measures.filter(isOfLists);
  return stage({
    name: 'means',
    params: trial.params,
    inputs: {
      queries: trial.queries,
      design: designStage(trial),
      halves: allOf(half === undefined ? [] : [halvesStage(trial)]),
      rankings,
      hits: hitsStage(trial, rankings, measures),
      listed: allOf(ofLists.map((measure) => listScoresStage(trial, rankings, measure))),
    },
    scope: [measures, half],
    compute({ queries, design, halves, hits, listed, ...inputs }) {
      const chosen = half === undefined ? indices(design.weights.length) : halves[0][half];
      const weights = new Float64Array(design.weights.length);
      for (const query of chosen) weights[query] = design.weights[query];
      const meanOfHits = meansOf(hits, weights);
      const meanOf = (measure: string): number => {
        if (isOfHits(measure)) return meanOfHits(measure);
        if (isOfLists(measure)) return meanWhereScored(listed[ofLists.indexOf(measure)], weights);
        return scoreTogether(measure, queries, inputs.rankings, chosen);
      };
      return Object.fromEntries(
        measures
          .map((measure) => [measure, meanOf(measure)] as const)
          .filter(([, mean]) => !Number.isNaN(mean)),
      );
    },
  });
}
