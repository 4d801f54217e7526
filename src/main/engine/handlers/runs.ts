import type { runsCalls } from '../../../shared/api/runs.ts';
import type { Handlers } from '../job.ts';

export const handlers: Handlers<typeof runsCalls> = {};
