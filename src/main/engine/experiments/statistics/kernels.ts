import type { Comparison } from '../../../../shared/significance.ts';
import { compareScores } from '../../../methods/evaluate/statistics.ts';

export { readTrecRuns } from '../../../import/trec-run.ts';

export const compare = (input: Parameters<typeof compareScores>): Comparison => compareScores(...input);
