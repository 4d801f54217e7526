import type { matchingCalls } from '../../../shared/api/matching.ts';
import type { Handlers } from '../job.ts';

export const handlers: Handlers<typeof matchingCalls> = {};
