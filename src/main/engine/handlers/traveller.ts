import type { travellerCalls } from '../../../shared/api/traveller.ts';
import type { Handlers } from '../job.ts';

export const handlers: Handlers<typeof travellerCalls> = {};
