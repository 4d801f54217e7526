import type { exportsCalls } from '../../../shared/api/exports.ts';
import { writeItem } from '../exports/write-item.ts';
import { writeReport } from '../exports/write-report.ts';
import type { Handlers } from '../job.ts';

export const handlers: Handlers<typeof exportsCalls> = {
  'exports.item': async ({ item, file, wide }, job) => ({ files: [await writeItem(job, item, file, wide)] }),
  'exports.report': async ({ reproduction, folder }, job) => ({
    files: await writeReport(job, reproduction, folder),
  }),
};
