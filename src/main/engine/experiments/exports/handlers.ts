import { join } from 'node:path';
import { dataExports, fileStem, formatsOf, type exportsCalls } from '../../../../shared/api/exports.ts';
import { UserError } from '../../../../shared/errors.ts';
import { writeRecipe } from '../runs/recipe.ts';
import { storedRun } from '../runs/stored.ts';
import { writePois } from './corpus-files.ts';
import { writeRecBole, writeSplit } from './fold-files.ts';
import { writeScores } from './scores-file.ts';
import { writeTrec } from './trec-files.ts';
import { writeItem, writeItems } from './write-item.ts';
import { writeReport } from './write-report.ts';
import type { Handlers } from '../../core/job.ts';

const dataWriters = {
  scores: writeScores,
  trec: writeTrec,
  split: writeSplit,
  pois: writePois,
  recbole: writeRecBole,
};

export const handlers: Handlers<typeof exportsCalls> = {
  'exports.item': async ({ item, file, wide }, job) => ({ files: [await writeItem(job, item, file, wide)] }),

  'exports.report': ({ reproduction, folder }, job) => writeReport(job, reproduction, folder),

  async 'exports.data'(request, job) {
    const { extension } = dataExports[request.what];
    if (extension && !request.out.toLowerCase().endsWith(`.${extension}`))
      throw new UserError(`The name "${request.out}" should end in .${extension}.`);
    return { files: await dataWriters[request.what](job, request) };
  },

  async 'exports.recipe'({ id, file }, { workspace }) {
    const run = storedRun(workspace, id);
    return { files: [await writeRecipe(workspace, run, file)], synthetic: run.synthetic };
  },

  async 'exports.run'({ id, folder, formats, wide }, job) {
    const { shown, synthetic } = storedRun(job.workspace, id);
    const wanted = shown.flatMap((item, at) =>
      formatsOf(item)
        .filter((format) => formats.includes(format))
        .map((format) => ({
          item,
          file: join(folder, `run-${id}-${at + 1}-${fileStem(item.title)}.${format}`),
        })),
    );
    if (wanted.length === 0)
      throw new UserError(`Run ${id} has no figure. Its tables can be exported as csv, json or tex.`);
    const written = await writeItems(job, wanted, wide);
    if (written.files.length === 0) throw new UserError(written.skipped[0]);
    return { ...written, synthetic };
  },
};
