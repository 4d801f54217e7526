import type { runsCalls } from '../../../../shared/api/runs.ts';
import { deleteRuns, listRuns, readRun, renameRun } from '../../../workspace/runs.ts';
import type { Handlers } from '../../core/job.ts';
import { compareRuns } from './compare.ts';
import { recordRun } from './record.ts';
import { rerun } from './rerun.ts';

export const handlers: Handlers<typeof runsCalls> = {
  'runs.save': (run, { workspace }) => recordRun(workspace, run),
  'runs.list': (_input, { workspace }) => listRuns(workspace),
  'runs.get': ({ id }, { workspace }) => readRun(workspace, id),
  'runs.compare': ({ ids }, { workspace }) => compareRuns(ids.map((id) => readRun(workspace, id))),
  'runs.merge': async ({ files }, { workspace }) =>
    (await import('./merge.ts')).mergeShards(workspace, files),
  'runs.rerun': ({ id }, job) => rerun(job, readRun(job.workspace, id)),

  'runs.rename'({ id, name }, { workspace }) {
    renameRun(workspace, id, name);
    return null;
  },

  'runs.delete'({ ids }, { workspace }) {
    deleteRuns(workspace, ids);
    return null;
  },
};
