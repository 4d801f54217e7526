import type { placesCalls } from '../../../shared/api/places.ts';
import type { Handlers } from '../job.ts';

export const handlers: Handlers<typeof placesCalls> = {};
