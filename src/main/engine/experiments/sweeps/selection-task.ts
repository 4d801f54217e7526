import { ALL_SELECTORS, SELECTORS } from '../../../../shared/selectors.ts';
import type { SweepTask } from './task.ts';
import { scoreAttractions } from '../../crowdtravel/selection/evaluate.ts';

/** F1 of precision and cluster recall, for each labelled attraction. */
export const selectionTask: SweepTask = async (job, params, spot) => {
  const { attractions, scores, notes } = await scoreAttractions(
    { ...job, progress() {} },
    spot,
    ALL_SELECTORS,
    params,
  );
  return {
    groups: attractions,
    scores: Object.fromEntries(scores.map(([method, each]) => [method, each.map(({ f1 }) => f1)])),
    styles: SELECTORS,
    notes,
  };
};
