import type { labCalls } from '../../../shared/api/lab.ts';
import type { Handlers } from '../job.ts';

export const handlers: Handlers<typeof labCalls> = {};
