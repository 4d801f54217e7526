import type { datasetsCalls } from '../../../shared/api/datasets.ts';
import type { Handlers } from '../job.ts';

export const handlers: Handlers<typeof datasetsCalls> = {};
