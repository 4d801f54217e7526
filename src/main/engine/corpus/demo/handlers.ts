import type { demoCalls, DemoRecipe } from '../../../../shared/api/demo.ts';
import { UserError } from '../../../../shared/errors.ts';
import { listCities } from '../../../workspace/cities.ts';
import { readSetting } from '../../../workspace/settings.ts';
import { demoFile } from './demo-file.ts';
import type { Handlers, Job } from '../../core/job.ts';

function writeOnWorker(job: Job<never>, file: string, recipe: DemoRecipe): Promise<void> {
  const onProgress = (fraction: number): void => job.progress('Making the demo corpus', fraction);
  return job.work('demo', 'write', { file, recipe }, { onProgress });
}

export const handlers: Handlers<typeof demoCalls> = {
  'demo.recipe': (_input, { workspace }) => readSetting<DemoRecipe>(workspace, 'demo') ?? null,

  async 'demo.generate'(recipe, job) {
    const file = job.workspace.name;
    if (listCities(job.workspace).length > 0) {
      throw new UserError(`${file} holds photos already. Name a new file for the demo corpus.`);
    }
    await writeOnWorker(job, file, recipe);
    return recipe;
  },

  async 'demo.open'(recipe, job) {
    const file = await demoFile(recipe, (draft) => writeOnWorker(job, draft, recipe));
    return job.call('workspace.open', { file });
  },
};
