// One method's scores less another's, query by query.
import type { Estimate } from '../../../shared/significance.ts';
import { differenceOf } from '../../methods/evaluate/estimates.ts';
import { allOf, stage, type Stage } from '../core/stage.ts';
import { recommenderOf } from './recommenders/index.ts';
import { designStage, scoresStage } from './scores.ts';
import type { Trial } from './trial.ts';

/** By measure. */
export function differencesStage(
  trial: Trial,
  method: string,
  against: string,
  measures: string[],
): Stage<Record<string, Estimate>> {
  const [own, reference] = [method, against].map((name) => {
    const rankings = recommenderOf(name).rank(trial);
    return allOf(measures.map((measure) => scoresStage(trial, rankings, measure)));
  });
  return stage({
    name: 'differences',
    params: trial.params,
    inputs: { own, reference, design: designStage(trial) },
    scope: measures,
    persist: true,
    compute: (inputs) =>
      Object.fromEntries(
        measures.map((measure, at) => [
          measure,
          differenceOf(inputs.own[at], inputs.reference[at], inputs.design),
        ]),
      ),
  });
}
