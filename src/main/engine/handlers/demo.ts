import type { demoCalls } from '../../../shared/api/demo.ts';
import type { Handlers } from '../job.ts';

export const handlers: Handlers<typeof demoCalls> = {};
