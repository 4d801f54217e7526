import type { trajectoriesCalls } from '../../../shared/api/trajectories.ts';
import type { Handlers } from '../job.ts';

export const handlers: Handlers<typeof trajectoriesCalls> = {};
