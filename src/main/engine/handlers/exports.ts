import type { exportsCalls } from '../../../shared/api/exports.ts';
import { writeItem } from '../exports/write-item.ts';
import type { Handlers } from '../job.ts';

export const handlers: Handlers<typeof exportsCalls> = {
  'exports.item': async ({ item, file, wide }, job) => ({ files: [await writeItem(job, item, file, wide)] }),
};
