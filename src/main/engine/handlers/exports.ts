import type { exportsCalls } from '../../../shared/api/exports.ts';
import type { Handlers } from '../job.ts';

export const handlers: Handlers<typeof exportsCalls> = {};
