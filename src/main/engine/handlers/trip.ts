import type { tripCalls } from '../../../shared/api/trip.ts';
import type { Handlers } from '../job.ts';

export const handlers: Handlers<typeof tripCalls> = {};
