import { MATCHING_METHODS, matchingNotes } from '../../../../shared/figures/matching.ts';
import { hitsOf } from '../../../methods/matching/results.ts';
import type { SweepTask } from './task.ts';
import { authorOf } from '../../crowdtravel/matching/corpus.ts';
import { describeTable, openTable, outcomesOf } from '../../crowdtravel/matching/evaluation.ts';

/** Accuracy with names masked, where methods differ most. */
export const matchingTask: SweepTask = async (job, params, spot) => {
  const quiet = { ...job, progress() {} };
  const table = await openTable(quiet, { spot, params });
  return {
    groups: table.data.originals.map(authorOf),
    scores: hitsOf(await outcomesOf(quiet, table, 'masked')),
    styles: MATCHING_METHODS,
    notes: ['The attractions’ names are masked.', ...matchingNotes(await describeTable(quiet, table))],
  };
};
