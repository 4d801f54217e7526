import type { experimentsCalls } from '../../../shared/api/experiments.ts';
import type { Handlers } from '../job.ts';

export const handlers: Handlers<typeof experimentsCalls> = {};
