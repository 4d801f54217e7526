import type { reproduceCalls } from '../../../shared/api/reproduce.ts';
import type { Handlers } from '../job.ts';

export const handlers: Handlers<typeof reproduceCalls> = {};
