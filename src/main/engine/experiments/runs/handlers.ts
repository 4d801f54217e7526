import type { runsCalls } from '../../../../shared/api/runs.ts';
import { deleteRuns, renameRun } from '../../../workspace/runs.ts';
import type { Handlers } from '../../core/job.ts';
import { compareRuns } from './compare.ts';
import { numbersIn } from './numbers.ts';
import { rerunRecipe } from './recipe.ts';
import { recordRun } from './record.ts';
import { rerun } from './rerun.ts';
import { storedRun, storedRuns } from './stored.ts';

export const handlers: Handlers<typeof runsCalls> = {
  'runs.save': ({ result, name }, { workspace }) => recordRun(workspace, result, name),
  'runs.list': (_input, { workspace }) => storedRuns(workspace),
  'runs.get': ({ id }, { workspace }) => storedRun(workspace, id),
  'runs.compare': ({ ids }, { workspace }) => compareRuns(ids.map((id) => storedRun(workspace, id))),
  'runs.merge': async ({ files, encoding }, job) =>
    (await import('./merge.ts')).mergeShards(job, files, encoding),
  'runs.rerunRecipe': ({ file, encoding }, job) => rerunRecipe(job, file, encoding),

  'runs.rerun'({ id }, job) {
    const run = storedRun(job.workspace, id);
    return rerun(job, run, numbersIn(run.result));
  },

  'runs.rename'({ id, name }, { workspace }) {
    renameRun(workspace, id, name);
    return null;
  },

  'runs.delete'({ ids }, { workspace }) {
    deleteRuns(workspace, ids);
    return null;
  },
};
