import type { statisticsCalls } from '../../../../shared/api/statistics.ts';
import { deleteImportedRun, importedRunNames } from '../../../workspace/imported-runs.ts';
import type { Handlers } from '../../core/job.ts';
import { openTrial } from '../../recommend/trial.ts';
import { compareMethods } from './compare.ts';
import { importRuns } from './compared-methods.ts';
import { explainScore } from './explain.ts';

export const handlers: Handlers<typeof statisticsCalls> = {
  'statistics.compare': async (input, job) =>
    compareMethods(
      job,
      await openTrial(job, input.params, { pair: input.pair, measures: [input.measure, ...input.measures] }),
      input,
    ),
  'statistics.explain': async (input, job) =>
    explainScore(
      job,
      await openTrial(job, input.params, { pair: input.pair, measures: [`map@${input.n ?? 1}`] }),
      input,
    ),
  'statistics.importRun': ({ file, encoding, params }, job) => importRuns(job, file, params, encoding),
  'statistics.importedRuns': (_input, { workspace }) => importedRunNames(workspace),

  'statistics.forgetRun'({ name }, { workspace }) {
    deleteImportedRun(workspace, name);
    return null;
  },
};
