import type { statisticsCalls } from '../../../../shared/api/statistics.ts';
import { deleteImportedRun, readImportedRuns } from '../../../workspace/imported-runs.ts';
import type { Handlers } from '../../core/job.ts';
import { openStudy } from '../../recommend/study.ts';
import { compareMethods } from './compare.ts';
import { importRuns } from './compared-methods.ts';
import { explainScore } from './explain.ts';

export const handlers: Handlers<typeof statisticsCalls> = {
  'statistics.compare': async (input, job) =>
    compareMethods(job, await openStudy(job, input.params, input.pair), input),
  'statistics.explain': async (input, job) =>
    explainScore(job, await openStudy(job, input.params, input.pair), input),
  'statistics.importRun': ({ file, params }, job) => importRuns(job, file, params),
  'statistics.importedRuns': (_input, { workspace }) => readImportedRuns(workspace).map(({ name }) => name),

  'statistics.forgetRun'({ name }, { workspace }) {
    deleteImportedRun(workspace, name);
    return null;
  },
};
